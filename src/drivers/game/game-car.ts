// What a driver reads of a game's cars, beyond what they show the game.
import { Ground } from "../../core/ground/ground.ts";
import { Ray } from "../../core/ground/ray.ts";
import type { Vehicle } from "../../core/models/vehicle.ts";
import type { Car } from "../../runtime/car.ts";
import { Readers } from "../../runtime/readers.ts";
import type { Channel } from "../../schema/channels.ts";
import type { CarDescription } from "../../schema/description.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import { describeCar } from "../../schema/spec.ts";
import type { TrackSpec } from "../../tracks/track.ts";
import { castDown } from "../ground-rays.ts";
import { type Terrain, trackTerrain } from "../terrain.ts";
import { shown } from "./options.ts";

/** A car of `createCar`, which has a track, or of `addCar`. Its `read` brings `vehicle` up to date. */
export interface RunningParts extends Pick<Car, "read"> {
  readonly spec: CarSpec;
  readonly vehicle: Vehicle;
  readonly ground: Ground;
  readonly track?: TrackSpec;
  /** Whether the game keeps its body from moving, as in a countdown. */
  readonly held?: boolean;
}

const hasParts = (car: unknown): car is RunningParts =>
  typeof car === "object" && car !== null && "ground" in car && car.ground instanceof Ground;

/** `place` names it in the error. */
export function partsOf(car: unknown, place: string): RunningParts {
  if (hasParts(car)) return car;
  throw new TypeError(`${place} must be a car from createCar or addCar, but is ${shown(car)}`);
}

/** Higher than any level, m. */
const SKY = 1e4;

function hostTerrain(car: RunningParts): Terrain {
  const castFixedRay = (ray: Ray): boolean => car.ground.castFixedRay(ray);
  return {
    hasRelief: true,
    hasWalls: true,
    slope: 0,
    start: [0, 0],
    surface: car.ground.surface,
    surfaceAt: (point) => car.ground.surfaceAt(point),
    heightAt: (x, y, ceiling = SKY) => castDown({ castRay: castFixedRay }, new Ray(), x, y, ceiling),
    castRay: (ray) => car.ground.castRay(ray),
    castFixedRay,
    gripOf: (_spec, surface) => car.ground.surfaces.grip[surface],
    dragOf: (_spec, surface) => car.ground.surfaces.drag[surface],
  };
}

/** A game's car as a `DrivenCar`. */
export class GameCar {
  readonly parts: RunningParts;
  readonly terrain: Terrain;
  /** The driver's own clock, which runs on through a reset; s. */
  time = 0;
  /** How many of the car's steps one input lasts. */
  stepsPerInput = 1;
  private known:
    | { spec: CarSpec; vehicle: Vehicle; description: CarDescription; readers: Readers }
    | undefined;

  constructor(parts: RunningParts) {
    this.parts = parts;
    this.terrain = parts.track ? trackTerrain(parts.track) : hostTerrain(parts);
  }

  get spec(): CarSpec {
    return this.parts.spec;
  }

  get vehicle(): Vehicle {
    return this.parts.vehicle;
  }

  get inputRate(): number {
    return this.spec.step_rate / this.stepsPerInput;
  }

  get description(): CarDescription {
    return this.current().description;
  }

  get channels(): readonly Channel[] {
    return this.current().readers.channels;
  }

  reader(channel: string): () => number {
    return this.current().readers.get(channel);
  }

  private current(): NonNullable<GameCar["known"]> {
    const { spec, vehicle, track } = this.parts;
    if (this.known?.spec !== spec || this.known.vehicle !== vehicle) {
      const described = describeCar(spec);
      const description = { ...described, rides: described.rides || !track };
      this.known = { spec, vehicle, description, readers: new Readers(vehicle, () => this.time) };
    }
    return this.known;
  }
}
