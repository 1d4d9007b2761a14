import { GRAVITY } from "../../constants.ts";
import { WheeledHandling } from "../../handling/wheeled.ts";
import { square } from "../../math/functions.ts";
import type { Handling } from "../handling.ts";
import type { Vehicle } from "../model.ts";
import type { SpringSpec, SuspensionSpec } from "./params.ts";

/** The share of the acceleration that would lift the inner wheels in a steady turn. */
const TIPPING_USE = 0.78;
/** The bump stops catch a body that would lean more than this. */
const MOST_LEAN = 1.4;

export function suspensionHandling(
  spec: SuspensionSpec,
  vehicle: Vehicle<SuspensionSpec>,
  slope: number,
): Handling {
  const { mass, track_width, cg_height, roll_inertia } = spec.chassis;
  const rollStiffness = ({ stiffness, anti_roll }: SpringSpec): number =>
    (stiffness * square(track_width)) / 2 + anti_roll;
  const front = rollStiffness(spec.suspension.front);
  const total = front + rollStiffness(spec.suspension.rear);
  // Leaning moves the weight outward, which leans it further.
  const lean = 1 / Math.max(1 - (mass * GRAVITY * cg_height) / total, 1 / MOST_LEAN);
  const stance = {
    frontRollShare: front / total,
    lean,
    tipping: (TIPPING_USE * GRAVITY * track_width) / (2 * cg_height * lean),
    rolls: true,
    sway: Math.sqrt((roll_inertia + mass * square(cg_height)) / total),
  };
  return new WheeledHandling(spec, stance, vehicle.readers(), slope);
}
