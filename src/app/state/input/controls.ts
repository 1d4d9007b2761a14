import { INPUT_NAMES, type Input, NEUTRAL_INPUT } from "../../../schema/input.ts";
import type { Playback } from "../playback/playback.ts";

/** Where two work the same input, the later one wins: a key is pressed on purpose, and a stick may drift. */
const held: Record<"gamepad" | "touch" | "keys", Input> = { gamepad: {}, touch: {}, keys: {} };

/** These do nothing to a car that the CPU drives along the ground, so they do not take the wheel from it. */
const PASSIVE: readonly (keyof Input)[] = ["drive_scale", "air_pitch", "air_roll"];

const activeInputs = (input: Input): (keyof Input)[] =>
  INPUT_NAMES.filter((name) => (input[name] ?? NEUTRAL_INPUT[name]) !== NEUTRAL_INPUT[name]);

/** Tells what one device holds now. Pressing a pedal or steering takes the wheel; letting go does not. */
export function setHeld(playback: Playback, device: keyof typeof held, input: Input): void {
  const before = activeInputs(held[device]);
  held[device] = input;
  if (activeInputs(input).some((name) => !PASSIVE.includes(name) && !before.includes(name)))
    playback.takeWheel();
  const all = Object.values(held).flatMap((each) => activeInputs(each).map((name) => [name, each[name]]));
  playback.hold(Object.fromEntries(all));
}
