import { DEGREE } from "../../core/constants.ts";
import { resolveCar } from "../../schema/spec.ts";
import type { CarValues } from "../../schema/values.ts";
import { OPEN_GROUND, type TrackSpec } from "../../tracks/track.ts";
import type { FleetOptions, RewindingFleet } from "../fleet.ts";
import { createCar } from "../shipped.ts";

export const OUR_CARS = {
  arcade: { model: "arcade" },
  kinematic: { model: "kinematic" },
  drift: { model: "drift" },
  tire: { model: "tire" },
  suspension: { model: "suspension" },
  lattice: { model: "suspension", "chassis.body": "lattice" },
} satisfies Record<string, CarValues>;

/** Through the public `createCar` and `step`, as a game would. */
export function ourFleet(
  values: CarValues,
  track: TrackSpec = OPEN_GROUND,
  create: typeof createCar = createCar,
): (options: FleetOptions) => RewindingFleet {
  return ({ cars, stepRate, frontWeight, sideSlope, speed }) => {
    const spec = resolveCar({ step_rate: stepRate, "chassis.front_weight": frontWeight, ...values });
    const heading = sideSlope === 0 ? track.start.heading : -90;
    const ground = { ...track, slope: sideSlope / DEGREE, start: { ...track.start, speed, heading } };
    const fleet = Array.from({ length: cars }, () => create(spec, ground));
    const start = fleet[0].snapshot();
    const input = { throttle: 0.5, steer: 0.5, brake: 0.5 };
    return {
      step(throttle, steer, brake) {
        input.throttle = throttle;
        input.steer = steer;
        input.brake = brake;
        for (let index = 0; index < cars; index++) fleet[index].step(input);
      },
      rewind() {
        for (const car of fleet) car.restore(start);
      },
      position: () => [fleet[0].read("x"), fleet[0].read("y")],
    };
  };
}
