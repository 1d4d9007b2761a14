import { clamp, exp, log, pow } from "../../core/math/functions.ts";
import { rounded } from "../../schema/digits.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import type { FeelSlider } from "../../schema/models/model.ts";
import { isNumberParam, type NumberParam, type ParamReader, type Range } from "../../schema/param.ts";
import { describeCar, modelOf, paramsOfCar } from "../../schema/spec.ts";
import { readerOf } from "../../schema/values.ts";
import { effectiveValue, withoutZero } from "../sliders.ts";

/** A numeric key, or a feel slider. */
export type Slider = NumberParam | FeelSlider;

export const isFeel = (slider: Slider): slider is FeelSlider => "write" in slider;

/** The keys that a slider moves: its own, or those behind a feel slider. */
export const keysMovedBy = (key: string, slider: Slider, car: ParamReader): string[] =>
  isFeel(slider) ? Object.keys(slider.write(car, slider.read(car))) : [key];

/** All that the tuner can move on a car, feel sliders first. */
export function slidersOf(spec: CarSpec): ReadonlyMap<string, Slider> {
  const model = modelOf(spec);
  const keys = [...paramsOfCar(spec)].filter((entry): entry is [string, NumberParam] =>
    isNumberParam(entry[1]),
  );
  return new Map<string, Slider>([...Object.entries(model.feel), ...keys]);
}

/** In proportion to x near 0, and its logarithm far from it. */
export const asinh = (x: number): number => Math.sign(x) * log(Math.abs(x) + Math.sqrt(x * x + 1));
export const sinh = (x: number): number => (exp(x) - exp(-x)) / 2;

/** The car that the sliders' ranges suit, kg. */
const USUAL_MASS = 1200;
/** No search goes further than this, which is a ratio of a million. */
const FURTHEST = 14;

/** The size below which a value changes by steps, and above which it changes by ratios. */
function linearWidthOf({ slider: [low, high], unit }: Slider, from: number, mass: number): number {
  if (low > 0 && from > 0) return from / 1000;
  const growth = unit.startsWith("N") ? 1 : unit === "m²" ? 2 / 3 : 0;
  const usual = ((high - low) / 4) * pow(mass / USUAL_MASS, growth);
  return from === 0 ? usual : Math.min(usual, Math.sqrt(usual * Math.abs(from)));
}

/**
 * One slider of one car as a search sees it. Coordinate 0 is the car as it is, and 0.1 is about 10% more, so a
 * 3 kg toy and a 70 t truck are the same problem. A slider that includes 0 is about 2 long.
 */
export class Axis {
  readonly key: string;
  readonly param: Slider;
  readonly from: number;
  /** These two are coordinates, and both include 0. */
  readonly slider: Range;
  readonly limits: Range;
  private readonly linearWidth: number;
  private readonly origin: number;

  constructor(key: string, slider: Slider, spec: CarSpec) {
    const car = readerOf(spec);
    this.key = key;
    this.from = isFeel(slider) ? slider.read(car) : effectiveValue(spec, key, slider, car);
    const param = isFeel(slider) || this.from === 0 ? slider : withoutZero(key, slider);
    this.param = param;
    this.linearWidth = linearWidthOf(param, this.from, describeCar(spec).mass);
    this.origin = asinh(this.from / this.linearWidth);
    const [least, most] = param.limits.map((limit) => this.coordinateOf(limit));
    this.limits = [clamp(least, -FURTHEST, 0), clamp(most, 0, FURTHEST)];
    // As on screen, a slider grows around a value that is outside it.
    const room = log(param.log ? 4 : 2);
    const [low, high] = param.slider.map((end) => this.coordinateOf(end));
    this.slider = [
      Math.max(low > 0 ? -room : low, this.limits[0]),
      Math.min(high < 0 ? room : high, this.limits[1]),
    ];
  }

  coordinateOf(value: number): number {
    return asinh(value / this.linearWidth) - this.origin;
  }

  /** Rounded to some significant digits, so that the car that was measured is the car in the file. */
  valueAt(coordinate: number, digits: number): number {
    if (coordinate === 0) return this.from;
    const value = this.linearWidth * sinh(coordinate + this.origin);
    return clamp(
      this.param.kind === "count" ? Math.round(value) : rounded(value, digits),
      ...this.param.limits,
    );
  }
}
