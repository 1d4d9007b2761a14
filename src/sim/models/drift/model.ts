import { describeChassis } from "../../chassis/describe.ts";
import type { Model } from "../model.ts";
import { driftHandling } from "./handling.ts";
import { type DriftSpec, driftParams } from "./params.ts";
import { DriftVehicle } from "./vehicle.ts";

export const driftModel: Model<DriftSpec> = {
  name: "drift",
  label: "Drift",
  summary: "Kart games with a drift button and a boost",
  params: driftParams,
  feel: {},
  firstSliders: [
    "drift.max_speed",
    "drift.acceleration",
    "drift.turn_rate",
    "input.steer_time",
    "drift.grip_catch_up",
    "drift.drift_catch_up",
    "drift.hold_angle",
    "drift.boost_speed",
  ],
  check: () => [],
  describe: (spec) => describeChassis(spec.chassis),
  create: (spec, world) => new DriftVehicle(spec, world),
  handling: driftHandling,
};
