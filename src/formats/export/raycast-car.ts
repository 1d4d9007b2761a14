// A `suspension` car, approximated by an engine's own vehicle. Cars of the `raycast` model do not come through here.
// Rapier's and Godot's vehicles both descend from Bullet's raycast car, so they take the same settings.

import { type Geometry, wheeledGeometry } from "../../core/body/geometry.ts";
import { AIR_DENSITY, DEGREE, GRAVITY } from "../../core/constants.ts";
import { restingShares, springOfAxle } from "../../core/suspension/resting-loads.ts";
import { driveShareOfAxle, tireOfAxle } from "../../core/wheels/axle-specs.ts";
import { peakSlip } from "../../core/wheels/friction-law.ts";
import { FALLOFF_SPEED } from "../../core/wheels/steering.ts";
import { ONE_RPM } from "../../core/wheels/torque-curve.ts";
import { rounded } from "../../schema/digits.ts";
import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { describeCar } from "../../schema/spec.ts";
import { frictionCurve } from "../../schema/wheeled/friction-curve.ts";
import { measureResponses, type Responses, steerShares } from "./responses.ts";
import { measureTraction, type TractionBand } from "./traction.ts";

/** Positions are metres from the centre of mass. Springs and dampers are per kilogram of the car. */
export interface RaycastWheel {
  forward: number;
  left: number;
  radius: number;
  /** The top of the strut. */
  up: number;
  restLength: number;
  stiffness: number;
  compression: number;
  relaxation: number;
  /** N. The engines' default of 6,000 would drop a heavy car on its belly. */
  maxForce: number;
  grip: number;
  forwardGrip: number;
  /** This wheel's share of the drive; then its full brake and handbrake in N, and full lock in rad. */
  drive: number;
  brake: number;
  handbrake: number;
  steer: number;
}

export interface RaycastCar extends Responses {
  mass: number;
  inertia: { roll: number; pitch: number; yaw: number };
  box: { length: number; width: number; height: number; forward: number; up: number };
  cgHeight: number;
  /** The front wheels'. */
  radius: number;
  /** N and W. */
  maxForce: number;
  power: number;
  /** What the tires and gears let through of those. The last band holds at any higher speed. */
  traction: TractionBand[];
  reverseTraction: TractionBand[];
  /** Seconds to full throttle or brake, to full lock, and back to the centre. */
  pedalTime: number;
  steerTime: number;
  returnTime: number;
  steerCurve: number;
  /** The lock is divided by 1 + this × speed². */
  falloff: number;
  /** A steered wheel's cotangent changes by this for each metre that it is to the right. */
  ackermann: number;
  countersteer: number;
  /** N per (m/s)², and how far ahead of the centre of mass it acts. */
  downforce: number;
  downforceAt: number;
  /** m/s² into the ground while wheels touch, and gravity's scale while none does. */
  stick: number;
  airGravity: number;
  /** m/s² along the nose. */
  nitro: number;
  /** N per (m/s)², and N. */
  drag: number;
  rolling: number;
  /** The share of a force that speeds up the body; the rest would spin up the wheels. */
  bodyShare: number;
  wheels: RaycastWheel[];
}

/** `index` counts the wheels as `geometry` does. */
function wheelAt(spec: SuspensionSpec, geometry: Geometry, index: number): RaycastWheel {
  const { mass, cg_height } = spec.chassis;
  const { brakes } = spec;
  const axle = index >> 1;
  const [spring, tire] = [springOfAxle(spec, axle), tireOfAxle(spec, axle)];
  const { x: forward, y: left } = geometry.wheels[index];
  const radius = geometry.radiusOf(index);
  const count = geometry.wheels.length;
  const brakeShare = (front: number): number => (axle === 0 ? front / 2 : (1 - front) / (count - 2));
  const weightShare = restingShares(spec, geometry)[axle] / 2;
  const load = mass * (GRAVITY + spec.air.stick) * weightShare;
  const sag = load / spring.stiffness;
  // These springs have no bump stop, so one that rests on ours needs more room.
  const restLength = Math.max(spring.travel, 1.5 * sag);
  const grip =
    tire.grip * spec.surfaces.tarmac * Math.max(1 - tire.load_sensitivity * (count * weightShare - 1), 0);
  const [across, along] = (["lateral", "forward"] as const).map((direction) =>
    frictionCurve(tire, direction)(peakSlip(tire, direction)),
  );
  return {
    forward,
    left,
    radius,
    up: radius + restLength - sag - cg_height,
    restLength,
    stiffness: spring.stiffness / mass,
    compression: spring.damping / mass,
    relaxation: (spring.damping * spring.rebound_scale) / mass,
    maxForce: 20 * load,
    grip: grip * across,
    forwardGrip: grip * along,
    drive: driveShareOfAxle(spec, axle) / 2,
    brake: brakes.max_force * brakeShare(brakes.front_share),
    handbrake: brakes.handbrake_force * brakeShare(0),
    steer: spec.steering.max_angle * DEGREE * steerShares(spec)[axle],
  };
}

