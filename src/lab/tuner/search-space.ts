import { itemOf } from "../../schema/key.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import type { Range } from "../../schema/param.ts";
import { ParamError, paramsOf } from "../../schema/resolve.ts";
import { modelOf, resolveCar } from "../../schema/spec.ts";
import { surfaceOfKey } from "../../schema/surfaces.ts";
import { type CarValues, readerOf } from "../../schema/values.ts";
import { effectiveValue } from "../sliders.ts";
import { Axis, isFeel, keysMovedBy, slidersOf } from "./axis.ts";
import type { KeyChanges } from "./evaluator.ts";

/** A coordinate on each axis. */
export type Point = readonly number[];
export type Box = readonly Range[];

export interface Variant {
  readonly changes: KeyChanges;
  /** Missing if the values cannot be simulated together. */
  readonly spec?: CarSpec;
}

/** Throws, with words for the user, unless these keys can all be free at once. */
function checkFree(spec: CarSpec, values: CarValues, free: readonly string[]): void {
  const sliders = slidersOf(spec);
  for (const key of free) {
    const slider = sliders.get(key);
    if (!slider && paramsOf(modelOf(spec)).has(key)) {
      throw new Error(`${key} is not a number, so the tuner cannot move it`);
    }
    if (!slider && surfaceOfKey(key)) throw new Error(`${key} is of a surface that this car does not list`);
    if (!slider && itemOf(key)) throw new Error(`${key} is not a key of an axle that this car has`);
    if (!slider) throw new Error(`${key} is not a key of the ${spec.model} model`);
    const moved = keysMovedBy(key, slider, readerOf(spec, values));
    const twice = moved.find((other) => other !== key && free.includes(other));
    if (twice) throw new Error(`${key} already moves ${twice}; free only one of them`);
  }
}

/** The cars that can be made from one by moving its free keys. */
export class SearchSpace {
  readonly values: CarValues;
  readonly spec: CarSpec;
  /** In the model's order, whichever way they were listed. */
  readonly axes: readonly Axis[];
  readonly origin: Point;
  readonly sliders: Box;
  readonly limits: Box;
  private readonly digits: number;

  constructor(values: CarValues, free: readonly string[], digits = 4) {
    this.values = values;
    this.spec = resolveCar(values);
    this.digits = digits;
    checkFree(this.spec, values, free);
    this.axes = [...slidersOf(this.spec)]
      .filter(([key]) => free.includes(key))
      .map(([key, slider]) => new Axis(key, slider, this.spec));
    this.origin = this.axes.map(() => 0);
    this.sliders = this.axes.map(({ slider }) => slider);
    this.limits = this.axes.map(({ limits }) => limits);
  }

  /** The nearest point whose values are round. Coordinates beyond the last axis are left alone. */
  snap(point: Point, digits = this.digits): Point {
    return point.map(
      (coordinate, index) =>
        this.axes[index]?.coordinateOf(this.axes[index].valueAt(coordinate, digits)) ?? coordinate,
    );
  }

  carAt(point: Point): Variant {
    return this.carWith(this.axes.map((axis, index) => axis.valueAt(point[index], this.digits)));
  }

  /** The car with a value for each axis. */
  carWith(wanted: readonly number[]): Variant {
    const changes: Record<string, number> = {};
    const resolve = (): CarSpec => resolveCar({ ...this.values, ...changes });
    try {
      for (const [index, { key, param, from }] of this.axes.entries()) {
        const value = wanted[index];
        // A derived key that is free must not follow the keys that it is derived from.
        const isDerived =
          !isFeel(param) &&
          (typeof param.default !== "number" || (param.follows ?? param.zeroMeans) !== undefined);
        if (value === (isDerived ? effectiveValue(resolve(), key, param) : from)) continue;
        Object.assign(
          changes,
          isFeel(param) ? param.write(readerOf(resolve(), this.values), value) : { [key]: value },
        );
      }
      return { changes, spec: resolve() };
    } catch (error) {
      if (error instanceof ParamError) return { changes };
      throw error;
    }
  }

  /** Warnings on free keys that do nothing, or that have left their sliders. */
  warningsAt(point: Point): string[] {
    const car = readerOf(this.carAt(point).spec ?? this.spec);
    return this.axes.flatMap((axis, index) => {
      const { key, param, slider } = axis;
      const idle = param.inactive?.(car);
      if (idle && point[index] === 0) return [`${key} was left as it is. ${idle}`];
      const [low, high] = slider.map((end) => axis.valueAt(end, this.digits));
      const value = axis.valueAt(point[index], this.digits);
      return value < low || value > high ? [`${key} is past its slider's range of ${low} to ${high}.`] : [];
    });
  }
}
