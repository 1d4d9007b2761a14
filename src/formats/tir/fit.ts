import { wheeledGeometry } from "../../core/body/geometry.ts";
import { GRAVITY } from "../../core/constants.ts";
import { clamp } from "../../core/math/functions.ts";
import { restingShares } from "../../core/suspension/resting-loads.ts";
import { tireOfAxle } from "../../core/wheels/axle-specs.ts";
import { peakSlip } from "../../core/wheels/friction-law.ts";
import { CAR_FORMAT } from "../../schema/common.ts";
import { rounded } from "../../schema/digits.ts";
import { AXLES, itemKey } from "../../schema/key.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import { isNumberParam, type ParamValue } from "../../schema/param.ts";
import { resolveCar } from "../../schema/spec.ts";
import { frictionCurve } from "../../schema/wheeled/friction-curve.ts";
import type { TireSpec } from "../../schema/wheeled/tire.ts";
import { editCar } from "../car/edit.ts";
import { findParam } from "../car/keys.ts";
import { FileError, type ReadOptions, startOf, type Warn, warningAt } from "../diagnostic.ts";
import { baseName, stemOf } from "../file-name.ts";
import type { MagicFormulaTire, SlipCurve } from "./read.ts";

/** What a `.tir` file says that a car file cannot. */
export const DROPPED_TERMS = [
  "how camber changes the peak, and the offsets that give a force at no slip",
  "the difference between left and right, and between driving and braking",
  "the combined-slip weights, for which the traction ellipse stands in",
  "aligning, overturning and rolling moments, turn slip, forward relaxation and vertical stiffness",
  "how the curves' shapes change with load: only the peak follows it",
];

const sixDigits = (value: number): number => rounded(value, 6);
const hasGrip = ({ friction, stiffness, shape }: SlipCurve): boolean =>
  friction > 0 && stiffness > 0 && shape > 0;

/** The share of D that a curve reaches. With a shape factor C near 1 or below, it levels off short of D. */
function peakShare(base: TireSpec, b: number, c: number, e: number): number {
  const tire: TireSpec = { ...base, law: "pacejka", lat_b: b, lat_c: c, lat_d: 1, lat_e: e };
  return frictionCurve(tire, "lateral")(peakSlip(tire, "lateral"));
}

function axleValues(
  tire: MagicFormulaTire,
  table: string,
  base: TireSpec,
  load: number,
  evenLoad: number,
  warn: Warn,
): Record<string, ParamValue> {
  const at = `${sixDigits(load)} N`;
  const lateral = tire.lateral(load);
  if (!hasGrip(lateral))
    throw new FileError(startOf(tire.file), `the file's coefficients give no grip at ${at}`);
  const [least, most] = tire.loadRange;
  if (load < least || load > most)
    warn(`${at} is outside the ${least} to ${most} N that this tire was fitted over`);
  const forwardLoad = hasGrip(tire.forward(load)) ? load : tire.nominalLoad;
  const forward = tire.forward(forwardLoad);
  if (!hasGrip(forward))
    throw new FileError(startOf(tire.file), "the file's coefficients give no forward grip");
  if (forwardLoad !== load)
    warn(`the file gives no forward grip at ${at}, so that curve is the nominal load's`);

  const values: Record<string, ParamValue> = { [`${table}.law`]: "pacejka" };
  const set = (name: string, wanted: number): number => {
    const param = findParam(`${table}.${name}`);
    const value =
      param && isNumberParam(param) ? clamp(sixDigits(wanted), ...param.limits) + 0 : sixDigits(wanted);
    if (value !== sixDigits(wanted))
      warn(`${name} would be ${sixDigits(wanted)} at ${at}, and is held at its limit of ${value}`);
    values[`${table}.${name}`] = value;
    return value;
  };
  const setShape = (prefix: "lat" | "lon", curve: SlipCurve, curveLoad: number): number => {
    const c = set(`${prefix}_c`, curve.shape);
    const b = set(`${prefix}_b`, curve.stiffness / (c * curve.friction * curveLoad));
    const share = peakShare(base, b, c, set(`${prefix}_e`, curve.curvature));
    if (share < 0.99) {
      const [name, axis] = prefix === "lat" ? ["sideways", "Y"] : ["forward", "X"];
      const [reached, stated] = [share * curve.friction, curve.friction].map((mu) => rounded(mu, 3));
      warn(
        `at ${at}, the ${name} curve levels off at a grip of ${reached}, short of the ${stated} that PD${axis}1 gives; ` +
          `check its shape factor PC${axis}1 (${c}, usually 1.2 to 1.8) and its curvature PE${axis}1`,
      );
    }
    return share;
  };
  // Grip is the most that the sideways curve reaches, and each D makes up the rest of the formula's.
  const grip = lateral.friction * setShape("lat", lateral, load);
  setShape("lon", forward, forwardLoad);
  set("lat_d", lateral.friction / grip);
  set("lon_d", forward.friction / grip);
  // Both laws are straight lines in the load. Ours is stated at a wheel's even share of the car's weight.
  const usual = tire.lateral(evenLoad).friction;
  const sensitivity = set("load_sensitivity", 1 - tire.lateral(2 * evenLoad).friction / usual);
  set("grip", grip / (1 - sensitivity * (load / evenLoad - 1)));
  set("forward_grip", 1);
  set("camber_stiffness", tire.camberStiffness(load));
  set("relaxation_length", tire.relaxationLength(load));
  return Object.fromEntries(
    Object.entries(values).sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b)),
  );
}

const rank = (key: string): number => (key.endsWith(".law") ? 0 : /\.l(at|on)_/.test(key) ? 2 : 1);

/** The changes that put this tire on every wheel of a car, each axle's at its load at rest. */
export function tireValues(
  tire: MagicFormulaTire,
  car: CarSpec,
  { onWarning }: ReadOptions = {},
): Record<string, ParamValue> {
  if (!("tire" in car)) {
    const cause = `a car of the ${car.model} model has no tires; choose one of the tire or suspension model`;
    throw new FileError(startOf(tire.file), cause);
  }
  const { mass, front_weight } = car.chassis;
  const shares =
    car.model === "suspension" ? restingShares(car, wheeledGeometry(car)) : [front_weight, 1 - front_weight];
  const sideWeight = (mass * GRAVITY) / 2;
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const values: Record<string, ParamValue> = {};
  for (const [axle, share] of shares.entries()) {
    const table = ["tire.front", "tire.rear"][axle] ?? `${itemKey(AXLES, axle - 2)}.tire`;
    const base = tireOfAxle(car, axle);
    Object.assign(
      values,
      axleValues(tire, table, base, share * sideWeight, sideWeight / shares.length, warn),
    );
  }
  for (const message of warnings) onWarning?.(warningAt(startOf(tire.file), message));
  return values;
}

/** A car file that has this tire on every wheel, and weighs enough to put this load on each. */
export function tireCarText(tire: MagicFormulaTire, load: number, options?: ReadOptions): string {
  const name = stemOf(baseName(tire.file));
  const stated = {
    format: CAR_FORMAT,
    name,
    model: "tire",
    "chassis.mass": rounded((4 * load) / GRAVITY, 10),
  };
  const comment = [
    `A Magic Formula tire at a load of ${load} N, which this mass puts on each wheel at rest.`,
    "The import drops:",
    ...DROPPED_TERMS.map((term) => `- ${term}`),
  ];
  const heading = `${comment.map((line) => `# ${line}\n`).join("")}\n`;
  return editCar(heading, { ...stated, ...tireValues(tire, resolveCar(stated), options) });
}
