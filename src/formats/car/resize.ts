import { rounded } from "../../schema/digits.ts";
import { type SizeRatio, scaledValue } from "../../schema/dimensions.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import { isNumberParam, type Param, type ParamValue } from "../../schema/param.ts";
import { paramAt, paramsOf } from "../../schema/resolve.ts";
import { describeCar, modelOf, resolveCar } from "../../schema/spec.ts";
import { valueProblem } from "../../schema/validate.ts";
import { type CarValues, readerOf } from "../../schema/values.ts";
import { sameValue } from "./changes.ts";
import { findParam } from "./keys.ts";

type Changes = Record<string, ParamValue>;

/** Metres and kilograms. Without a length the car keeps its own, and without a mass, its density. */
export interface CarSize {
  readonly length?: number;
  readonly mass?: number;
}

const DIGITS = 6;
/** A derived value this near what is wanted is left to follow its keys. */
const NEAR = 1e-4;

const round = (value: number): number => rounded(value, DIGITS);

function sizeRatio(spec: CarSpec, size: CarSize): SizeRatio {
  const now = describeCar(spec);
  const length = (size.length ?? now.length) / now.length;
  return { length, mass: size.mass === undefined ? length ** 3 : size.mass / now.mass };
}

/** The chassis is drawn, and rides the ground, even where it does not change the handling. */
const isUnused = (key: string, param: Param, car: ReturnType<typeof readerOf>): boolean =>
  !key.startsWith("chassis.") && Boolean(param.inactive?.(car));

/** What the file states, for any model, and each default that acts on this car and would be of the wrong size. */
function scaledKeys(values: CarValues, spec: CarSpec, ratio: SizeRatio): Changes {
  const model = modelOf(spec);
  const car = readerOf(spec);
  const defaults = [...paramsOf(model)].flatMap(([key, param]) => {
    const isDerived = param.follows || (isNumberParam(param) && typeof param.default !== "number");
    return isDerived || isUnused(key, param, car) ? [] : [[key, car.value(key)] as const];
  });
  return Object.fromEntries(
    [...defaults, ...Object.entries(values)].flatMap(([key, value]) => {
      const param = paramAt(model, key) ?? findParam(key);
      // Another model's key has not been checked.
      if (!param || valueProblem(param, value)) return [];
      const scaled = scaledValue(key, param, value, ratio, round);
      return sameValue(scaled, value) ? [] : [[key, scaled]];
    }),
  );
}

/** Carvatar's frictions are shares of a step, and the step stays, so they change to fade in the scaled time. */
function perStepKeys(spec: CarSpec, { length, mass }: SizeRatio): Changes {
  if (spec.model !== "arcade" || length === 1) return {};
  const { drift_friction: drift, angular_friction: angular, max_lateral_impulse: cap } = spec.carparams;
  const quickened = (share: number): number =>
    share > 0 && share < 1 ? round(1 - (1 - share) ** (1 / Math.sqrt(length))) : share;
  return {
    "carparams.drift_friction": quickened(drift),
    "carparams.angular_friction": quickened(angular),
    // The most side force is the cap × the friction.
    "carparams.max_lateral_impulse": round(cap * mass * (drift / quickened(drift) || 1)),
  };
}

/** Godot adds the project's damping, which stays, to the body's. */
function godotDampingKeys(spec: CarSpec, { length }: SizeRatio): Changes {
  if (spec.model !== "raycast" || !("project" in spec.raycast) || length === 1) return {};
  const { raycast } = spec;
  const changes: Changes = {};
  for (const key of ["linear_damp", "angular_damp"] as const) {
    if (raycast[`${key}_mode`] === "replace") continue;
    const project = raycast.project[`default_${key}`];
    const wanted = (raycast[key] + project) / Math.sqrt(length);
    changes[`raycast.${key}`] = round(wanted < project ? wanted : wanted - project);
    if (wanted < project) changes[`raycast.${key}_mode`] = "replace";
  }
  return changes;
}

/** The changes that make a car the same car at another size. Throws a `ParamError` if a value leaves its limits. */
export function resizeChanges(values: CarValues, size: CarSize): Changes {
  const spec = resolveCar(values);
  const ratio = sizeRatio(spec, size);
  const changes = {
    ...scaledKeys(values, spec, ratio),
    ...perStepKeys(spec, ratio),
    ...godotDampingKeys(spec, ratio),
  };
  const [before, after] = [readerOf(spec), readerOf(resolveCar({ ...values, ...changes }))];
  for (const [key, param] of paramsOf(modelOf(spec))) {
    if (key in changes || !isNumberParam(param) || isUnused(key, param, before)) continue;
    const wanted = Number(scaledValue(key, param, before.number(key), ratio, round));
    if (Math.abs(after.number(key) - wanted) > NEAR * Math.abs(wanted)) changes[key] = wanted;
  }
  resolveCar({ ...values, ...changes });
  return changes;
}

/** What a resize leaves for the user to change. */
export function resizeWarnings({ targets }: CarSpec): string[] {
  return Object.keys(targets).length > 0
    ? ["[targets] is left as it is, and so is still for the old size"]
    : [];
}
