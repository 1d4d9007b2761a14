import { afterEach, expect, test, vi } from "vitest";
import { Simulation } from "../../../runtime/simulation.ts";
import { resolveCar } from "../../../schema/spec.ts";
import { live } from "../../state/playback/live.ts";
import { Drive, sampleOf } from "../scene/testing/rows.ts";
import { channelSpec } from "./channelSpec.ts";
import { legendOf } from "./image.ts";
import { DEFAULT_QUANTITIES } from "./quantities.ts";
import { PlotRenderer } from "./renderer.ts";
import { tagsHeight } from "./tags.ts";
import { recentAxis } from "./xAxis.ts";

const [SLIP, IMPULSE, LOAD] = DEFAULT_QUANTITIES;

afterEach(() => vi.restoreAllMocks());

/** Drives each car for a while, and shows it. */
function show(cars, seconds, input) {
  const drives = cars.map((values) => new Drive(new Simulation(resolveCar(values))).go(seconds, input));
  vi.spyOn(live, "car").mockImplementation((id) => {
    const now = sampleOf(drives[id].car);
    return { history: drives[id], now, atPlayhead: now };
  });
  return drives.map(({ car }, at) => {
    const { spec, description } = car;
    return { id: String(at), name: "Car", letter: "ABCD"[at], color: "#56b4e9", spec, description, car };
  });
}

const UNLIKE = [1200, 3].map((mass, at) => ({
  model: "kinematic",
  "chassis.mass": mass,
  step_rate: 60 + 60 * at,
}));
const drawn = (plot) => plot.series.filter(({ earlier }) => !earlier);

test("beside a share of weight stand newtons: a quarter of m·g on each wheel, in a saved picture too", () => {
  const plot = channelSpec(LOAD, show(UNLIKE, 0.1, {}), LOAD.signals[0]);
  expect(legendOf(plot).map(({ name }) => name.split(" · now ")[1])).toEqual([
    expect.stringMatching(/^25(\.0)? % of weight \(2943 N\)$/),
    expect.stringMatching(/^25(\.0)? % of weight \(7\.36 N\)$/),
  ]);
});

test("an impulse a second, in newtons, is the mass times the sideways acceleration at any step rate", () => {
  const cars = show(UNLIKE, 8, { throttle: 0.3, steer: 0.15 });
  for (const [at, { force }] of drawn(channelSpec(IMPULSE, cars, IMPULSE.signals[0])).entries())
    expect(force("now") / (UNLIKE[at]["chassis.mass"] * cars[at].car.read("ay"))).toBeCloseTo(1, 1);
  expect(drawn(channelSpec(LOAD, [cars[0]], LOAD.signals[0]))[0].force).toBeUndefined();
});

test.each([2, 3, 4, 8])(
  "with %d axles, every tag is whole and clear of the others in the lowest plot",
  (axles) => {
    const further = Array.from({ length: axles - 2 }, (_, at) => [
      `axle[${at + 1}].position`,
      0.3 * (at + 1),
    ]);
    const cars = show([{ model: "suspension", ...Object.fromEntries(further) }], 0.05, {});
    for (const [quantity, count] of [
      [LOAD, 2 * axles],
      [SLIP, axles + 1],
    ]) {
      const plot = channelSpec(quantity, cars, quantity.signals[0]);
      const tags = [];
      const fillText = (_text, x, y) => tags.push({ x, y });
      const context = new Proxy({}, { get: (_, name) => (name === "fillText" ? fillText : () => {}) });
      // Axes.tsx keeps 5 px above the area, and 6 px below it.
      const height = tagsHeight(plot);
      const axis = { ...recentAxis(), headOf: () => 0 };
      new PlotRenderer(plot, axis).paint(
        context,
        { x: 42, y: 5, width: 200, height: height - 11 },
        [-8, 8],
        false,
      );
      expect(tags).toHaveLength(count);
      for (const tag of tags) {
        expect(tag.y - 5).toBeGreaterThanOrEqual(0);
        expect(tag.y + 5).toBeLessThanOrEqual(height);
        expect(tags.filter(({ x, y }) => Math.abs(x - tag.x) < 14 && Math.abs(y - tag.y) < 9.9)).toEqual([
          tag,
        ]);
      }
    }
  },
);
