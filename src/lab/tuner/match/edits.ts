import { rounded } from "../../../schema/digits.ts";
import { itemOf } from "../../../schema/key.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { ParamError, paramAt } from "../../../schema/resolve.ts";
import { modelOf, resolveCar } from "../../../schema/spec.ts";
import { type CarValues, readerOf } from "../../../schema/values.ts";
import { keysMovedBy, slidersOf } from "../axis.ts";
import type { KeyChanges } from "../evaluator.ts";
import type { DriveScript } from "./script.ts";

/** The values that changed during a drive, from `time` on. */
export interface Edit {
  readonly time: number;
  readonly before: CarValues;
  readonly after: CarValues;
}

/** The value of every edited key, from `time` until the next edit. */
export interface EditedValues {
  readonly time: number;
  readonly values: CarValues;
}

/** A part of a drive whose edits can all be made to one car. Its first values are those at `from`. */
export interface Section {
  readonly from: number;
  readonly to: number;
  readonly editedValues: readonly EditedValues[];
}

function editedValuesOf(edits: readonly Edit[], start: number): EditedValues[] {
  const first: CarValues = Object.assign({}, ...edits.map(({ before }) => before).reverse());
  const editedValues = [{ time: start, values: first }];
  for (const { time, after } of edits)
    editedValues.push({ time, values: { ...editedValues[editedValues.length - 1].values, ...after } });
  return editedValues;
}

/**
 * The part of a drive to match a car with. An edit of the model, of the step rate, of the number of axles,
 * or of a key that the car lacks cannot be replayed, so it cuts the drive.
 * The longest part wins, of the car's own model if there is one.
 */
export function sectionFor(spec: CarSpec, edits: readonly Edit[], start: number, end: number): Section {
  const has = (key: string): boolean => paramAt(modelOf(spec), key) !== undefined;
  const editedValues = editedValuesOf(edits, start);
  const canReplay = ({ before, after }: Edit): boolean =>
    Object.keys({ ...before, ...after }).every(
      (key) => has(key) && key !== "step_rate" && (!itemOf(key) || (key in before && key in after)),
    );
  const cuts = edits.flatMap((edit, index) => (canReplay(edit) ? [] : index + 1));
  const sections = [0, ...cuts].map((first, index) => ({
    from: editedValues[first].time,
    to: editedValues[cuts[index]]?.time ?? end,
    editedValues: editedValues.slice(first, cuts[index]),
  }));
  const own = sections.filter(({ editedValues: [{ values }] }) => values.model === spec.model);
  const longest = (own.length > 0 ? own : sections).reduce((best, section) =>
    section.to - section.from > best.to - best.from ? section : best,
  );
  const applies = ({ model = spec.model }: CarValues, key: string): boolean =>
    model === spec.model && has(key);
  return {
    ...longest,
    editedValues: longest.editedValues.map(({ time, values }) => ({
      time,
      values: Object.fromEntries(Object.entries(values).filter(([key]) => applies(values, key))),
    })),
  };
}

/** The car after each edit. The edited values win over `changes`. Empty if any cannot be simulated. */
export function editedCars(
  values: CarValues,
  changes: KeyChanges,
  editedValues: readonly EditedValues[],
): DriveScript["retunes"] {
  try {
    return editedValues.map(({ time, values: edited }) => ({
      time,
      spec: resolveCar({ ...values, ...changes, ...edited }),
    }));
  } catch (error) {
    if (error instanceof ParamError) return [];
    throw error;
  }
}

/** The keys that a free key or feel slider moves. */
function keysBehind(spec: CarSpec, key: string): string[] {
  const slider = slidersOf(spec).get(key);
  return slider ? keysMovedBy(key, slider, readerOf(spec)) : [key];
}

/** A free key that the recording states needs no fit: it takes its last value. The others stay `unknown`. */
export function statedKeys(
  spec: CarSpec,
  free: readonly string[],
  { editedValues }: Section,
): { stated: KeyChanges; unknown: string[] } {
  const { values } = editedValues[editedValues.length - 1];
  const isStated = (key: string): boolean => typeof values[key] === "number";
  const moved = free.flatMap((key) => keysBehind(spec, key)).filter(isStated);
  return {
    stated: Object.fromEntries(moved.map((key) => [key, Number(values[key])])),
    unknown: free.filter((key) => !keysBehind(spec, key).every(isStated)),
  };
}

const MAX_LISTED = 4;

/** Says which edits were replayed, and what that means for the result. */
export function editWarnings({ editedValues }: Section, stated: KeyChanges): string[] {
  const last = editedValues[editedValues.length - 1].values;
  const keys = Object.keys(last);
  if (keys.length === 0) return [];
  const shown = keys.slice(0, MAX_LISTED).map((key) => {
    const value = last[key];
    return typeof value === "number" ? `${key} (last ${rounded(value, 4)})` : key;
  });
  const more = keys.length > shown.length ? ` and ${keys.length - shown.length} more` : "";
  const sentences = [
    `The car was edited during the drive, so it was matched with the recorded values of ${shown.join(", ")}${more}.`,
    Object.keys(stated).length > 0 && "A free key among these takes its last value.",
    keys.some((key) => !(key in stated)) && "Those that are not free stay as they are in this car.",
  ];
  return [sentences.filter(Boolean).join(" ")];
}
