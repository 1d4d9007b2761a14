import type { Input } from "./input.ts";
import type { Axes, Pose } from "./pose.ts";
import { Simulation, type Snapshot } from "./simulation.ts";
import type { CarJson } from "./spec.ts";
import type { TrackSpec } from "./world/track.ts";

/** A running car. */
export interface Car {
  /** The names that `read` takes. */
  readonly channels: readonly string[];
  /** One step of 1 / step_rate. */
  step(input?: Input): void;
  /** Takes the whole steps that are due, 0.25 s at most, and returns how many. */
  advance(frameSeconds: number, input?: Input): number;
  /** A channel's value, in SI units with radians. Throws for a name that is not in `channels`. */
  read(channel: string): number;
  /** The body and wheels in the world. After `advance`, it lies between the last two steps. */
  pose(axes?: Axes): Pose;
  /** Uses other values from the next step, keeping pose, velocities and spin. */
  retune(spec: CarJson): void;
  snapshot(): Snapshot;
  /** Returns, bit for bit, to a snapshot of a car of the same spec and package version. */
  restore(snapshot: Snapshot): void;
}

/** A car at the track's start, or at the origin of endless level tarmac. */
export function createCar(spec: CarJson, track?: TrackSpec): Car {
  return new Simulation(spec, track);
}
