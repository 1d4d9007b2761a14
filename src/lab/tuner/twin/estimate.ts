// A `suspension` car with a raycast vehicle's sizes, springs and forces, by closed forms.

import { GRAVITY } from "../../../core/constants.ts";
import { clamp, square } from "../../../core/math/functions.ts";
import { rounded } from "../../../schema/digits.ts";
import { raycastGeometry } from "../../../schema/models/raycast/describe.ts";
import type { RaycastSpec } from "../../../schema/models/raycast/params.ts";
import { type RaycastSetup, setupOf, type WheelSetup } from "../../../schema/models/raycast/setup.ts";
import { leverageOf, rollLever, type Stance, stanceOf } from "../../../schema/models/raycast/stance.ts";
import { suspensionModel } from "../../../schema/models/suspension/model.ts";
import { isNumberParam, type ParamValue } from "../../../schema/param.ts";
import { paramAt } from "../../../schema/resolve.ts";
import { type CarValues, valuesOf } from "../../../schema/values.ts";
import { sum } from "../../series.ts";

type Values = Record<string, ParamValue>;

/** More grip than this would need a centre of mass on the ground. */
const MOST_GRIP = 3;
/** The share of what would roll the car over that its grip may reach. */
const ROLLOVER_USE = 0.7;
/** The engine's force never fades, so the power gives all of it up to this speed; m/s. */
const FASTEST = 80;
/** A raycast wheel hardly slips before it slides; °. */
const PEAK_SLIP_ANGLE = 4;
/** The bars add at most this many times the springs' stiffness in roll. */
const MOST_BAR = 3;

/** Two springs stand in for all of an axle's. `barShare` is of their stiffness in roll. */
function axleValues(setup: RaycastSetup, stance: Stance, isFront: boolean, barShare: number): Values {
  const axle = isFront ? "front" : "rear";
  const wheels = setup.wheels.filter((wheel) => wheel.isFront === isFront);
  const perSpring = (term: (wheel: WheelSetup) => number): number => (setup.mass * sum(wheels.map(term))) / 2;
  const stiffness = perSpring((wheel) => wheel.stiffness * leverageOf(wheel, setup));
  const damping = perSpring(({ compression }) => compression);
  const sag =
    sum(stance.loads.filter((_, index) => setup.wheels[index].isFront === isFront)) / (2 * stiffness) || 0;
  const room =
    Math.min(wheels[0].travel, wheels[0].restLength + wheels[0].radius) / leverageOf(wheels[0], setup);
  return {
    [`suspension.${axle}.stiffness`]: stiffness,
    [`suspension.${axle}.damping`]: damping,
    [`suspension.${axle}.rebound_scale`]:
      damping > 0 ? perSpring(({ relaxation }) => relaxation) / damping : 1,
    [`suspension.${axle}.travel`]: Math.max(room || 0, 2 * sag),
    [`suspension.${axle}.anti_roll`]:
      2 * barShare * perSpring((wheel) => wheel.stiffness * leverageOf(wheel, setup) * square(wheel.mount.y)),
  };
}

function forceValues(
  { raycast }: RaycastSpec,
  { wheels, stepRate, linearDamping, mass }: RaycastSetup,
): Values {
  const driven = wheels.filter((wheel) => wheel.driven);
  const fronts = wheels.filter(({ isFront }) => isFront).length;
  const force = raycast.engine_force * driven.length;
  return {
    "drive.max_force": force,
    "drive.power_kw": (force * Math.min(force / (mass * linearDamping) || FASTEST, FASTEST)) / 1000,
    "drive.front_share": driven.filter(({ isFront }) => isFront).length / (driven.length || 1),
    "brakes.max_force": raycast.brake * stepRate * wheels.length,
    "brakes.front_share": fronts / wheels.length,
    "brakes.handbrake_force": raycast.handbrake * stepRate * (wheels.length - fronts),
    "steering.max_angle": raycast.steer_angle,
    // Its wheels never spin or lock.
    "assists.abs": true,
    "assists.traction_control": true,
  };
}

/** The car's ramps and surfaces, with the engine's damping as a drag on every surface, which acts the same. */
function sharedValues(spec: RaycastSpec, { linearDamping }: RaycastSetup): Values {
  const shared = Object.entries(valuesOf(spec)).filter(([key]) =>
    /^(input|surfaces?(_\w+)?|targets)\./.test(key),
  );
  return Object.fromEntries(
    shared.map(([key, value]) => [
      key,
      key.startsWith("surface_drag.") ? Number(value) + linearDamping : value,
    ]),
  );
}

function withinLimits(values: Values): CarValues {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const param = paramAt(suspensionModel, key);
      return [key, param && isNumberParam(param) ? clamp(rounded(Number(value), 4), ...param.limits) : value];
    }),
  );
}

/** The most that it corners at, in g, and so the grip that a car on our tires needs. */
export function usableGrip(setup: RaycastSetup, isFront: boolean): number {
  const slips = setup.wheels
    .filter((wheel) => wheel.isFront === isFront)
    .map(({ frictionSlip }) => frictionSlip);
  return Math.min((sum(slips) / slips.length) * (setup.gravity / GRAVITY), MOST_GRIP);
}

export function estimateSuspension(spec: RaycastSpec): CarValues {
  const setup = setupOf(spec);
  const stance = stanceOf(setup);
  const geometry = raycastGeometry(setup, stance);
  const grips = [usableGrip(setup, true), usableGrip(setup, false)];
  // Its side forces act near the centre of mass, so it stays on its wheels where a real car of its height would not.
  const cgHeight = Math.min(
    geometry.cgHeight,
    (ROLLOVER_USE * geometry.trackWidth) / (2 * Math.max(...grips)),
  );
  const barShare = clamp(cgHeight / Math.abs(rollLever(setup, stance.height)) - 1 || 0, 0, MOST_BAR);
  const rearLoad = sum(stance.loads.filter((_, index) => !setup.wheels[index].isFront));
  const tires = ["front", "rear"].flatMap((axle, index) => [
    [`tire.${axle}.grip`, grips[index]],
    [`tire.${axle}.forward_grip`, 2],
    [`tire.${axle}.peak_slip_angle`, PEAK_SLIP_ANGLE],
  ]);
  return withinLimits({
    model: "suspension",
    step_rate: spec.step_rate,
    "chassis.mass": setup.mass,
    "chassis.wheelbase": geometry.wheelbase,
    "chassis.track_width": geometry.trackWidth,
    "chassis.front_weight": 1 - rearLoad / sum(stance.loads) || 0.5,
    "chassis.cg_height": cgHeight,
    "chassis.ground_clearance": Math.max(geometry.groundClearance, geometry.wheelRadius / 2),
    "chassis.length": geometry.length,
    "chassis.width": geometry.width,
    "chassis.height": geometry.height,
    "chassis.roll_inertia": setup.inertia.xx,
    "chassis.pitch_inertia": setup.inertia.yy,
    "chassis.yaw_inertia": setup.inertia.zz,
    "wheels.radius": geometry.wheelRadius,
    // Its wheels weigh nothing. These add a hundredth to the mass that the engine pulls.
    "wheels.inertia": (setup.mass * square(geometry.wheelRadius)) / 400,
    "air.gravity_scale": setup.gravity / GRAVITY,
    ...Object.fromEntries(tires),
    ...axleValues(setup, stance, true, barShare),
    ...axleValues(setup, stance, false, barShare),
    ...forceValues(spec, setup),
    ...sharedValues(spec, setup),
  });
}
