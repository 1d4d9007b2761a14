import { keepReplaced } from "../storage/replaced.ts";
import { textOf, unusedName, withText } from "./carDocument.ts";
import { setCarText, withValuesOf } from "./carEdits.ts";
import { leaveBaseline } from "./choices.ts";
import { noteDeleted } from "./deleted.ts";
import { findOpenCar, updateCar, useDocuments, withCars } from "./documents.ts";
import { amend, amendCar } from "./history.ts";
import { notify } from "./notices.ts";
import type { CarDocument, CarVersion } from "./types.ts";

export const addVersion = (id: string, version: CarVersion): void =>
  updateCar(id, (car) => ({ ...car, versions: [...car.versions, version] }));

export const versionKey = ({ name, text }: CarVersion): string => `${name}\n${text}`;

/** `row` is where the list shows it. */
export function deleteVersion(id: string, version: CarVersion, row: number): void {
  const key = versionKey(version);
  const isIt = (other: CarVersion): boolean => versionKey(other) === key;
  const index = findOpenCar(id)?.versions.findIndex(isIt) ?? 0;
  updateCar(id, (car) => ({ ...car, versions: car.versions.filter((other) => !isIt(other)) }));
  const restore = (): void =>
    updateCar(id, (car) => {
      if (car.versions.some(isIt)) return car;
      const name = unusedName(
        version.name,
        car.versions.map((other) => other.name),
      );
      return { ...car, versions: car.versions.toSpliced(index, 0, { ...version, name }) };
    });
  const holds = (): boolean => findOpenCar(id)?.versions.some(isIt) === false;
  noteDeleted({ list: id, key, name: version.name, row, restore, holds });
}

export function notifyKept(name: string): void {
  notify(`The replaced text is kept under Versions, as “${name}”.`);
}

/** Puts a car's text under Versions, where no undo takes it away. */
async function keepText(car: CarDocument, label: string): Promise<void> {
  const text = textOf(car);
  if (car.versions.some((version) => version.text === text)) return;
  if (car.link) return notifyKept(await keepReplaced(car.link, label, text));
  const names = car.versions.map(({ name }) => name);
  const version = { name: unusedName(label, names), text };
  amendCar(car.id, (state) => ({ ...state, versions: [...state.versions, version] }));
  notifyKept(version.name);
}

/** Replaces a car's whole text as one undo step, once the text that it had is kept. */
export async function replaceText(id: string, text: string): Promise<void> {
  const car = findOpenCar(id);
  if (!car || text === textOf(car)) return;
  await keepText(car, car.draft ? "Text with an error" : "Before restoring");
  const latest = findOpenCar(id);
  if (!latest || textOf(latest) !== textOf(car)) return;
  // One undo brings the error back, and the next goes on to the steps before it.
  const present = useDocuments.getState();
  const fixed = (state: CarDocument): CarDocument =>
    state.draft && state.draft === car.draft ? { ...state, draft: undefined } : state;
  if (car.draft) amend((documents) => (documents === present ? present : withCars(documents, fixed)));
  setCarText(id, text);
}

/** The car with a version's values and its own comments, or the same car if that cannot be or changes nothing. */
export function withVersion(car: CarDocument, { text }: CarVersion): CarDocument {
  const { current, draft } = withText(car, text);
  return draft || car.draft ? car : withValuesOf(car, current);
}

/** Takes a version's values. Where the car has them already, it takes the whole text. */
export async function restoreVersion(id: string, version: CarVersion): Promise<void> {
  const car = findOpenCar(id);
  const restored = car && withVersion(car, version);
  if (!restored || restored === car) return replaceText(id, version.text);
  updateCar(id, () => restored);
  leaveBaseline();
}
