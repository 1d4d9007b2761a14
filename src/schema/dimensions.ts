// How each key changes with a car's size. Gravity stays, so times go as the root of the length (Froude's scaling).
import { pow } from "../core/math/functions.ts";
import { isNumberParam, type Param, type ParamValue, type Row } from "./param.ts";

/** What a car's length and its mass are multiplied by. */
export interface SizeRatio {
  readonly length: number;
  readonly mass: number;
}

/** The powers of those two that a value goes as. */
type Dimension = readonly [length: number, mass: number];

const NONE: Dimension = [0, 0];
const LENGTH: Dimension = [1, 0];
const AREA: Dimension = [2, 0];
const TIME: Dimension = [0.5, 0];
const SPEED: Dimension = [0.5, 0];
const RATE: Dimension = [-0.5, 0];
const FORCE: Dimension = [0, 1];
const TORQUE: Dimension = [1, 1];

const BY_UNIT: Readonly<Record<string, Dimension>> = {
  "": NONE,
  "×": NONE,
  "°": NONE,
  μ: NONE,
  "1/rad": NONE,
  "°/m": [-1, 0],
  "m/s²": NONE,
  m: LENGTH,
  s: TIME,
  "m/s": SPEED,
  "1/s": RATE,
  "°/s": RATE,
  rpm: RATE,
  "1/s²": [-1, 0],
  kg: [0, 1],
  N: FORCE,
  N·m: TORQUE,
  "N·m/rad": TORQUE,
  "N/m": [-1, 1],
  "N·s/m": [-0.5, 1],
  kW: [0.5, 1],
  "kg·m²": [2, 1],
  "kg/m²": [-2, 1],
  // The air stays as dense, so an area is whatever gives its force at the new speed.
  "m²": [-1, 1],
  // The game's step rate stays, so an impulse in each step is a force.
  Hz: NONE,
  N·s: FORCE,
};

/** Where the unit does not tell. A list has one for all its numbers, or one for each number of a point. */
const BY_KEY: Readonly<Record<string, readonly Dimension[]>> = {
  "steering.speed_falloff": [[-1, 0]], // It multiplies the square of the speed.
  "assists.stability": [RATE],
  "air.level": [RATE],
  "gearbox.ratios": [NONE],
  "gearbox.torque_curve": [RATE, NONE],
  "drift.boost_tiers": [TIME, SPEED, TIME],
  "carbody.body_vertices": [LENGTH],
  "raycast.wheel_positions": [LENGTH],
  "raycast.shape.size": [LENGTH],
  "raycast.shape.position": [LENGTH],
  "raycast.shape.mass_distribution": [LENGTH, LENGTH, LENGTH, AREA, AREA, AREA, AREA, AREA, AREA],
  // These are the project's, and act on every body in it.
  "raycast.project.default_linear_damp": [NONE],
  "raycast.project.default_angular_damp": [NONE],
};

/** Undefined for a key that neither table covers. A test checks that there is none. */
export function dimensionsOf(key: string, param: Param): readonly Dimension[] | undefined {
  if (Object.hasOwn(BY_KEY, key)) return BY_KEY[key];
  if (isNumberParam(param)) return BY_UNIT[param.unit] && [BY_UNIT[param.unit]];
  return param.kind === "flag" || param.kind === "choice" || /\.(direction|axle)$/.test(key)
    ? [NONE]
    : undefined;
}

/** A key's value on a car of another size, with `round` applied to each number that changes. */
export function scaledValue(
  key: string,
  param: Param,
  value: ParamValue,
  ratio: SizeRatio,
  round: (value: number) => number,
): ParamValue {
  const factors = (dimensionsOf(key, param) ?? [NONE]).map(
    ([length, mass]) => pow(ratio.length, length) * pow(ratio.mass, mass),
  );
  const scaled = (number: number, index = 0): number => {
    const factor = factors[index % factors.length];
    return factor === 1 ? number : round(number * factor);
  };
  if (typeof value === "number") return scaled(value);
  if (typeof value !== "object") return value;
  return param.kind === "points"
    ? (value as readonly Row[]).map((row) => row.map(scaled))
    : (value as Row).map(scaled);
}
