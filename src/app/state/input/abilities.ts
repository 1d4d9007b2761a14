import type { CarSpec } from "../../../schema/models/index.ts";
import { isManual } from "../../../worker/live/shifter.ts";
import type { Workbench } from "../store/types.ts";
import { userCars } from "../store/workbench.ts";

/** The inputs that only some cars answer to. */
const EXTRA_INPUTS = ["shift", "jump", "nitro", "air_pitch", "air_roll"] as const;
export type ExtraInput = (typeof EXTRA_INPUTS)[number];

export function answersTo(spec: CarSpec, input: ExtraInput): boolean {
  if (input === "shift") return isManual(spec);
  if (spec.model === "raycast") return false;
  if (input === "nitro")
    return spec.nitro.acceleration > 0 || (spec.nitro.extra_speed > 0 && !("tire" in spec));
  if ("ride" in spec && !spec.ride.enabled) return false;
  return spec.air[input === "jump" ? "jump_speed" : input === "air_pitch" ? "pitch_rate" : "roll_rate"] > 0;
}

/** Those that act on a car that the user drives. */
export const extraInputsOf = (workbench: Workbench): ExtraInput[] =>
  EXTRA_INPUTS.filter((input) => userCars(workbench).some(({ spec }) => answersTo(spec, input)));
