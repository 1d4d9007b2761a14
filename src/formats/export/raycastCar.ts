// Rapier's and Godot's vehicles both descend from Bullet's raycast car, so they take the same settings.
import { AIR_DENSITY, DEGREE, GRAVITY } from "../../sim/constants.ts";
import type { CarSpec } from "../../sim/models/index.ts";
import { describeCar } from "../../sim/spec.ts";
import { frictionCurve, peakSlip } from "../../sim/tire/law.ts";
import { keysInUse } from "./lost.ts";
import { steadyDrive } from "./steadyDrive.ts";

export type SprungSpec = Extract<CarSpec, { suspension: unknown }>;

/** Positions are metres from the centre of mass. Springs and dampers are per kilogram of the car. */
export interface RaycastWheel {
  forward: number;
  left: number;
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

export interface RaycastCar {
  mass: number;
  inertia: { roll: number; pitch: number; yaw: number };
  box: { length: number; width: number; height: number; forward: number; up: number };
  cgHeight: number;
  radius: number;
  /** N, W, and the speed at which the drive cuts out, m/s. */
  maxForce: number;
  power: number;
  topSpeed: number;
  /** N per (m/s)², and N. */
  drag: number;
  rolling: number;
  /** The share of a force that speeds up the body; the rest would spin up the wheels. */
  bodyShare: number;
  wheels: RaycastWheel[];
}

function wheelAt(
  spec: SprungSpec,
  [forward, left]: readonly [number, number],
  isFront: boolean,
): RaycastWheel {
  const { mass, front_weight, cg_height } = spec.chassis;
  const [spring, tire] = isFront
    ? [spec.suspension.front, spec.tire.front]
    : [spec.suspension.rear, spec.tire.rear];
  const share = (front: number): number => (isFront ? front : 1 - front) / 2;
  const load = mass * GRAVITY * share(front_weight);
  const sag = load / spring.stiffness;
  // These springs have no bump stop, so one that rests on ours needs more room.
  const restLength = Math.max(spring.travel, 1.5 * sag);
  const grip = tire.grip * Math.max(1 - tire.load_sensitivity * (4 * share(front_weight) - 1), 0);
  const [across, along] = tire.law === "pacejka" ? [tire.lat_d, tire.lon_d] : [1, 1];
  return {
    forward,
    left,
    up: spec.wheels.radius + restLength - sag - cg_height,
    restLength,
    stiffness: spring.stiffness / mass,
    compression: spring.damping / mass,
    relaxation: (spring.damping * spring.rebound_scale) / mass,
    maxForce: 20 * load,
    grip: grip * across,
    forwardGrip: grip * along * tire.forward_grip,
    drive: share(spec.drive.front_share),
    brake: spec.brakes.max_force * share(spec.brakes.front_share),
    handbrake: spec.brakes.handbrake_force * share(0),
    steer: isFront ? spec.steering.max_angle * DEGREE : 0,
  };
}

export function raycastCar(spec: SprungSpec): RaycastCar {
  const { chassis, wheels } = spec;
  const { wheelPositions, center, length, width, height, groundClearance } = describeCar(spec);
  const up = (height + groundClearance) / 2 - chassis.cg_height;
  return {
    mass: chassis.mass,
    inertia: { roll: chassis.roll_inertia, pitch: chassis.pitch_inertia, yaw: chassis.yaw_inertia },
    box: { length, width, height: height - groundClearance, forward: center[0], up },
    cgHeight: chassis.cg_height,
    radius: wheels.radius,
    maxForce: spec.drive.max_force,
    ...steadyDrive(spec),
    drag: (AIR_DENSITY * spec.aero.drag_area) / 2,
    rolling: wheels.rolling_resistance * chassis.mass * GRAVITY,
    bodyShare: chassis.mass / (chassis.mass + (4 * wheels.inertia) / (wheels.radius * wheels.radius)),
    wheels: wheelPositions.map((position, index) => wheelAt(spec, position, index < 2)),
  };
}

/** A slip ratio well past any peak. */
const SPINNING = 3;

const NOT_CARRIED =
  /^(input|surfaces|assists|gearbox)\.|\.(body|normal_force|anti_roll|downforce_area|diff_lock|ackermann|speed_falloff|load_sensitivity)$/;

const lostKeys = (spec: SprungSpec): string[] => keysInUse(spec, NOT_CARRIED);

/** The lines that open an export. They hold no text of the user's. */
export function caveats(spec: SprungSpec, engine: string): string[] {
  const lost = lostKeys(spec);
  return [
    `A starting point for ${engine}'s own vehicle, from Gripbench. It will not drive the same.`,
    "What does not carry over:",
    "- the tires' slip curves and wheel spin, and with them the feel of a drift;",
    "- most body roll, so a car that rolls over in Gripbench may only lean here;",
    "- bump stops, rear steering, and round wheels: here each is a ray, and jolts over a kerb;",
    ...(spec.gearbox.ratios.length > 0 ? ["- the gearbox, for which its mean power stands in;"] : []),
    `- handling that holds at any step rate${lost.length > 0 ? ";" : "."}`,
    ...(lost.length > 0 ? ["- these keys of this car:", ...lost.map((key) => `    ${key}`)] : []),
  ];
}

/** Full throttle from rest spins a wheel, which then grips less. */
function losesToWheelspin(spec: SprungSpec): boolean {
  if (spec.assists.traction_control) return false;
  const { mass, front_weight } = spec.chassis;
  return raycastCar(spec).wheels.some(({ drive, forwardGrip }, index) => {
    const [tire, weight] = index < 2 ? [spec.tire.front, front_weight] : [spec.tire.rear, 1 - front_weight];
    const friction = frictionCurve(tire, "forward");
    const spins = drive * spec.drive.max_force > (forwardGrip * mass * GRAVITY * weight) / 2;
    return spins && friction(SPINNING) < 0.95 * friction(peakSlip(tire, "forward"));
  });
}

export function lostWarnings(spec: SprungSpec, engine: string): string[] {
  const lost = lostKeys(spec);
  const spin = `this car spins its wheels at full throttle; ${engine}'s cannot, so it will pull away faster`;
  return [
    ...(lost.length > 0 ? [`${engine}'s vehicle has nothing for ${lost.join(", ")}`] : []),
    ...(losesToWheelspin(spec) ? [spin] : []),
  ];
}

/** Enough digits for engines that compute in 32 bits. */
export const short = (value: number): number => Number(value.toPrecision(7)) + 0;
