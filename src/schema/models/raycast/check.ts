// What makes no vehicle, and the engine's own faults where these values bring them out.
import { square } from "../../../core/math/functions.ts";
import { dot } from "../../../core/math/vector.ts";
import { commonParams } from "../../common.ts";
import { rounded } from "../../digits.ts";
import type { Param } from "../../param.ts";
import { type Finding, finding } from "../model.ts";
import { isPositiveDefinite } from "./inertia.ts";
import type { RaycastSpec } from "./params.ts";
import { pushOf, type RaycastSetup, setupOf, WHEEL_KEYS, type WheelNumber } from "./setup.ts";
import { leverageOf, rollLever, type Stance, stanceOf } from "./stance.ts";

/** A turn or a stop loads a wheel by about this much more than its share at rest. */
const USUAL_TRANSFER = 1.5;
/** Wheels that cancel twice their slip in a step are unstable. With roll, they shiver from this multiple on. */
const MOST_SIDE_GAIN = 1.85;
/** Wheels whose side impulse is this many times too weak no longer steer the car. */
const MOST_WEAKENING = 10;
/** A parked car's speed may swing by this much from step to step before it is worth a word, m/s. */
const UNSEEN_SWING = 0.02;

/** The key that gives one wheel this value: its own, or its axle's. */
function keyFor(spec: RaycastSpec, setup: RaycastSetup, index: number, name: WheelNumber): string {
  const tables: Readonly<Record<string, unknown>> = spec.raycast;
  const key = WHEEL_KEYS[name][setup.engine];
  const own = `wheel_${index + 1}`;
  if (key in Object(tables[own])) return `raycast.${own}.${key}`;
  return `raycast.${setup.wheels[index].isFront ? "front" : "rear"}.${key}`;
}

function layoutErrors(spec: RaycastSpec, setup: RaycastSetup): Finding[] {
  const { wheels } = setup;
  const errors: Finding[] = [];
  if (!wheels.some(({ isFront }) => isFront))
    errors.push(
      finding("error", "raycast.wheel_positions", "must have wheels at two or more places along z"),
    );
  if (![0, 9].includes(spec.raycast.shape.mass_distribution.length))
    errors.push(finding("error", "raycast.shape.mass_distribution", "must have 9 values, or none"));
  else if (!isPositiveDefinite(setup.inertia))
    errors.push(finding("error", "raycast.shape.mass_distribution", "must have xx, yy and zz above 0"));
  for (const [index, { down, axle }] of wheels.entries()) {
    if (dot(down, down) * dot(axle, axle) - square(dot(down, axle)) > 1e-6) continue;
    errors.push(finding("error", `raycast.wheel_${index + 1}`, "needs a direction and an axle that differ"));
  }
  return errors;
}

function springFaults(spec: RaycastSpec, setup: RaycastSetup, { loads, onBelly }: Stance): Finding[] {
  const { wheels, mass, gravity } = setup;
  const share = (mass * gravity) / wheels.length;
  const loadOn = (index: number): number => Math.max(loads[index], onBelly ? share : 0);
  const capped = wheels.findIndex(({ maxForce }, index) => maxForce < USUAL_TRANSFER * loadOn(index));
  const short = wheels.findIndex(
    ({ stiffness, travel }, index) => stiffness * travel * mass < USUAL_TRANSFER * loadOn(index),
  );
  const outcome = onBelly ? "the body lies on the ground" : "the wheel gives way in turns and on landing";
  const severity = onBelly ? "warning" : "note";
  if (capped >= 0) {
    const rest = `caps the spring at ${wheels[capped].maxForce} N, against ${rounded(loadOn(capped), 3)} N at rest, so ${outcome}`;
    return [finding(severity, keyFor(spec, setup, capped, "maxForce"), rest)];
  }
  if (short >= 0) {
    const rest = `is too low for the wheel's travel, and the engine has no bump stop, so ${outcome}`;
    return [finding(severity, keyFor(spec, setup, short, "stiffness"), rest)];
  }
  const rest = `leaves the shape no room under it, so ${outcome}`;
  return onBelly ? [finding("warning", keyFor(spec, setup, 0, "restLength"), rest)] : [];
}

/** An explicit step holds a mode while ω²h² + 2ch stays under 4, for its stiffness ω² and damping c. */
function stepFaults(spec: RaycastSpec, setup: RaycastSetup): Finding[] {
  const { wheels, mass, inertia, stepRate } = setup;
  const modes = [
    wheels.map(() => 1),
    wheels.map(({ mount }) => (mass * square(mount.x)) / inertia.yy),
    wheels.map(({ mount }) => (mass * square(mount.y)) / inertia.xx),
  ];
  for (const weights of modes) {
    let [springs, dampers] = [0, 0];
    for (const [index, wheel] of wheels.entries()) {
      springs += (weights[index] * wheel.stiffness * leverageOf(wheel, setup)) / square(stepRate);
      dampers += (weights[index] * (wheel.compression + wheel.relaxation)) / stepRate;
    }
    if (springs + dampers < 4) continue;
    const key = keyFor(spec, setup, 0, springs > dampers ? "stiffness" : "relaxation");
    return [finding("warning", key, `is too high for ${stepRate} steps a second, so the body shakes`)];
  }
  return [];
}

