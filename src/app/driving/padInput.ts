import type { Input } from "../../sim/input.ts";

/** Places in the W3C standard layout. */
export const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  brake: 6,
  throttle: 7,
  back: 8,
  start: 9,
  left: 14,
  right: 15,
};
const DEAD_ZONE = 0.12;

/** Travel past the dead zone, in hundredths, so that a recorded drive stays small. */
export function shapeTravel(travel: number, deadZone = DEAD_ZONE): number {
  const beyond = Math.min(Math.max(Math.abs(travel) - deadZone, 0) / (1 - deadZone), 1);
  return (Math.sign(travel) * Math.round(beyond * 100)) / 100 + 0;
}

export interface Pad {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly value: number }[];
  readonly mapping: string;
}

export function inputOfPad({ axes, buttons, mapping }: Pad): Input {
  const button = (name: keyof typeof BUTTON): number => shapeTravel(buttons[BUTTON[name]]?.value ?? 0, 0.03);
  // Outside the standard layout, the third axis may be a pedal that rests at full travel.
  const rearStick = mapping === "standard" ? (axes[2] ?? 0) : 0;
  return {
    throttle: button("throttle"),
    brake: button("brake"),
    steer: button("left") - button("right") || shapeTravel(-(axes[0] ?? 0)),
    rear_steer: shapeTravel(-rearStick, 0.25),
    handbrake: Math.max(button("a"), button("b")),
  };
}
