import { type Channel, WHEELS } from "../channels.ts";
import type { CarDescription } from "../models/model.ts";
import type { ChassisSpec } from "./params.ts";

/** What a model without wheels works out from its acceleration. */
const LOAD_ESTIMATES: readonly Channel[] = [
  "transfer_long",
  "transfer_lat",
  ...WHEELS.map((wheel): Channel => `normal_force_${wheel}`),
];

/** A car without simulated wheels, posed at its centre of mass. Models change what differs. */
export function describeChassis(chassis: ChassisSpec): CarDescription {
  const front = chassis.wheelbase * (1 - chassis.front_weight);
  const rear = -chassis.wheelbase * chassis.front_weight;
  const side = chassis.track_width / 2;
  const wheelRadius = 0.125 * chassis.wheelbase;
  return {
    mass: chassis.mass,
    length: chassis.length,
    width: chassis.width,
    height: chassis.height,
    groundClearance: chassis.ground_clearance,
    center: [(front + rear) / 2, 0],
    originHeight: chassis.cg_height,
    centerOfMass: [0, 0],
    cgHeight: chassis.cg_height,
    wheelbase: chassis.wheelbase,
    trackWidth: chassis.track_width,
    wheelRadius,
    wheelWidth: wheelWidthOf(wheelRadius, chassis.track_width),
    wheelPositions: [
      [front, side],
      [front, -side],
      [rear, side],
      [rear, -side],
    ],
    latticeSize: 0,
    estimates: LOAD_ESTIMATES,
    brakeReverses: false,
    sprung: false,
    dependsOnStepRate: false,
  };
}

export const wheelWidthOf = (radius: number, trackWidth: number): number =>
  Math.min(0.7 * radius, trackWidth / 4);
