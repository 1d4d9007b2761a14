import { GRAVITY } from "../../constants.ts";
import { WheeledHandling } from "../../handling/wheeled.ts";
import type { Handling } from "../handling.ts";
import type { Vehicle } from "../model.ts";
import type { TireCarSpec } from "./params.ts";

export function tireHandling(spec: TireCarSpec, vehicle: Vehicle<TireCarSpec>, slope: number): Handling {
  const { track_width, cg_height, front_roll_share } = spec.chassis;
  // It cannot roll over, but with its inner wheels unloaded it has no drive.
  const tipping = (0.9 * GRAVITY * track_width) / (2 * cg_height);
  const stance = {
    frontRollShare: front_roll_share,
    lean: 1,
    tipping,
    rolls: false,
    diveRoom: Infinity,
    sway: 0,
  };
  return new WheeledHandling(spec, stance, vehicle.readers(), slope);
}
