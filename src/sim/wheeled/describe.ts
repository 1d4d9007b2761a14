import { describeChassis, wheelWidthOf } from "../chassis/describe.ts";
import type { CarDescription } from "../models/model.ts";
import type { WheeledSpec } from "./params.ts";

export function describeWheeled({ chassis, wheels }: WheeledSpec): CarDescription {
  return {
    ...describeChassis(chassis),
    wheelRadius: wheels.radius,
    wheelWidth: wheelWidthOf(wheels.radius, chassis.track_width),
    estimates: [],
  };
}
