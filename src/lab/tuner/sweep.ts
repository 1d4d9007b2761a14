import { rounded } from "../../schema/digits.ts";
import type { MetricName } from "../../schema/metrics.ts";
import type { Range } from "../../schema/param.ts";
import { valueProblem } from "../../schema/validate.ts";
import { type CarValues, readerOf } from "../../schema/values.ts";
import type { TrackSpec } from "../../tracks/track.ts";
import { notApplicable, type Reading } from "../reading.ts";
import { mix } from "../series.ts";
import { type Axis, keysMovedBy } from "./axis.ts";
import type { KeyChanges, SearchOptions } from "./evaluator.ts";
import { SearchSpace } from "./search-space.ts";
import { checkApplies } from "./targets/applies.ts";

export interface SweepRequest {
  readonly values: CarValues;
  readonly metric: MetricName;
  /** One for a curve, two for a map. */
  readonly spans: readonly { readonly key: string; readonly range: Range }[];
  /** The one that the evaluator drives on. */
  readonly track?: TrackSpec;
}

export interface Cell {
  /** A value for each span. */
  readonly at: readonly number[];
  readonly changes: KeyChanges;
  /** Missing until it is measured. */
  readonly reading?: Reading;
}

export interface Sweep {
  /** For each span, rising. */
  readonly stops: readonly (readonly number[])[];
  /** With the first span varying fastest. */
  readonly cells: readonly Cell[];
  readonly evaluations: number;
}

const CURVE_STOPS = 21;
const MAP_STOPS = [9, 7];

/** What to sweep unless the user says: the slider, but no more than a factor of about 3 each way. */
export function usualRange(axis: Axis): Range {
  const [low, high] = axis.slider;
  const radius = axis.from > 0 && axis.param.slider[0] > 0 ? 1.1 : 2.1;
  return [axis.valueAt(Math.max(low, -radius), 2), axis.valueAt(Math.min(high, radius), 2)];
}

/** Evenly spaced as on the slider. */
function stopsOf({ key, param }: Axis, range: Range, count: number): number[] {
  for (const end of range) {
    const problem = valueProblem({ ...param, default: end }, end);
    if (problem) throw new Error(`${key} ${problem}`);
  }
  const [low, high] = range.toSorted((a, b) => a - b);
  if (low === high) throw new Error(`${key} needs two different values to sweep between`);
  const digits = high - low > 0.5 * Math.max(-low, high) ? 3 : 5;
  const stops = Array.from({ length: count - 2 }, (_, index) => {
    const share = (index + 1) / (count - 1);
    const value = param.log && low > 0 ? low * (high / low) ** share : mix(low, high, share);
    return param.kind === "count"
      ? Math.round(value)
      : rounded(Math.abs(value) < 1e-9 * (high - low) ? 0 : value, digits);
  });
  return [...new Set([low, ...stops.filter((stop) => stop > low && stop < high), high])];
}

/** A feel slider writes its keys to four digits, so their ratios may stray by this share. */
const ROUNDING = 1e-3;

/**
 * Whether a car is the swept one but for the swept sliders, so that the sweep still holds for it. A slider that
 * shares their keys, as grip balance does with grip, makes another car.
 */
export function liesOnSweep({ values, spans }: SweepRequest, edited: CarValues): boolean {
  if (edited.model !== values.model) return false;
  const keys = spans.map(({ key }) => key);
  const [then, now] = [new SearchSpace(values, keys), new SearchSpace(edited, keys)];
  const car = readerOf(now.spec, edited);
  const swept = now.axes.flatMap(({ key, param }) => keysMovedBy(key, param, car));
  const { spec } = then.carWith(now.axes.map(({ from }) => from));
  return Object.keys({ ...values, ...edited }).every((key) =>
    swept.includes(key)
      ? spec && Math.abs(readerOf(spec).number(key) - car.number(key)) <= ROUNDING * Math.abs(car.number(key))
      : JSON.stringify(values[key]) === JSON.stringify(edited[key]),
  );
}

/** Measures one metric over a row or a grid of values. A request that makes no sense throws at once. */
export async function sweep(
  { values, metric, spans, track }: SweepRequest,
  { evaluator, onProgress }: SearchOptions<Sweep>,
): Promise<Sweep> {
  const keys = spans.map(({ key }) => key);
  const space = new SearchSpace(values, keys);
  if (space.axes.length < keys.length) throw new Error("a map needs two different keys");
  checkApplies([metric], space.spec, track);
  const axes = space.axes.toSorted((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
  const stops = axes.map((axis, index) =>
    stopsOf(axis, spans[index].range, axes.length > 1 ? MAP_STOPS[index] : CURVE_STOPS),
  );
  const grid = stops.reduce<number[][]>(
    (rows, along) => along.flatMap((stop) => rows.map((row) => [...row, stop])),
    [[]],
  );
  const cars = grid.map((at) => space.carWith(space.axes.map(({ key }) => at[keys.indexOf(key)])));
  // A cell names even a value that the car has now, since another cell may have been applied before it.
  const touched = Object.keys(Object.assign({}, ...cars.map(({ changes }) => changes)));
  const unchanged = Object.fromEntries(touched.map((key) => [key, readerOf(space.spec).number(key)]));
  let cells: readonly Cell[] = grid.map((at, index) => ({
    at,
    changes: { ...unchanged, ...cars[index].changes },
  }));
  let evaluations = 0;
  await Promise.all(
    cars.map(async ({ spec }, index) => {
      const card = spec && (await evaluator.measure(spec, [metric]));
      cells = cells.with(index, {
        ...cells[index],
        reading: card?.[metric] ?? notApplicable("These values cannot be simulated together."),
      });
      evaluations++;
      onProgress?.({ stops, cells, evaluations });
    }),
  );
  return { stops, cells, evaluations };
}
