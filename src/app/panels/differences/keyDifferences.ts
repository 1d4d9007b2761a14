import { sameValue } from "../../../formats/car/changes.ts";
import { listed } from "../../../lab/format.ts";
import { AXLES, itemOf } from "../../../schema/key.ts";
import { isNumberParam, type Param, type ParamValue } from "../../../schema/param.ts";
import { modelOf, paramsOfCar } from "../../../schema/spec.ts";
import { readerOver, valuesOf } from "../../../schema/values.ts";
import { axleCount } from "../../state/store/axles.ts";
import { fullLabel } from "../sliders/rows.ts";
import { actingValue } from "../sliders/rowValues.ts";
import type { Column } from "./columns.ts";

export interface KeyDifference {
  readonly key: string;
  readonly label: string;
  /** One a column, as two models may declare a key differently. */
  readonly params: readonly (Param | undefined)[];
  /** One a column; undefined where its car has no such key. */
  readonly values: readonly (ParamValue | undefined)[];
  /** One a column: why the value does nothing on its car, if so. */
  readonly inactive: readonly (string | undefined)[];
}

export interface KeyGroup {
  /** Empty for the keys that every car's model has. */
  readonly title: string;
  readonly rows: readonly KeyDifference[];
}

const TITLES: Record<string, string | undefined> = { model: "Model", [AXLES]: "Axles" };

const followsOthers = (param: Param | undefined): boolean =>
  param !== undefined &&
  (param.follows !== undefined || (isNumberParam(param) && typeof param.default !== "number"));

/** Where two rows would read alike, each also names its table. */
function withOwnLabels(groups: readonly KeyGroup[]): KeyGroup[] {
  const labels = groups.flatMap(({ rows }) => rows.map(({ label }) => label));
  const named = (row: KeyDifference): KeyDifference =>
    labels.indexOf(row.label) === labels.lastIndexOf(row.label)
      ? row
      : { ...row, label: `${row.label} (${row.key.replace(/\.[^.]*$/, "")})` };
  return groups.map(({ title, rows }) => ({ title, rows: rows.map(named) }));
}

/**
 * First the keys on which two columns disagree, with `axle` for how many they have. Then those that only some of
 * the models have: the ones that a file states, and last the defaults. Unless it is stated, a value that merely
 * follows from others, or does nothing, is left out.
 */
export function keyDifferences(columns: readonly Column[]): KeyGroup[] {
  const readers = columns.map(({ spec }) => readerOver(valuesOf(spec)));
  const declared = columns.map(({ spec }) => paramsOfCar(spec));
  const targets = columns
    .flatMap(({ spec }) => Object.keys(valuesOf(spec)))
    .filter((key) => key.startsWith("targets."));
  const keys = new Set(["model", AXLES, ...declared.flatMap((params) => [...params.keys()]), ...targets]);

  const placed = [...keys].flatMap((key) => {
    const params = declared.map((all) => all.get(key));
    const values = columns.map(({ spec }, at) =>
      key === AXLES ? axleCount(spec) : actingValue(readers[at], key, params[at]),
    );
    if (values.every((value) => sameValue(value, values[0]))) return [];
    const param = params.find(Boolean);
    const isStated = !param || columns.some((column) => key in column.values);
    const inactive = params.map((own, at) => own?.inactive?.(readers[at]));
    const acts = params.some((own, at) => own && !followsOthers(own) && !inactive[at]);
    if (!isStated && (!acts || itemOf(key))) return [];

    const label = param ? fullLabel(key, param) : (TITLES[key] ?? key);
    const row = { key, label, params, values, inactive };
    // A target or an axle is a car's own choice, and not its model's.
    const held = values.filter((value) => value !== undefined);
    if (!param || itemOf(key) || held.some((value) => !sameValue(value, held[0])))
      return [{ row, rank: 0, title: "" }];
    const models = [
      ...new Set(columns.filter((_, at) => values[at] !== undefined).map(({ spec }) => modelOf(spec).label)),
    ];
    const title = `Only in the ${listed(models)} model${models.length > 1 ? "s" : ""}`;
    return [
      isStated ? { row, rank: 1, title } : { row, rank: 2, title: `${title}, and left at the default` },
    ];
  });

  const titles = new Set(placed.toSorted((a, b) => a.rank - b.rank).map(({ title }) => title));
  return withOwnLabels(
    [...titles].map((title) => ({
      title,
      rows: placed.filter((each) => each.title === title).map(({ row }) => row),
    })),
  );
}
