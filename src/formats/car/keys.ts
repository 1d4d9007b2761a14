import { AXLES, itemKey, itemOf, pathOf } from "../../schema/key.ts";
import { METRIC_NAMES } from "../../schema/metrics.ts";
import { MODELS } from "../../schema/models/index.ts";
import type { Model } from "../../schema/models/model.ts";
import { OWN_WHEEL_TABLE, ownWheelParam } from "../../schema/models/raycast/model.ts";
import { flattenParams, type Param } from "../../schema/param.ts";
import { paramAt, paramsOf } from "../../schema/resolve.ts";
import { surfaceOfKey } from "../../schema/surfaces.ts";
import { furtherAxleParams, MOST_FURTHER_AXLES } from "../../schema/wheeled/axle.ts";
import type { Path } from "../toml/outline.ts";

/** Every dotted key that a car of this model reads. */
export const keysOf = (model: Model): string[] => [
  "format",
  "name",
  "model",
  ...paramsOf(model).keys(),
  ...METRIC_NAMES.map((metric) => `targets.${metric}`),
];

/** The tables that hold these keys, at every depth. */
export function tablesOf(keys: Iterable<string>): Set<string> {
  const tables = [...keys].flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index)));
  return new Set(tables);
}

/** The keys within an `[[axle]]` table, such as `steer` and `tire.grip`. */
export const AXLE_KEYS: readonly string[] = [...flattenParams(furtherAxleParams(0)).keys()];

function axleParam(key: string): Param | undefined {
  const item = itemOf(key);
  if (item?.list !== AXLES || item.index >= MOST_FURTHER_AXLES) return undefined;
  return flattenParams(furtherAxleParams(item.index), `${itemKey(AXLES, item.index)}.`).get(key);
}

/** Where a key stands in its file: `axle[1].steer` is in the list `axle`, at index 0. */
export function pathInFile(key: string): Path {
  const [item, path] = [itemOf(key), pathOf(key)];
  return item ? [item.list, item.index, ...path.slice(1)] : path;
}

/** The keys of all models, but for further axles: a file may hold several models' tables, and switch between them. */
export const ALL_KEYS: ReadonlySet<string> = new Set(MODELS.flatMap(keysOf));
const ALL_TABLES: ReadonlySet<string> = tablesOf(ALL_KEYS);

const wheelParam = (key: string): Param | undefined =>
  ownWheelParam(key, "godot") ?? ownWheelParam(key, "rapier");

/** Whether some model reads a key. */
export const isKey = (key: string): boolean =>
  ALL_KEYS.has(key) || surfaceOfKey(key) !== undefined || (wheelParam(key) ?? axleParam(key)) !== undefined;

/** Whether some model has a table. */
export const isKnownTable = (key: string): boolean => ALL_TABLES.has(key) || OWN_WHEEL_TABLE.test(key);

export const findParam = (key: string): Param | undefined =>
  MODELS.map((model) => paramAt(model, key)).find(Boolean) ?? wheelParam(key) ?? axleParam(key);
