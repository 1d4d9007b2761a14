import { expect, test } from "vitest";
import { lapTime } from "../../drivers/testing/lap-time.ts";
import { resolveCar } from "../../schema/spec.ts";
import { type CarValues, readerOf } from "../../schema/values.ts";
import { OPEN_GROUND } from "../../tracks/track.ts";
import { errorOf, PRESETS } from "../testing/cars.ts";
import type { Evaluator } from "./evaluator.ts";
import { localEvaluator } from "./local-evaluator.ts";
import { balanceRoster, type Entrant } from "./roster.ts";
import { CLUB_LOOP } from "./testing/drives.ts";
import { refusingEvaluator } from "./testing/evaluators.ts";

const KART = PRESETS["rookie-kart"];

async function balance(...entrants: Entrant[]) {
  const roster = await balanceRoster(entrants, CLUB_LOOP, { evaluator: localEvaluator(CLUB_LOOP) });
  const cars = entrants.map(({ values }, index): CarValues => ({ ...values, ...roster.cars[index].changes }));
  const laps = cars.map((values) => ({ time: Number.NaN, ...lapTime(resolveCar(values), CLUB_LOOP) }).time);
  return { roster, cars, spread: Math.max(...laps) / Math.min(...laps) - 1 };
}

test("three models come within 1%, and each keeps its own targets", async () => {
  const { roster, cars, spread } = await balance(
    {
      values: { ...PRESETS["hot-hatch"], "targets.zero_to_100": 5 },
      free: ["grip", "drive.power_kw", "drive.max_force"],
    },
    {
      values: { ...KART, "targets.top_speed": 24 },
      free: ["drift.max_speed", "drift.acceleration", "drift.turn_rate"],
    },
    { values: PRESETS["pocket-racer"], free: ["carparams.max_forward_speed"] },
  );
  expect(spread).toBeLessThan(0.01);
  expect(roster).toMatchObject({ fair: true, spread });
  expect(errorOf(cars[0], "zero_to_100", 5)).toBeLessThan(0.02);
  expect(errorOf(cars[1], "top_speed", 24)).toBeLessThan(0.02);
});

test("a car that its own target holds still sets the pace", async () => {
  const free = ["drift.max_speed"];
  const { cars, spread } = await balance(
    { values: { ...KART, "drift.max_speed": 15, "targets.top_speed": 15 }, free },
    { values: KART, free },
  );
  expect(spread).toBeLessThan(0.01);
  expect(errorOf(cars[0], "top_speed", 15)).toBeLessThan(0.02);
});

test("a fair roster is left alone", async () => {
  const { roster } = await balance({ values: KART, free: ["drift.max_speed"] }, { values: KART, free: [] });
  expect(roster.cars.map(({ changes }) => changes)).toEqual([{}, {}]);
  expect(roster.fair).toBe(true);
});

test("where own targets forbid it, they are kept and the lap time gives way", async () => {
  const held = (speed: number) => ({
    values: { ...KART, "drift.max_speed": speed, "targets.top_speed": speed },
    free: ["drift.max_speed"],
  });
  const { roster, cars } = await balance(held(15), held(20));
  expect(roster.fair).toBe(false);
  expect(errorOf(cars[0], "top_speed", 15)).toBeLessThan(0.02);
  expect(errorOf(cars[1], "top_speed", 20)).toBeLessThan(0.02);
  expect(roster.cars[0].verdicts.at(-1)).toMatchObject({
    name: "lap_time",
    met: false,
    missReason: expect.stringContaining("costs top_speed"),
  });
});

test("a track with no course is refused before a car is driven", async () => {
  const entrant = { values: KART, free: [] };
  await expect(
    balanceRoster([entrant, entrant], OPEN_GROUND, { evaluator: refusingEvaluator }),
  ).rejects.toThrow("no road or waypoints");
});

/** Cars that take 10 s, and then 600 m at their top speed. */
const sprinters: Evaluator = {
  ...refusingEvaluator,
  async measure(spec) {
    return { lap_time: { value: 10 + 600 / readerOf(spec).number("drift.max_speed") } };
  },
};

const missReasonsOf = async (...entrants: Entrant[]) =>
  (await balanceRoster(entrants, CLUB_LOOP, { evaluator: sprinters })).cars.map(({ verdicts }) =>
    verdicts.flatMap(({ missReason }) => missReason ?? []).join(" "),
  );

test("a roster that ends further apart than it began explains that by the keys that are free", async () => {
  const reasons = await missReasonsOf(
    { values: { ...KART, "drift.max_speed": 21, "targets.lap_time": 5 }, free: ["drift.max_speed"] },
    { values: { ...KART, "drift.max_speed": 20 }, free: ["drift.turn_rate"] },
  );
  expect(reasons).toEqual([
    expect.stringContaining("drift.max_speed"),
    expect.stringContaining("It does not depend on drift.turn_rate"),
  ]);
  expect(reasons.join()).not.toContain("None of its keys is free");
});

test("the car that sets the pace is not blamed for one that cannot keep up", async () => {
  expect(
    await missReasonsOf(
      { values: { ...KART, "drift.max_speed": 20 }, free: [] },
      { values: { ...KART, "drift.max_speed": 12 }, free: ["drift.turn_rate"] },
    ),
  ).toEqual(["", "It does not depend on drift.turn_rate. Freeing drift.max_speed would help most."]);
});