/** With real torque, these are only bounds: the measured pull of each gear is what drives the car. */
function driveLimits(
  { drive, gearbox }: SuspensionSpec,
  wheels: readonly RaycastWheel[],
): Pick<RaycastCar, "maxForce" | "power"> {
  const torque = gearbox.ratios.length > 0 ? gearbox.peak_torque * drive.efficiency : 0;
  if (torque === 0) return { maxForce: drive.max_force, power: 1000 * drive.power_kw * drive.efficiency };
  const inverseRadius = wheels.reduce((sum, wheel) => sum + wheel.drive / wheel.radius, 0);
  return {
    maxForce: torque * gearbox.ratios[0] * gearbox.final_drive * inverseRadius,
    power: torque * gearbox.redline * ONE_RPM,
  };
}

export function raycastCar(spec: SuspensionSpec): RaycastCar {
  const { chassis, wheels, input, steering, aero } = spec;
  const { center, length, width, height, groundClearance } = describeCar(spec);
  const geometry = wheeledGeometry(spec);
  const raycastWheels = geometry.wheels.map((_, index) => wheelAt(spec, geometry, index));
  const up = (height + groundClearance) / 2 - chassis.cg_height;
  const drag = (AIR_DENSITY * aero.drag_area) / 2;
  const rolling = wheels.rolling_resistance * chassis.mass * (GRAVITY + spec.air.stick);
  const spinningMass = raycastWheels.reduce((sum, { radius }) => sum + wheels.inertia / (radius * radius), 0);
  const bodyShare = chassis.mass / (chassis.mass + spinningMass);
  const resistance = (speed: number): number => (drag * speed * speed + rolling) * bodyShare;
  const traction = measureTraction(spec, resistance, 1);
  const [topSpeed] = traction[traction.length - 1];
  return {
    mass: chassis.mass,
    inertia: { roll: chassis.roll_inertia, pitch: chassis.pitch_inertia, yaw: chassis.yaw_inertia },
    box: { length, width, height: height - groundClearance, forward: center[0], up },
    cgHeight: chassis.cg_height,
    radius: wheels.radius,
    ...driveLimits(spec, raycastWheels),
    traction,
    reverseTraction: measureTraction(spec, resistance, -1),
    ...measureResponses(spec, resistance, Math.max(topSpeed, 1)),
    pedalTime: input.pedal_time,
    steerTime: input.steer_time,
    returnTime: input.return_time,
    steerCurve: input.steer_curve,
    falloff: steering.speed_falloff / (FALLOFF_SPEED * FALLOFF_SPEED),
    ackermann: steering.ackermann / chassis.wheelbase,
    countersteer: spec.assists.countersteer,
    downforce: (AIR_DENSITY * aero.downforce_area) / 2,
    downforceAt: chassis.wheelbase * (aero.front_share - chassis.front_weight),
    stick: spec.air.stick,
    airGravity: spec.air.gravity_scale,
    nitro: spec.nitro.acceleration,
    drag,
    rolling,
    bodyShare,
    wheels: raycastWheels,
  };
}

/** Enough digits for engines that compute in 32 bits. */
export const singlePrecision = (value: number): number => rounded(value, 7) + 0;
