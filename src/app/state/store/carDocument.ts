import { readCar } from "../../../formats/car/read.ts";
import { FileError } from "../../../formats/diagnostic.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { newId } from "../../plumbing/id.ts";
import { findCarPreset, type Preset } from "./presets.ts";
import type { CarDocument, CarState } from "./types.ts";

/** Throws a `FileError`. */
export function readCarState(text: string, file: string): CarState {
  const { values, spec, diagnostics } = readCar(text, { file });
  return { text, values, spec, diagnostics };
}

/** Throws a `FileError`. */
export function carDocument(text: string, file: string): CarDocument {
  const current = readCarState(text, file);
  return { id: newId(), file, current, baseline: current, versions: [] };
}

export const presetDocument = ({ id, text, file }: Preset): CarDocument => ({
  ...carDocument(text, file),
  preset: id,
});

/** The user's latest text, readable or not. */
export const textOf = ({ draft, current }: CarDocument): string => draft?.text ?? current.text;

/** Text that cannot be read is kept as a draft, and the last good car stays. */
export function withText(car: CarDocument, text: string): CarDocument {
  if (text === textOf(car)) return car;
  try {
    const current = text === car.current.text ? car.current : readCarState(text, car.file);
    return { ...car, current, draft: undefined };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { ...car, draft: { text, error } };
  }
}

/** A preset that holds none of the user's work, and so has no place in the garage. */
export function isUntouchedPreset(car: CarDocument): boolean {
  const shipped = findCarPreset(car.preset)?.text;
  return textOf(car) === shipped && car.baseline.text === shipped && car.versions.length === 0;
}

export const statedName = ({ values: { name } }: CarState, file: string): string =>
  typeof name === "string" && name.trim() !== "" ? name : stemOf(file);

/** A car's name before any number. */
export function nameOf(car: CarDocument): string {
  const stated = statedName(car.current, car.file);
  const preset = findCarPreset(car.preset);
  // Renaming the copy in its text would make its export differ by more than the changed values.
  const isCopy = preset?.text.includes(JSON.stringify(stated)) && !isUntouchedPreset(car);
  return isCopy ? `${stated} (copy)` : stated;
}

/** The name, numbered if it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}
