import type { ParamValue } from "../../sim/params/param.ts";
import type { CarValues } from "../../sim/spec.ts";

/** New values by dotted key. `null` takes a key out of the file. */
export type Edit = Record<string, ParamValue | null>;

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export function editBetween(from: CarValues, to: CarValues): Edit {
  const keys = Object.keys({ ...from, ...to }).filter((key) => !same(from[key], to[key]));
  return Object.fromEntries(keys.map((key) => [key, to[key] ?? null]));
}

export function edited(values: CarValues, edit: Edit): CarValues {
  const entries = Object.entries({ ...values, ...edit });
  return Object.fromEntries(entries.filter((entry): entry is [string, ParamValue] => entry[1] !== null));
}
