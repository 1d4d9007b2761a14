import { GRAVITY } from "../../constants.ts";
import { square } from "../../math/functions.ts";
import type { Axle } from "../../tire/params.ts";
import { BASE_SUBSTEP_RATE } from "../../wheeled/substeps.ts";
import type { SuspensionSpec } from "./params.ts";

/** The bump stops' natural frequency (rad/s), as stiff as the base substep resolves well. */
const STOP_FREQUENCY = 60;
/** How far past its resting place a stop's push keeps growing, m. It bounds how hard one can throw the car. */
const STOP_DEPTH = 0.02;
/** Springs that need more substeps a second than this are softened to fit. */
export const MOST_SUBSTEP_RATE = 24000;

/** One wheel's spring, damper, bar and stop, in SI units. */
export interface Spring {
  stiffness: number;
  bumpDamping: number;
  reboundDamping: number;
  travel: number;
  /** Force per metre of difference from the axle's other wheel. */
  bar: number;
  /** The share of the other wheel's compression to which the bar lifts an unloaded wheel. */
  barLift: number;
  stopStiffness: number;
  stopDamping: number;
  /** The compression beyond which the elastic force grows no more. */
  deepest: number;
  restLoad: number;
  restCompression: number;
}

export interface Springing {
  front: Spring;
  rear: Spring;
  /** Substeps a second that these need to be stable. */
  substepRate: number;
  softened: boolean;
}

/** Stiffness or damping per unit of inertia, in the worst of heave, roll and pitch. */
function worstMode({ chassis }: SuspensionSpec, front: number, rear: number, rollOnly = 0): number {
  const frontArm = chassis.wheelbase * (1 - chassis.front_weight);
  const rearArm = chassis.wheelbase * chassis.front_weight;
  const heave = (2 * (front + rear)) / chassis.mass;
  const pitch = (2 * (front * square(frontArm) + rear * square(rearArm))) / chassis.pitch_inertia;
  const roll = ((front + rear + rollOnly) * square(chassis.track_width)) / (2 * chassis.roll_inertia);
  // Unequal axles couple heave and pitch, into a mode stiffer than either.
  const coupling = square(2 * (front * frontArm - rear * rearArm)) / (chassis.mass * chassis.pitch_inertia);
  return Math.max(roll, (heave + pitch) / 2 + Math.sqrt(square(heave - pitch) / 4 + coupling));
}

function springOf(spec: SuspensionSpec, axle: Axle, softening: number): Spring {
  const { chassis } = spec;
  const { travel, rebound_scale, ...given } = spec.suspension[axle];
  const stiffness = given.stiffness * square(softening);
  const bar = (given.anti_roll * square(softening)) / square(chassis.track_width);
  const cornerMass = 1 / worstMode(spec, 1, 1);
  const stopStiffness = cornerMass * square(STOP_FREQUENCY);
  const restLoad =
    (chassis.mass * GRAVITY * (axle === "front" ? chassis.front_weight : 1 - chassis.front_weight)) / 2;
  const onStop = Math.max(restLoad - stiffness * travel, 0) / (stiffness + stopStiffness);
  return {
    stiffness,
    bumpDamping: given.damping * softening,
    reboundDamping: given.damping * softening * rebound_scale,
    travel,
    bar,
    barLift: bar / (bar + stiffness),
    stopStiffness,
    stopDamping: cornerMass * STOP_FREQUENCY,
    deepest: travel + 2 * onStop + STOP_DEPTH,
    restLoad,
    restCompression: Math.min(restLoad / stiffness, travel) + onStop,
  };
}

/**
 * The springs are explicit, since implicit ones add damping that the user did not ask for. A damper looks
 * half a substep ahead, or it would raise the ride frequency, and that halves its stable substep.
 */
function stableRate(spec: SuspensionSpec, front: Spring, rear: Spring): number {
  const elastic = ({ stiffness, stopStiffness }: Spring): number => stiffness + stopStiffness;
  const viscous = (spring: Spring): number =>
    2 * Math.max(spring.bumpDamping, spring.reboundDamping) + spring.stopDamping;
  const k = worstMode(spec, elastic(front), elastic(rear), 2 * (front.bar + rear.bar));
  const d = worstMode(spec, viscous(front), viscous(rear));
  return Math.max((d + Math.sqrt(d * d + 2 * k)) / 2, BASE_SUBSTEP_RATE);
}

export function springingOf(spec: SuspensionSpec): Springing {
  const needed = stableRate(spec, springOf(spec, "front", 1), springOf(spec, "rear", 1));
  const softening = Math.min(MOST_SUBSTEP_RATE / needed, 1);
  const front = springOf(spec, "front", softening);
  const rear = springOf(spec, "rear", softening);
  return { front, rear, substepRate: stableRate(spec, front, rear), softened: softening < 1 };
}
