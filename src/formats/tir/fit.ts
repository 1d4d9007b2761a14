import { GRAVITY } from "../../sim/constants.ts";
import { clamp } from "../../sim/math/functions.ts";
import type { CarSpec } from "../../sim/models/index.ts";
import { isNumberParam, type ParamValue } from "../../sim/params/param.ts";
import { readerOf, resolveCar } from "../../sim/spec.ts";
import { editCar } from "../car/edit.ts";
import { findParam } from "../car/keys.ts";
import { FileError, type ReadOptions, startOf, warningAt } from "../diagnostic.ts";
import type { MagicTire, SlipCurve } from "./read.ts";

/** What a `.tir` file says that a car file cannot. */
export const DROPPED_TERMS = [
  "camber, and the offsets that give a force at no slip",
  "the difference between left and right, and between driving and braking",
  "the combined-slip weights, for which the traction ellipse stands in",
  "aligning, overturning and rolling moments, turn slip, relaxation and vertical stiffness",
  "how the curves' shapes change with load: only the peak follows it",
];

const rounded = (value: number): number => Number(value.toPrecision(6));
const holds = ({ friction, stiffness, shape }: SlipCurve): boolean =>
  friction > 0 && stiffness > 0 && shape > 0;

function axleValues(
  tire: MagicTire,
  table: string,
  load: number,
  quarterWeight: number,
  warn: (message: string) => void,
): Record<string, ParamValue> {
  const at = `${rounded(load)} N`;
  const lateral = tire.lateral(load);
  if (!holds(lateral))
    throw new FileError(startOf(tire.file), `the file's coefficients give no grip at ${at}`);
  const [least, most] = tire.loadRange;
  if (load < least || load > most)
    warn(`${at} is outside the ${least} to ${most} N that this tire was fitted over`);
  const forwardLoad = holds(tire.forward(load)) ? load : tire.nominalLoad;
  const forward = tire.forward(forwardLoad);
  if (!holds(forward))
    throw new FileError(startOf(tire.file), "the file's coefficients give no forward grip");
  if (forwardLoad !== load)
    warn(`the file gives no forward grip at ${at}, so that curve is the nominal load's`);

  const values: Record<string, ParamValue> = { [`${table}.law`]: "pacejka" };
  const set = (name: string, wanted: number): number => {
    const param = findParam(`${table}.${name}`);
    const value = param && isNumberParam(param) ? clamp(rounded(wanted), ...param.limits) : rounded(wanted);
    if (value !== rounded(wanted))
      warn(`${name} would be ${rounded(wanted)} at ${at}, and is held at its limit of ${value}`);
    values[`${table}.${name}`] = value;
    return value;
  };
  // Both laws are straight lines in the load. Ours is stated at a quarter of the car's weight.
  const usual = tire.lateral(quarterWeight).friction;
  const sensitivity = set("load_sensitivity", 1 - tire.lateral(2 * quarterWeight).friction / usual);
  set("grip", lateral.friction / (1 - sensitivity * (load / quarterWeight - 1)));
  set("forward_grip", 1);
  const curves = [
    ["lat", lateral, load],
    ["lon", forward, forwardLoad],
  ] as const;
  for (const [prefix, { friction, stiffness, shape, curvature }, curveLoad] of curves) {
    const c = set(`${prefix}_c`, shape);
    set(`${prefix}_b`, stiffness / (c * friction * curveLoad));
    set(`${prefix}_d`, friction / lateral.friction);
    set(`${prefix}_e`, curvature);
  }
  return Object.fromEntries(
    Object.entries(values).sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b)),
  );
}

const rank = (key: string): number => (key.endsWith(".law") ? 0 : /\.l(at|on)_/.test(key) ? 2 : 1);

/** The changes that put this tire on all four wheels of a car, each axle's at its load at rest. */
export function tireValues(
  tire: MagicTire,
  car: CarSpec,
  { onWarning }: ReadOptions = {},
): Record<string, ParamValue> {
  if (!("tire" in car)) {
    const cause = `a car of the ${car.model} model has no tires; choose one of the tire or suspension model`;
    throw new FileError(startOf(tire.file), cause);
  }
  const reader = readerOf(car);
  const quarterWeight = (reader.number("chassis.mass") * GRAVITY) / 4;
  const front = 2 * quarterWeight * reader.number("chassis.front_weight");
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const values = {
    ...axleValues(tire, "tire.front", front, quarterWeight, warn),
    ...axleValues(tire, "tire.rear", 2 * quarterWeight - front, quarterWeight, warn),
  };
  for (const message of warnings) onWarning?.(warningAt(startOf(tire.file), message));
  return values;
}

/** A car file that has this tire on every wheel, and weighs enough to put this load on each. */
export function tireCarText(tire: MagicTire, load: number, options?: ReadOptions): string {
  const name = tire.file.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  const stated = {
    format: 1,
    name,
    model: "tire",
    "chassis.mass": Number(((4 * load) / GRAVITY).toPrecision(10)),
  };
  const comment = [
    `A Magic Formula tire at a load of ${load} N, which this mass puts on each wheel at rest.`,
    "The import drops:",
    ...DROPPED_TERMS.map((term) => `- ${term}`),
  ];
  const heading = `${comment.map((line) => `# ${line}\n`).join("")}\n`;
  return editCar(heading, { ...stated, ...tireValues(tire, resolveCar(stated), options) });
}
