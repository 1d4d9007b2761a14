import type { CarSpec } from "../../sim/models/index.ts";
import type { ParamReader, ParamValue } from "../../sim/params/param.ts";
import { readerOf } from "../../sim/spec.ts";
import { sameValue } from "../store/carEdits.ts";
import type { CarDocument, Changes } from "../store/types.ts";
import { mirrorOf, type Row } from "./rows.ts";
import { rounded } from "./scale.ts";

// Every row reads every spec of a drag.
const readers = new WeakMap<CarSpec, ParamReader>();

export function sharedReader(spec: CarSpec): ParamReader {
  const reader = readers.get(spec) ?? readerOf(spec);
  readers.set(spec, reader);
  return reader;
}

/** A feel slider's keys are rounded in the file, so it reads back only this closely. */
const FEEL_DIGITS = 3;

export function readRow({ key, feel }: Row, spec: CarSpec): ParamValue {
  const car = sharedReader(spec);
  return feel ? rounded(Number(feel.read(car).toFixed(4)), FEEL_DIGITS) : car.value(key);
}

/** The keys that a row's new value moves. */
export function changesFor(
  row: Row,
  car: CarDocument,
  value: ParamValue,
  linked: readonly string[],
): Changes {
  if (row.feel) {
    const written = Object.entries(row.feel.write(sharedReader(car.current.spec), Number(value)));
    return Object.fromEntries(written.map(([key, exact]) => [key, rounded(exact, 5)]));
  }
  const mirror = mirrorOf(row.key);
  return { [row.key]: value, ...(mirror && linked.includes(mirror.table) && { [mirror.key]: value }) };
}

/** What takes a row back to the baseline, which may not have stated the key at all. */
export function resetFor(row: Row, car: CarDocument, linked: readonly string[]): Changes {
  const { values, spec } = car.baseline;
  const baseline = sharedReader(spec);
  const wanted = changesFor(row, car, row.feel ? row.feel.read(baseline) : baseline.value(row.key), linked);
  const isBack = (key: string): boolean =>
    !row.feel ||
    Math.abs(Number(wanted[key]) - baseline.number(key)) <= 0.002 * Math.abs(baseline.number(key));
  return Object.fromEntries(Object.keys(wanted).map((key) => [key, isBack(key) ? values[key] : wanted[key]]));
}

/** A derived value that only follows other keys is not marked: there is nothing in it to reset. */
export function isChanged(
  row: Row,
  car: CarDocument,
  now: Pick<CarDocument["current"], "spec" | "values">,
): boolean {
  const { spec, values } = car.baseline;
  if (spec.model !== now.spec.model || sameValue(readRow(row, now.spec), readRow(row, spec))) return false;
  return row.feel !== undefined || !sameValue(now.values[row.key], values[row.key]);
}
