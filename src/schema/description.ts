import type { Geometry } from "../core/body/geometry.ts";
import type { Vector2 } from "../core/math/vector.ts";
import { type Channel, WHEELS } from "./channels.ts";
import type { Point, Triple } from "./param.ts";

/** One wheel of a car whose wheels are not four of one size. */
export interface WheelDescription {
  /** As [forward, left]. */
  position: Point;
  radius: number;
  /** The height of its hub when it hangs free; on a car without springs, at all times. */
  lowest: number;
  /** Which of the pose's wheels it steers and rolls as. */
  turnsAs: number;
}

/** A car as data, for drawing, keys, drivers and exporters. Metres, from the origin of its pose. */
export interface CarDescription {
  mass: number;
  /** The body's box. `height` is the roof's, above the ground at rest. */
  length: number;
  width: number;
  height: number;
  groundClearance: number;
  /** The middle of the body's box, as [forward, left]. */
  center: Point;
  /** How far the pose's origin is above the ground at rest. */
  originHeight: number;
  /** As [forward, left]; [0, 0] unless the pose's origin is elsewhere. */
  centerOfMass: Point;
  cgHeight: number;
  /** How far under the centre of mass side forces act, for a model where that is not at the ground. */
  rollLever?: number;
  /** The body seen from above, counter-clockwise, when the file gives it a shape. */
  outline?: readonly Point[];
  wheelbase: number;
  trackWidth: number;
  wheelRadius: number;
  wheelWidth: number;
  /** As [forward, left], in the order fl, fr, rl, rr, l3, r3…: one for each wheel of the pose. */
  wheelPositions: readonly Point[];
  /** Unless it has just four, of `wheelRadius`: those of the pose, and then any that the pose lacks. */
  allWheels?: readonly WheelDescription[];
  /** Particles a side of a soft body; 0 for a rigid one. */
  latticeSize: number;
  /** The outermost particles of a soft body at rest, in the body's axes. */
  latticeRest?: { min: Triple; max: Triple };
  /** Channels worked out from acceleration, which the model does not simulate. */
  estimates: readonly Channel[];
  /** Holding the brake at a standstill drives backward. Otherwise reverse is negative throttle. */
  brakeReverses: boolean;
  /** Has springs, so it pitches, rolls and can tip over in a turn. */
  sprung: boolean;
  /** Meets the ground as it is, with its hills and walls, and can fly: on springs, or by `[ride]`. */
  rides: boolean;
  /** Its handling changes with `step_rate`. */
  dependsOnStepRate: boolean;
}

/** What a model without wheels works out from its acceleration. */
export const LOAD_ESTIMATES: readonly Channel[] = [
  "transfer_long",
  "transfer_lat",
  ...WHEELS.map((wheel): Channel => `normal_force_${wheel}`),
];

/** Whether a car's wheels are simulated, and not merely drawn. */
export const simulatesWheels = ({ estimates }: CarDescription): boolean =>
  !estimates.includes("normal_force_fl");

export const pointOf = ({ x, y }: Vector2): Point => [x, y];

/** `sagOf` gives how far an axle's springs are compressed at rest. Undefined for four wheels of one size. */
export function describeWheels(
  geometry: Geometry,
  sagOf: (axle: number) => number = () => 0,
): WheelDescription[] | undefined {
  if (geometry.axleCount() === 2 && geometry.radiusOf(2) === geometry.wheelRadius) return undefined;
  return geometry.wheels.map((position, wheel) => ({
    position: pointOf(position),
    radius: geometry.radiusOf(wheel),
    lowest: geometry.radiusOf(wheel) - geometry.cgHeight - sagOf(wheel >> 1),
    turnsAs: wheel,
  }));
}

/** A rigid car without springs. Models change what differs. */
export function describeGeometry(geometry: Geometry, rides: boolean): CarDescription {
  const { mass, length, width, height, groundClearance, cgHeight, wheelbase, trackWidth, wheelRadius } =
    geometry;
  return {
    mass,
    length,
    width,
    height,
    groundClearance,
    center: pointOf(geometry.center),
    originHeight: cgHeight,
    centerOfMass: pointOf(geometry.centerOfMass),
    cgHeight,
    wheelbase,
    trackWidth,
    wheelRadius,
    wheelWidth: geometry.wheelWidth(),
    wheelPositions: geometry.wheels.map(pointOf),
    allWheels: describeWheels(geometry),
    latticeSize: 0,
    estimates: [],
    brakeReverses: false,
    sprung: false,
    rides,
    dependsOnStepRate: false,
  };
}
