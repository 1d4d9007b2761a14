import type { CarValues } from "../schema/values.ts";
import { OPEN_GROUND } from "../tracks/track.ts";
import { OUR_CARS, ourFleet } from "./engines/ours.ts";
import { LEVEL } from "./fleet.ts";
import { buildRuntimeAt, type CreateCar, copyShippedRuntime, importCreateCar } from "./history.ts";
import { formatValue, type Row } from "./table.ts";
import { timeInterleaved, weave } from "./timing.ts";

/** A commit whose core has no alignment, links, tire flex or limited-slip differential. */
const WITHOUT_SET_UP = "0a3f3e5";
const BUILD = ["node_modules/rolldown/bin/cli.mjs", "-c", "src/runtime/rolldown.config.js"];
const CARS = 8;

const BOTH_AXLES = {
  "alignment.AXLE.toe": 0.1,
  "alignment.AXLE.camber": -1,
  "tire.AXLE.camber_stiffness": 1,
  "tire.AXLE.relaxation_length": 0.4,
  "suspension.AXLE.roll_center": 0.08,
  "suspension.AXLE.anti_pitch": 0.3,
  "suspension.AXLE.camber_gain": -20,
  "suspension.AXLE.bump_steer": 2,
};

/** The older car has a gearbox too, so that the ratio is of what is new. */
const GEARED: CarValues = { "gearbox.ratios": [3, 2, 1.4, 1], "gearbox.engine_braking": 0.1 };

const ALL_OF_IT: CarValues = {
  ...GEARED,
  ...Object.fromEntries(
    Object.entries(BOTH_AXLES).flatMap(([key, value]) =>
      ["front", "rear"].map((axle) => [key.replace("AXLE", axle), value]),
    ),
  ),
  "gearbox.peak_torque": 200,
  "gearbox.manual": true,
  "drive.efficiency": 0.9,
  "drive.diff_preload": 200,
  "drive.diff_power": 0.3,
  "drive.diff_coast": 0.2,
  "wheels.rear_radius": 0.34,
  "chassis.rear_track_width": 1.55,
};

/** Plain cars come first, before V8 has seen the other branches, as in a game that has only those. */
const CASES: readonly { what: string; before: CarValues; now: CarValues; most: number }[] = [
  { what: "none of it", before: {}, now: {}, most: 1.05 },
  { what: "all of it", before: GEARED, now: ALL_OF_IT, most: 1.4 },
  {
    what: "all of it, and six wheels",
    before: GEARED,
    now: { ...ALL_OF_IT, "axle[1].position": -1, "chassis.mass": 1800 },
    most: 1.4 * 1.5,
  },
];

/** What the set-up sheet's keys cost a step, against a core that has none of them. */
export async function measureSetUp(): Promise<Row[]> {
  const paths = [buildRuntimeAt(WITHOUT_SET_UP, BUILD, "index.js"), copyShippedRuntime("set-up")];
  const [older, newer] = await Promise.all(paths.map(importCreateCar));
  return CASES.flatMap(({ what, before, now, most }) =>
    (["tire", "suspension"] as const).flatMap((model): Row[] => {
      if (model === "tire" && "axle[1].position" in now) return [];
      const weaving = (values: CarValues, create: CreateCar): ReturnType<typeof weave> =>
        weave(ourFleet({ ...OUR_CARS[model], ...values }, OPEN_GROUND, create)({ ...LEVEL, cars: CARS }));
      const times = timeInterleaved({ before: weaving(before, older), after: weaving(now, newer) });
      const ratio = times.after / times.before;
      const measured = `${formatValue(ratio)}× the time`;
      return [
        {
          what: `${model}, with ${what}`,
          measured,
          target: `at most ${formatValue(most)}×`,
          met: ratio <= most,
        },
      ];
    }),
  );
}
