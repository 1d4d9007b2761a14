import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCar } from "../../../formats/car/read.ts";
import { Simulation } from "../../../runtime/simulation.ts";
import { resolveCar } from "../../../schema/spec.ts";
import { tierColor } from "../common/tierColor.ts";
import { boostLevel, formatGear, formatSpeed, instrumentsOf } from "./instruments.ts";

const preset = (name) => parseCar(readFileSync(`presets/${name}.toml`, "utf8"));
const shown = (spec) => Object.entries(instrumentsOf(spec)).flatMap(([name, has]) => (has ? name : []));

test.each([
  ["hot-hatch", []],
  ["tabletop", []],
  ["six-wheeler", ["redline"]],
  ["boost-kart", ["boost"]],
  ["hop-kart", ["boost", "nitro"]],
  ["stunt-car", ["nitro"]],
])("%s shows %j besides its speed", (name, instruments) => expect(shown(preset(name))).toEqual(instruments));

test("a kart whose drifts pay nothing has no boost meter", () => {
  expect(shown(resolveCar({ model: "drift", "drift.boost_speed": 0 }))).toEqual([]);
});

test("the boost meter passes each tier's notch as that tier is reached, and then drains what was paid", () => {
  const spec = resolveCar({
    model: "drift",
    "drift.boost_tiers": [
      [1, 4, 1],
      [4, 8, 2],
    ],
  });
  const [car, { boost }] = [new Simulation(spec), instrumentsOf(spec)];
  const after = (seconds, handbrake) => {
    for (let step = 0; step < seconds * spec.step_rate; step++)
      car.step({ throttle: 1, steer: 0.5, handbrake });
    return boostLevel(car, boost);
  };
  expect(boost.tiers).toEqual([0.25, 1]);
  expect(after(3, 0).share).toBe(0);
  expect(after(0.9, 1)).toEqual({ share: expect.closeTo(0.225), color: tierColor(0) });
  expect(after(0.2, 1)).toEqual({ share: expect.closeTo(0.275), color: tierColor(1) });
  // Half of the first tier's 4 m/s is left, on a meter of 8.
  expect(after(0.5, 0).share).toBeCloseTo(0.25, 1);
  expect(after(1, 0).share).toBe(0);
});

test("reverse has a sign and a letter, and a car that is not there has neither", () => {
  expect([-12.4, -0.2, Number.NaN].map(formatSpeed)).toEqual(["−12", "0", "–"]);
  expect([-1, 3, Number.NaN].map(formatGear)).toEqual(["R", "3", "–"]);
});
