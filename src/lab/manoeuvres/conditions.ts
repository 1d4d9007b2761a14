import { clamp } from "../../core/math/functions.ts";
import { kmh } from "../format.ts";
import { type Card, noneApply } from "../reading.ts";
import type { Scaling } from "../scaling.ts";
import type { TestSuite } from "../test-suite.ts";
import { HUNDRED_KMH, IMMOBILE, launch, SLOWEST } from "./straight.ts";

/** Cars of these lengths, from a kart to a van, share one course, m. */
const SHORTEST = 1.5;
const LONGEST = 6;
/** The share of its top speed that a slow car is tested at, which leaves it power to hold that in a turn. */
const CRUISE_SHARE = 0.8;

export const UNSPRUNG = "This model has no springs.";
export const NOT_RIDING = "It does not ride the ground; switch on ride.enabled.";

/** How fast and how large the manoeuvres are for this car. Each changes gradually with the car. */
export interface TestConditions {
  /** 80 km/h, or less for a slow car. */
  readonly speed: number;
  /** The course's scale: below 1 for a toy, above for a lorry. */
  readonly size: number;
  /** Says so, if `speed` is not the standard one. */
  readonly note?: string;
  /** Of a manoeuvre at `speed`. */
  readonly scaling: Scaling;
}

export function conditions(suite: TestSuite): TestConditions {
  const { length } = suite.description;
  const fastest = suite.resultOf(launch).speed;
  const speed = CRUISE_SHARE * fastest;
  const size = length / clamp(length, SHORTEST, LONGEST);
  if (fastest >= HUNDRED_KMH) return { speed, size, scaling: {} };
  return { speed, size, scaling: { speed }, note: `At ${kmh(speed)}, to suit a slow car.` };
}

/** Readings for a car that cannot get going, or undefined for one that can. */
export function ifImmobile<Name extends string>(suite: TestSuite, ...names: Name[]): Card<Name> | undefined {
  return suite.resultOf(launch).speed >= SLOWEST ? undefined : noneApply(names, IMMOBILE);
}

/** Scales a manoeuvre's timing, for a car too large to react within the standard one. */
export const timeScaleOf = ({ size }: TestConditions): number => Math.sqrt(Math.max(size, 1));
