import { sameValue } from "../../../formats/car/changes.ts";
import { rounded } from "../../../schema/digits.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { FeelSlider } from "../../../schema/models/model.ts";
import { isNumberParam, type Param, type ParamReader, type ParamValue } from "../../../schema/param.ts";
import { resolveCar } from "../../../schema/spec.ts";
import { readerOf } from "../../../schema/values.ts";
import type { BenchCar, CarDocument, CarState } from "../../state/store/types.ts";
import type { Row } from "./rows.ts";

// Every row reads every spec of a drag.
const readers = new WeakMap<CarSpec, ParamReader>();

export function sharedReader(spec: CarSpec): ParamReader {
  const reader = readers.get(spec) ?? readerOf(spec);
  readers.set(spec, reader);
  return reader;
}

const remodelled = new WeakMap<CarState, CarSpec>();

/** After a change of model, the sliders compare with what the baseline's file gives in that model. */
export function baselineIn(model: string, { baseline, current }: CarDocument): CarSpec {
  if (baseline.spec.model === model) return baseline.spec;
  const known = remodelled.get(baseline);
  if (known?.model === model) return known;
  try {
    const spec = resolveCar({ ...baseline.values, model });
    remodelled.set(baseline, spec);
    return spec;
  } catch {
    // It has values that this model refuses, so there is nothing to go back to.
    return current.spec;
  }
}

/** A feel slider rounds its keys to four figures, so a key this close to a value counts as being at it. */
export const isNear = (value: number, to: number): boolean => Math.abs(value - to) <= 0.001 * Math.abs(to);

const standsAt = (feel: FeelSlider, car: ParamReader, value: number): boolean =>
  Object.entries(feel.write(car, value)).every(([key, written]) => isNear(written, car.number(key)));

/** For some keys 0 means "the same as another key". Gives that other key while this one is 0. */
const standsFor = (car: ParamReader, key: string, param: Param | undefined): string | undefined =>
  param && isNumberParam(param) && car.value(key) === 0 ? param.zeroMeans : undefined;

/** The value that acts, which for a rear size of 0 is the front's. */
export const actingValue = (car: ParamReader, key: string, param: Param | undefined): ParamValue =>
  car.value(standsFor(car, key, param) ?? key);

/** A car lacks the rows of a further axle that it does not have. */
export const hasRow = ({ key, feel }: Row, spec: CarSpec): boolean =>
  feel !== undefined || sharedReader(spec).value(key) !== undefined;

/** A feel slider shows the shortest number that gives the car's keys, and so none of their rounding. */
export function readRow({ key, param, feel }: Row, spec: CarSpec): ParamValue {
  const car = sharedReader(spec);
  if (!feel) return actingValue(car, key, param);
  const exact = feel.read(car);
  const short = [1, 2, 3].map((digits) => rounded(exact, digits));
  return short.find((value) => !feel.inactive?.(car) && standsAt(feel, car, value)) ?? rounded(exact, 4);
}

/** On an axle that the baseline lacks, a key can only go back to the rear's value, if it has one. */
function baselineValue(row: Row, baseline: CarSpec, now: CarSpec): ParamValue {
  return hasRow(row, baseline)
    ? readRow(row, baseline)
    : sharedReader(now).value(row.param.follows ?? row.key);
}

/** While the baseline drives, an axle that it lacks keeps the car's own values on show. */
export const shownValue = (row: Row, { spec, document }: BenchCar): ParamValue =>
  readRow(row, hasRow(row, spec) ? spec : document.current.spec);

/** A derived value that only follows other keys is not marked: there is nothing in it to reset. */
export function isChanged(row: Row, car: CarDocument, now: Pick<CarState, "spec" | "values">): boolean {
  const { values } = car.baseline;
  const spec = baselineIn(now.spec.model, car);
  if (row.feel) return !standsAt(row.feel, sharedReader(now.spec), row.feel.read(sharedReader(spec)));
  const differs = !sameValue(readRow(row, now.spec), baselineValue(row, spec, now.spec));
  return differs && !sameValue(now.values[row.key], values[row.key]);
}

/** What a row shows beside its value. */
export interface RowStatus {
  /** The baseline's value, if it differs. */
  was: ParamValue | undefined;
  /** Why the row does nothing on this car. */
  inactive: string | undefined;
  /** Where its value comes from, while it has none of its own. */
  follows: string | undefined;
}

function followingOf(
  { key, param }: Row,
  { spec, values }: Pick<CarState, "spec" | "values">,
): string | undefined {
  if (standsFor(sharedReader(spec), key, param)) return "as the front";
  return param.follows && values[key] === undefined ? "as the rear" : undefined;
}

export function statusOf(row: Row, car: BenchCar): RowStatus {
  const { document, spec, onBaseline } = car;
  if (!hasRow(row, spec))
    return { was: undefined, inactive: "The baseline has no such axle.", follows: undefined };
  // Judged without the drag, so that no row above the pointer grows or shrinks.
  const settled = onBaseline ? spec : document.current.spec;
  return {
    was: isChanged(row, document, car)
      ? baselineValue(row, baselineIn(spec.model, document), spec)
      : undefined,
    follows: followingOf(row, car),
    inactive: row.param.inactive?.(sharedReader(settled)),
  };
}
