import { describeChassis } from "../../chassis/describe.ts";
import type { Model } from "../model.ts";
import { kinematicHandling } from "./handling.ts";
import { type KinematicSpec, kinematicParams } from "./params.ts";
import { KinematicVehicle } from "./vehicle.ts";

export const kinematicModel: Model<KinematicSpec> = {
  name: "kinematic",
  label: "Kinematic",
  summary: "Micro Machines-like games with no physics engine",
  params: kinematicParams,
  feel: {},
  firstSliders: [
    "kinematic.max_speed",
    "kinematic.acceleration",
    "kinematic.deceleration",
    "kinematic.turn_rate",
    "kinematic.lateral_grip",
    "kinematic.handbrake_grip",
    "kinematic.wheelspin",
  ],
  check: () => [],
  describe: (spec) => ({ ...describeChassis(spec.chassis), brakeReverses: true }),
  create: (spec, world) => new KinematicVehicle(spec, world),
  handling: kinematicHandling,
};
