import { describe, expect, test } from "vitest";
import { describeCar, resolveCar } from "../../schema/spec.ts";
import { measureCar } from "../card.ts";
import { searchValue } from "../reading.ts";
import { bothAxles, metricOf, PRESETS, readingOf } from "../testing/cars.ts";
import { Adviser } from "./advise.ts";
import { COMPLAINT_NAMES, COMPLAINTS } from "./complaints.ts";
import { sideEffects } from "./side-effects.ts";

/** One for each preset, since it keeps the cars that it has driven. */
const ADVISERS = new Map(Object.values(PRESETS).map((values) => [values, new Adviser(values)]));
const adviserOf = (values) => ADVISERS.get(values);

describe.each(Object.entries(PRESETS))("the %s", (_, values) => {
  const adviser = adviserOf(values);
  const { sprung } = describeCar(resolveCar(values));

  test.each(COMPLAINT_NAMES)("is less %s after the first suggestion", (complaint) => {
    const { metric, better } = COMPLAINTS[complaint];
    const { applies, summary, suggestions } = adviser.advise(complaint, 1);
    expect(summary).toMatch(/^(?!.*(NaN|undefined)).{20,}/);
    if (!sprung && ["rolls_over", "bouncy", "bounces_on_landing"].includes(complaint)) {
      expect([applies, suggestions]).toEqual([false, []]);
      return;
    }
    const before = readingOf(values, metric);
    // A kart that grips never slides unasked, so it cannot spin out.
    // Nor does a car that lands level or tail first nose over.
    if (
      (complaint === "spins_out" && before.value < 0.1) ||
      (complaint === "noses_over" && before.value < 1)
    ) {
      expect(applies).toBe(false);
      return;
    }
    const after = readingOf({ ...values, ...suggestions[0].changes }, metric);
    expect(better * searchValue(after)).toBeGreaterThan(better * searchValue(before));
    expect(suggestions[0].after).toEqual(after);
  });
});

const keysOf = (values, complaint) =>
  (adviserOf(values) ?? new Adviser(values))
    .advise(complaint)
    .suggestions.flatMap(({ changes }) => Object.keys(changes));

test("the ranking is this car's: power for a weak car, grip for one that spins its wheels", () => {
  expect(keysOf({ model: "tire", "drive.power_kw": 15, "aero.drag_area": 0.7 }, "sluggish")).toContain(
    "drive.power_kw",
  );
  const spinning = keysOf(
    { model: "tire", "drive.power_kw": 500, ...bothAxles("tire", { grip: 0.5 }) },
    "sluggish",
  );
  expect(spinning).toContain("tire.rear.grip");
  expect(spinning).not.toContain("drive.power_kw");
});

test("the tippy van is told why it rolls, and its first suggestion cures it", () => {
  const van = PRESETS["tippy-van"];
  const { summary, evidence, suggestions } = adviserOf(van).advise("rolls_over");
  expect(evidence.rollover_margin.value).toBe(0);
  expect(summary).toContain(`${van["chassis.cg_height"]} m high`);
  expect(suggestions).toHaveLength(3);
  const cured = { ...van, ...suggestions[0].changes };
  expect(metricOf(cured, "rollover_margin")).toBeGreaterThan(0.1);
  expect(suggestions[0].sideEffects.length).toBeGreaterThan(0);
  for (const { metric, from, to } of suggestions[0].sideEffects) {
    expect([from, to]).toEqual([metricOf(van, metric), metricOf(cured, metric)]);
  }
});

test("a car that noses over is first told how to land level, and not tail first", () => {
  const { suggestions } = adviserOf(PRESETS["rally-car"]).advise("noses_over");
  expect(Math.abs(suggestions[0].after.value)).toBeLessThan(3);
});

test("no two suggestions move the same key", () => {
  const keys = keysOf(PRESETS["steady-van"], "bouncy");
  expect(keys).toEqual([...new Set(keys)]);
});

test("a slower car is not passed off as one that turns tighter", () => {
  expect(keysOf({ model: "drift", "drift.max_speed": 20 }, "pushes_wide")).not.toContain("drift.max_speed");
});

test("a kart that turns at once does not float, and is pointed to the angle that holds a drift", () => {
  const kart = { model: "drift", "drift.grip_catch_up": 480 };
  expect(new Adviser(kart).advise("floaty")).toMatchObject({
    applies: false,
    summary: expect.stringMatching(/does not float.*Hold angle/),
  });
  expect(new Adviser({ ...kart, "drift.hold_angle": 25 }).advise("spins_out").summary).not.toContain(
    "Hold angle",
  );
});

test("a soft body's advice is measured on that body: more grip rolls the jelly truck over", () => {
  const truck = PRESETS["jelly-truck"];
  const [{ key, changes, after, sideEffects: effects }] = adviserOf(truck).advise(
    "pushes_wide",
    1,
  ).suggestions;
  const applied = { ...truck, ...changes };
  expect([key, after]).toEqual(["grip", readingOf(applied, "corner_radius")]);
  expect(effects[0]).toMatchObject({
    metric: "rollover_margin",
    from: expect.closeTo(0.13, 2),
    mishap: "rolls over",
  });
  for (const { metric, from, to } of effects)
    expect([from, to]).toEqual([metricOf(truck, metric), metricOf(applied, metric)]);
});

test("a side effect says so when the change also slows its test", () => {
  const [before, after] = [20, 15].map((speed) =>
    measureCar(resolveCar({ model: "kinematic", "kinematic.max_speed": speed }), ["braking_distance"]),
  );
  expect(sideEffects(before, after)).toMatchObject([
    { metric: "braking_distance", retested: "now at 54 km/h" },
  ]);
});

test("a large loss is listed even behind three larger changes of character", () => {
  const card = (top_speed, character) => ({
    top_speed: { value: top_speed },
    understeer: { value: character },
    roll_gradient: { value: character },
    ride_frequency: { value: character },
  });
  const listed = (speed) => sideEffects(card(50, 1), card(speed, 20)).map(({ metric }) => metric);
  expect(listed(35)).toContain("top_speed");
  expect(listed(47)).not.toContain("top_speed");
});
