import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHANNELS } from "../../../schema/channels.ts";
import { describeCar, resolveCar } from "../../../schema/spec.ts";
import { COLUMN } from "../../../worker/live/row.ts";
import { begin, CPU, drive, RING, USER } from "../../../worker/live/testing/drives.ts";
import { TelemetryLog } from "../../state/playback/telemetryLog.ts";
import { AutoRange } from "./autoRange.ts";
import { channelSpec, signalReader } from "./channelSpec.ts";
import { spread } from "./paint.ts";
import { Polyline, rangeOf } from "./polyline.ts";
import { ADDABLE, DEFAULT_QUANTITIES } from "./quantities.ts";
import { decimalsFor, formatTick, formatValue, shownUnit } from "./units.ts";
import { latestPass } from "./xAxis.ts";

const [, IMPULSE, LOAD] = DEFAULT_QUANTITIES;

test("thinning keeps a spike of one step, either way, and keeps the order", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4999 }), fc.constantFrom(-50, 50), (spike, height) => {
      const points = new Polyline();
      points.begin(50);
      for (let x = 0; x < 5000; x++) points.add(x, x === spike ? height : Math.sin(x));
      points.breakLine();
      const kept = [...points.numbers.subarray(0, points.used - 2)];
      const xs = kept.filter((_, at) => at % 2 === 0);
      expect(xs.length).toBeLessThanOrEqual(200);
      expect(xs).toEqual(xs.toSorted((a, b) => a - b));
      expect(kept[2 * xs.indexOf(spike) + 1]).toBe(height);
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe("an axis", () => {
  test.each([
    ["leaves out a spike of one step", 1, [-3, 2]],
    ["takes in a burst that lasts", 30, [-50, 2]],
  ])("%s", (_, steps, range) => {
    const points = new Polyline();
    points.begin(4);
    for (let x = 0; x < 600; x++) points.add(x, x >= 300 && x < 300 + steps ? -50 : 2);
    points.breakLine();
    expect(rangeOf([points])).toEqual(range);
  });

  test("holds still while the data wander inside it", () => {
    const axis = new AutoRange(1, true);
    const range = axis.fit(-3, 7, 0);
    expect(range).toEqual([-8, 8]);
    for (let now = 0; now < 60; now++) expect(axis.fit(0, 6 + 2 * Math.sin(now), now)).toBe(range);
  });

  test("grows at once, and shrinks only after a while", () => {
    const axis = new AutoRange(1, false);
    expect(axis.fit(0, 55, 0)).toEqual([0, 60]);
    expect([1, 3, 6].map((now) => axis.fit(0, 2.5, now)[1])).toEqual([60, 60, 3]);
    expect(axis.fit(-2, 2.5, 7)).toEqual([-3, 3]);
  });
});

test("labels keep apart and inside the plot", () => {
  expect(spread([20, 50, 50, 99, 100], 10, [0, 100])).toEqual([20, 45, 55, 90, 100]);
});

describe("units", () => {
  const HATCH = { mass: 1200, stepRate: 60 };

  test.each([
    ["N", [HATCH, { mass: 2000, stepRate: 30 }], "kN"],
    ["N", [{ mass: 0.045, stepRate: 30 }], "mN"],
    ["N", [HATCH, { mass: 0.045, stepRate: 60 }], "% of weight"],
    ["N·s", [HATCH, HATCH], "N·s"],
    ["N·s", [HATCH, { ...HATCH, stepRate: 30 }], "kN·s per s"],
  ])("%s suit the cars (%#)", (unit, cars, label) => expect(shownUnit(unit, cars).label).toBe(label));

  test("cars 400-fold apart in mass and unlike in rate read alike, as shares of their weight", () => {
    const cars = [
      { model: "kinematic", "chassis.mass": 1200, step_rate: 120 },
      { model: "kinematic", "chassis.mass": 3, step_rate: 40 },
    ];
    const session = begin(cars);
    drive(session, 8, USER, { input: { throttle: 0.3, steer: 0.15 } });
    const scaled = cars.map((car) => ({ mass: car["chassis.mass"], stepRate: car.step_rate }));
    for (const { rows } of TelemetryLog.of(["a", "b"], session.takeUpdate()).cars) {
      const row = rows.length - 1;
      const shown = (quantity, signal) => signalReader(signal, shownUnit(quantity.unit, scaled))(rows, row);
      const inG = rows.at(row, COLUMN.ay) / 9.81;
      expect(inG).toBeGreaterThan(0.1);
      expect(shown(IMPULSE, IMPULSE.signals[0]) / 100 / inG).toBeCloseTo(1, 1);
      const wheels = LOAD.signals.slice(2, 6).map((signal) => shown(LOAD, signal));
      expect(wheels.reduce((sum, load) => sum + load)).toBeCloseTo(100, 6);
      expect(shown(LOAD, LOAD.signals[0])).toBeCloseTo(Math.min(...wheels), 9);
    }
  });

  test.each([
    [-2.4812, "−2.48"],
    [24.812, "24.8"],
    [2481.2, "2481"],
    [9.997, "10.0"],
    [0.248, "0.25"],
    [-0.001, "0.00"],
    [3, "3"],
    [-2.4812e7, "−2.48e7"],
    [Number.NaN, "–"],
  ])("a slip of %d° reads %s", (value, text) => expect(formatValue(value, decimalsFor(5.7))).toBe(text));

  test("every plot keeps three digits at its least reach and two at a tenth of it, for a toy and for a truck", () => {
    for (const quantity of [...DEFAULT_QUANTITIES, ...Object.values(ADDABLE).flat()])
      for (const mass of [0.045, 3, 1200, 40_000]) {
        const floor = quantity.floor * shownUnit(quantity.unit, [{ mass, stepRate: 60 }]).floorScale;
        const digits = (value) =>
          formatValue(Math.SQRT2 * value, decimalsFor(floor)).replace(/^[0.]+|\./g, "").length;
        expect(digits(floor)).toBeGreaterThanOrEqual(3);
        expect(digits(floor / 10)).toBeGreaterThanOrEqual(2);
      }
  });

  test("a large tick is not rounded to its neighbour", () => {
    expect([150_000, 200_000, -0.30000001].map(formatTick)).toEqual(["1.5e5", "2e5", "−0.3"]);
  });
});

test("estimates are dashed and labelled, and simulated loads are not", () => {
  const cars = ["tire", "arcade"].map((model, plotProps) => {
    const spec = resolveCar({ model });
    return {
      id: model,
      name: model,
      letter: "AB"[plotProps],
      color: "#56b4e9",
      spec,
      description: describeCar(spec),
    };
  });
  const plot = channelSpec(LOAD, cars, LOAD.signals[0]);
  expect(plot.series.filter(({ earlier }) => !earlier).map(({ dashed }) => dashed)).toEqual([false, true]);
  expect(plot.caption).toBe("Lightest wheel · B estimated (dashed)");
  expect(channelSpec(LOAD, [cars[0]], LOAD.signals[0]).caption).toBe("");
});

test("every channel can be added", () => {
  const offered = Object.values(ADDABLE).flatMap((group) => group.flatMap(({ signals }) => signals));
  expect(offered.flatMap(({ columns }) => columns)).toEqual(
    expect.arrayContaining(Object.keys(CHANNELS).slice(1)),
  );
});

test("along a lap, each corner is shown once, from the car's latest pass", () => {
  const session = begin([{ model: "kinematic" }], RING);
  drive(session, 40, CPU);
  const report = session.takeUpdate();
  const [{ rows }] = TelemetryLog.of(["a"], report).cars;
  const [first, last] = latestPass(rows, rows.length - 1, report.lapLength);
  const total = (row) => rows.at(row, COLUMN.lap) * report.lapLength + rows.at(row, COLUMN.distance);
  expect(first).toBeGreaterThan(0);
  expect((total(last) - total(first)) / report.lapLength).toBeCloseTo(0.97, 2);
});
