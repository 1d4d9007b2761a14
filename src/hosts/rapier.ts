import type { Car } from "../sim/car.ts";
import type { Transform } from "../sim/pose.ts";
import type { CarJson } from "../sim/spec.ts";
import type { Surface } from "../sim/world/surfaces.ts";
import type { Collider, Rapier, RigidBody, World } from "./rapier/axes.ts";
import { HostedCar } from "./rapier/car.ts";

export interface RapierCarOptions {
  /** Of the centre of mass. By default the car stands on the plane y = 0. */
  position?: Transform["position"];
  /** By default the car faces −z, with y up. */
  rotation?: Transform["quaternion"];
  /** The surface of a collider that a wheel is on. By default, tarmac. */
  surfaceOf?: (collider: Collider) => Surface | undefined;
}

/** Our tires and springs on a Rapier body. Call `step` before each `world.step()`. */
export interface RapierCar extends Pick<Car, "channels" | "step" | "read" | "pose" | "retune"> {
  /** Push it, move it or remove it like any other. `step` applies its gravity. */
  readonly body: RigidBody;
}

/** Adds a rigid `suspension` car to a world. It steps by the world's timestep, whatever its `step_rate`. */
export function addCar(
  RAPIER: Rapier,
  world: World,
  spec: CarJson,
  options: RapierCarOptions = {},
): RapierCar {
  return new HostedCar(RAPIER, world, spec, options);
}