/** Each wheel cancels its slip as if it were alone. Together they may overshoot. */
function sideFaults(setup: RaycastSetup): Finding[] {
  const { wheels, mass, inertia, pivot, engine } = setup;
  const sum = (term: (x: number) => number): number =>
    wheels.reduce((total, { sideDamping, mount }) => total + sideDamping * term(mount.x), 0);
  const sway = sum(() => 1);
  const yaw = sum((x) => (mass * x * (x - pivot.x)) / inertia.zz);
  const coupling = sum((x) => x - pivot.x) * sum((x) => (mass * x) / inertia.zz);
  if ((sway + yaw) / 2 + Math.sqrt(Math.max(square((sway - yaw) / 2) + coupling, 0)) < MOST_SIDE_GAIN)
    return [];
  const cure = engine === "godot" ? "wheel_roll_influence" : "side_friction_stiffness";
  const key = yaw > sway ? "raycast.inertia.y" : `raycast.front.${cure}`;
  const rest = `is too ${yaw > sway || engine === "godot" ? "low" : "high"} for these wheels, which overcorrect their slip each step, so the car shivers`;
  return [finding("warning", key, rest)];
}

/** Rapier applies the inverse inertia twice in a wheel's side impulse, which then shrinks with the inertia in kg·m². */
function lightBodyFaults({ engine, wheels, mass, inertia }: RaycastSetup, { height }: Stance): Finding[] {
  if (engine !== "rapier") return [];
  const lever = Math.max(...wheels.map(({ mount }) => Math.abs(mount.x)));
  const weakening = 1 + mass * (square(lever / inertia.zz) + square(height / inertia.xx));
  if (weakening < MOST_WEAKENING) return [];
  const rest = `is so low for this size that Rapier makes the wheels' side impulse ${rounded(weakening, 2)} times too weak, so the car slides in every turn; resize it to a greater mass`;
  return [finding("warning", "raycast.mass", rest)];
}

/** In Godot each braked wheel tries to stop the whole car. Past twice its speed, they throw it to and fro. */
function brakeFaults({ raycast }: RaycastSpec, setup: RaycastSetup, { height, loads }: Stance): Finding[] {
  const { wheels, mass, inertia, pivot, engine, stepRate } = setup;
  if (engine !== "godot") return [];
  const depth = height + pivot.z;
  let [cancelled, swing] = [0, 0];
  for (const [index, { mount, frictionSlip }] of wheels.entries()) {
    const assumed = 1 / mass + square(depth) / inertia.yy + square(mount.y - pivot.y) / inertia.zz;
    cancelled += (1 / mass + (depth * height) / inertia.yy) / assumed;
    swing += Math.min(raycast.brake, (2 * frictionSlip * loads[index]) / stepRate) / mass;
  }
  if (cancelled < 2 || swing < UNSEEN_SWING) return [];
  const rest = `shivers the car by ${rounded(swing, 2)} m/s when it is held at rest, since each wheel tries to stop all of it; ease it off there in your script`;
  return [finding("note", "raycast.brake", rest)];
}

function driveFaults(spec: RaycastSpec, setup: RaycastSetup, { height }: Stance): Finding[] {
  const { wheels, engine, driveSign } = setup;
  const faults: Finding[] = [];
  const reversed = wheels.findIndex((wheel) => wheel.driven && driveSign * pushOf(wheel, engine) < 0);
  if (reversed >= 0)
    faults.push(
      finding("warning", `raycast.wheel_${reversed + 1}`, "is turned round, so it drives against the others"),
    );
  if (!wheels.some(({ driven }) => driven))
    faults.push(
      finding("warning", "raycast.rear.use_as_traction", "is off at every wheel, so nothing drives the car"),
    );
  if (!wheels.some(({ steered }) => steered))
    faults.push(
      finding("warning", "raycast.front.use_as_steering", "is off at every wheel, so nothing steers the car"),
    );
  const [{ frictionSlip }] = wheels;
  const halfTrack = Math.max(...wheels.map(({ mount }) => Math.abs(mount.y)));
  const lever = rollLever(setup, height);
  if (frictionSlip * Math.abs(lever) > halfTrack) {
    const rest = `grips for ${frictionSlip} g, so the car rolls over, at ${rounded(halfTrack / Math.abs(lever), 2)} g, before it slides`;
    faults.push(finding("note", keyFor(spec, setup, 0, "frictionSlip"), rest));
  }
  return faults;
}

function unusedKeys(spec: RaycastSpec, { wheels }: RaycastSetup): Finding[] {
  const beyond = Object.keys(spec.raycast)
    .filter((name) => Number(/^wheel_(\d+)$/.exec(name)?.[1]) > wheels.length)
    .map((name) =>
      finding("warning", `raycast.${name}`, `does nothing: the car has ${wheels.length} wheels`),
    );
  const changed = (["air", "nitro"] as const).flatMap((table) => {
    const params: Readonly<Record<string, Param>> = commonParams[table];
    return Object.entries(spec[table])
      .filter(([name, value]) => value !== params[name].default)
      .map(([name]) =>
        finding("warning", `${table}.${name}`, "does nothing: the engine's vehicle has no such thing"),
      );
  });
  return [...beyond, ...changed];
}

export function checkRaycast(spec: RaycastSpec): Finding[] {
  const setup = setupOf(spec);
  const errors = layoutErrors(spec, setup);
  if (errors.length > 0) return errors;
  const stance = stanceOf(setup);
  return [
    ...springFaults(spec, setup, stance),
    ...stepFaults(spec, setup),
    ...sideFaults(setup),
    ...lightBodyFaults(setup, stance),
    ...driveFaults(spec, setup, stance),
    ...brakeFaults(spec, setup, stance),
    ...unusedKeys(spec, setup),
  ];
}
