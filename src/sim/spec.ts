import { clamp } from "./math/functions.ts";
import { type CarSpec, findModel, MODELS } from "./models/index.ts";
import type { CarDescription, Finding, Model } from "./models/model.ts";
import { CAR_FORMAT, type Target } from "./params/common.ts";
import {
  flattenParams,
  isNumberParam,
  type Param,
  type ParamReader,
  type ParamValue,
} from "./params/param.ts";
import { valueProblem } from "./params/validate.ts";

/**
 * What a car file states, by dotted key (`model`, `chassis.mass`, `targets.top_speed`), with nothing
 * filled in. Edit these and resolve again, so that derived defaults follow.
 */
export type CarValues = Readonly<Record<string, ParamValue>>;

/** A car as `parseCar` or `gripbench export --to json` gives it, typed as an import of JSON is. */
export interface CarJson {
  readonly model: string;
  readonly [key: string]: unknown;
}

/** A value that cannot be simulated. The message starts with its key. */
export class ParamError extends Error {
  override name = "ParamError";
  readonly key: string;

  constructor(key: string, message: string) {
    super(message);
    this.key = key;
  }
}

const flattened = new Map<Model, Map<string, Param>>();

export function modelOf(car: CarValues | CarJson): Model {
  const model = findModel(car.model);
  if (model) return model;
  const names = MODELS.map(({ name }) => `"${name}"`).join(", ");
  const found = car.model === undefined ? "missing" : JSON.stringify(car.model);
  throw new ParamError("model", `model must be one of ${names}, but is ${found}`);
}

/** A model's parameters by dotted key, in the order declared. */
export function paramsOf(model: Model): ReadonlyMap<string, Param> {
  const params = flattened.get(model) ?? flattenParams(model.params);
  flattened.set(model, params);
  return params;
}

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every value of a spec by dotted key. Unlike a file's own values, these pin the derived ones. */
export function valuesOf(spec: CarJson): CarValues {
  const values: Record<string, ParamValue> = {};
  const collect = (table: Readonly<Record<string, unknown>>, prefix: string): void => {
    for (const [name, value] of Object.entries(table)) {
      if (isTable(value)) collect(value, `${prefix}${name}.`);
      else values[prefix + name] = value as ParamValue;
    }
  };
  collect(spec, "");
  return values;
}

function readerOver(values: CarValues): ParamReader {
  return { value: (key) => values[key], number: (key) => Number(values[key]) };
}

/** Reads a resolved car by dotted key. */
export const readerOf = (spec: CarSpec): ParamReader => readerOver(valuesOf(spec));

function defaultOf(param: Param, car: ParamReader): ParamValue {
  if (!isNumberParam(param)) return param.default;
  if (typeof param.default === "number") return param.default;
  return clamp(param.default.derive(car), param.limits[0], param.limits[1]);
}

function setNested(root: Record<string, unknown>, key: string, value: ParamValue): void {
  const path = key.split(".");
  let table = root;
  for (const name of path.slice(0, -1)) {
    table[name] ??= {};
    table = table[name] as Record<string, unknown>;
  }
  table[path[path.length - 1]] = Array.isArray(value) ? value.map((item) => item.slice?.() ?? item) : value;
}

function targetsOf(values: CarValues): Record<string, Target> {
  const prefix = "targets.";
  const entries = Object.entries(values).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, target]) => [key.slice(prefix.length), target as Target]));
}

/** Fills in defaults and checks hard limits. Throws a `ParamError`. Unknown keys are passed over. */
export function resolveCar(values: CarValues): CarSpec {
  const format = values.format ?? CAR_FORMAT;
  if (format !== CAR_FORMAT) {
    const advice = typeof format === "number" && format > CAR_FORMAT ? "; update Gripbench to open it" : "";
    throw new ParamError("format", `format must be ${CAR_FORMAT}, but is ${JSON.stringify(format)}${advice}`);
  }
  const model = modelOf(values);
  const nested = { format, name: String(values.name ?? `${model.label} car`), model: model.name };
  const resolved: Record<string, ParamValue> = {};
  const reader = readerOver(resolved);
  for (const [key, param] of paramsOf(model)) {
    const value = values[key] === undefined ? defaultOf(param, reader) : values[key];
    const problem = valueProblem(param, value);
    if (problem) throw new ParamError(key, `${key} ${problem}`);
    // Adding 0 turns −0 into 0, which JSON would do anyway.
    resolved[key] = typeof value === "number" ? value + 0 : value;
    setNested(nested, key, resolved[key]);
  }
  const spec = { ...nested, targets: targetsOf(values) } as CarSpec;
  const error = model.check(spec).find(({ severity }) => severity === "error");
  if (error) throw new ParamError(error.key, error.message);
  return spec;
}

/**
 * A private copy of a resolved car. Its limits are not checked again, since the parameter tables would
 * be a seventh of a game's bundle.
 */
export function acceptCar(car: CarJson): CarSpec {
  modelOf(car);
  if (car.format !== CAR_FORMAT || !car.input || !car.surfaces) {
    throw new TypeError(
      `a car must be of format ${CAR_FORMAT} with every value filled in: use parseCar, or gripbench export --to json`,
    );
  }
  if (!(Number(car.step_rate) >= 10 && Number(car.step_rate) <= 1000)) {
    throw new ParamError("step_rate", `step_rate must be 10 to 1000, but is ${car.step_rate}`);
  }
  const copy = (value: unknown, key: string): unknown => {
    if (typeof value === "number" ? !Number.isFinite(value) : value === undefined || value === null) {
      throw new ParamError(key, `${key} must have a finite value, but is ${value}`);
    }
    if (Array.isArray(value)) return value.map((item) => copy(item, key));
    if (!isTable(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, copy(inner, key ? `${key}.${name}` : name)]),
    );
  };
  return copy(car, "") as CarSpec;
}

/** Warnings and notes on a car that can be simulated. */
export const checkCar = (spec: CarSpec): Finding[] => modelOf(spec).check(spec);

export const describeCar = (spec: CarSpec): CarDescription => modelOf(spec).describe(spec);
