import { stickFor } from "../../../drivers/steer-curve.ts";
import type { Input } from "../../../schema/input.ts";
import type { CarSpec } from "../../../schema/models/index.ts";

/** By `event.code`, so that they sit in the same place on every layout. */
const KEYS = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  crabLeft: ["KeyQ"],
  crabRight: ["KeyE"],
  handbrake: ["Space"],
  strong: ["ShiftLeft", "ShiftRight"],
  gentle: ["KeyC"],
  gearUp: ["KeyT"],
  gearDown: ["KeyG"],
  jump: ["KeyF"],
  nitro: ["KeyN"],
  // Apart from the pedals' keys, so that a throttle held through a jump does not dive the nose.
  noseDown: ["KeyI"],
  noseUp: ["KeyK"],
  rollLeft: ["KeyJ"],
  rollRight: ["KeyL"],
};

export const DRIVING_KEYS = new Set(Object.values(KEYS).flat());

/** The stick that turns the front wheels as far as the rear ones go, so that the car crabs straight. */
function crabStick(spec: CarSpec): number {
  if (!("steering" in spec)) return 1;
  const share = Math.min(spec.steering.rear_max_angle / spec.steering.max_angle, 1) || 1;
  return stickFor(share, spec);
}

export function inputOfKeys(down: ReadonlySet<string>, spec: CarSpec): Input {
  const on = (name: keyof typeof KEYS): number => Number(KEYS[name].some((code) => down.has(code)));
  const crab = on("crabLeft") - on("crabRight");
  return {
    throttle: on("forward"),
    brake: on("back"),
    steer: on("left") - on("right") || crab * crabStick(spec),
    rear_steer: crab,
    handbrake: on("handbrake"),
    drive_scale: (on("strong") ? 5 : 1) * (on("gentle") ? 0.25 : 1),
    jump: on("jump"),
    nitro: on("nitro"),
    air_pitch: on("noseDown") - on("noseUp"),
    air_roll: on("rollRight") - on("rollLeft"),
    shift: on("gearUp") - on("gearDown"),
  };
}
