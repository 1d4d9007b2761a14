import type { CarValues } from "../schema/values.ts";
import { OPEN_GROUND, type TrackSpec } from "../tracks/track.ts";
import { OUR_CARS, ourFleet } from "./engines/ours.ts";
import { LEVEL } from "./fleet.ts";
import { buildRuntimeAt, type CreateCar, copyShippedRuntime, importCreateCar } from "./history.ts";
import { formatValue, type Row } from "./table.ts";
import { type Job, timeInterleaved, weave } from "./timing.ts";
import { ringRoad, shapeField, shortDrives } from "./worlds.ts";

const RELEASE_1 = "2ca0844";
const MOST_SLOWDOWN = 1.15;

const weaving = (values: CarValues, cars: number) => (create: CreateCar) =>
  weave(ourFleet(values, OPEN_GROUND, create)({ ...LEVEL, cars }));

const driving = (track: TrackSpec) => (create: CreateCar) => shortDrives(track, create);

/** Every step that the other parts time, in the runtime as it ships and in release 1's. */
export async function measureAgainstRelease(): Promise<Row[]> {
  const paths = [buildRuntimeAt(RELEASE_1, ["scripts/runtime.js"], "car.js"), copyShippedRuntime("release")];
  const [then, now] = await Promise.all(paths.map(importCreateCar));
  const cases: Record<string, (create: CreateCar) => Job> = {};
  for (const [name, values] of Object.entries(OUR_CARS)) {
    cases[`${name}, 1 car`] = weaving(values, 1);
    cases[`${name}, 100 cars`] = weaving(values, 100);
  }
  cases["suspension on a walled road"] = driving(ringRoad(1e4, 5e4, true));
  cases["suspension among 1,000 shapes"] = driving(shapeField(1000));
  const jobs = Object.entries(cases).flatMap(([what, jobOf]) => [
    [`${what} then`, jobOf(then)],
    [`${what} now`, jobOf(now)],
  ]);
  const times = timeInterleaved<string>(Object.fromEntries(jobs));
  return Object.keys(cases).map((what) => {
    const ratio = times[`${what} now`] / times[`${what} then`];
    const target = `at most ${MOST_SLOWDOWN}×`;
    return { what, measured: `${formatValue(ratio)}× the time`, target, met: ratio <= MOST_SLOWDOWN };
  });
}
