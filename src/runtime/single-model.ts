import type { CommonSpec } from "../schema/common.ts";
import type { Model } from "../schema/models/model.ts";
import { checkCarJson, ParamError, resolveJson } from "../schema/resolve.ts";
import type { CarJson } from "../schema/values.ts";
import type { TrackSpec } from "../tracks/track.ts";
import type { Car } from "./car.ts";
import { RunningCar } from "./running-car.ts";
import type { VehicleFactory } from "./vehicle-factory.ts";

/** The `createCar` of an entry point that has one model. */
export function singleModelCreateCar<Spec extends CommonSpec>(
  model: Model<Spec>,
  create: VehicleFactory<Spec>["create"],
): (spec: CarJson, track?: TrackSpec) => Car {
  function resolve(car: CarJson): Spec {
    checkCarJson(car);
    if (car.model === model.name) return resolveJson(model, car);
    const found = car.model === undefined ? "missing" : JSON.stringify(car.model);
    const advice = `gripbench/models/${model.name} has no other, and "gripbench" has them all`;
    throw new ParamError("model", `model must be "${model.name}", but is ${found}; ${advice}`);
  }
  return (spec, track) => new RunningCar({ resolve, create }, resolve(spec), track);
}
