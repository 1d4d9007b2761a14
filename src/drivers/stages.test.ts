import { describe, expect, test } from "vitest";
import { PRESETS, presetValues } from "../core/testing/rig.ts";
import { resolveCar } from "../schema/spec.ts";
import { courseOf } from "./course-of.ts";
import { lapTime } from "./testing/lap-time.ts";
import { figureOfEight, randomRoad, riding, roadTrack } from "./testing/roads.ts";
import { finish, startRun } from "./testing/runs.ts";

const straight = (options) => roadTrack((share) => [300 * share, 0], { count: 2, closed: false, ...options });
const startingAt = (track, position, heading) => ({ ...track, start: { ...track.start, position, heading } });

describe("a stage", () => {
  test("of two points takes √(2 s ÷ a) at a steady acceleration, however many laps are asked for", () => {
    const car = {
      model: "kinematic",
      "kinematic.acceleration": 2,
      "kinematic.max_speed": 90,
      "kinematic.braking": 30,
    };
    const run = finish(startRun(car, straight(), "racing", 3));
    expect(run.times).toHaveLength(1);
    expect(run.times[0] / Math.sqrt(300)).toBeCloseTo(1, 1);
    expect(Math.abs(run.car.read("x") - 300)).toBeLessThan(1);
    expect(lapTime(resolveCar(car), straight())).toEqual({ time: run.times[0] });
  });

  test.each(PRESETS)("is followed by the %s stopping on the run-off, and standing there", (name) => {
    const track = roadTrack((share) => [300 * share, 0, -25 * share], {
      count: 4,
      closed: false,
      ground: false,
    });
    const run = startRun(riding(presetValues(name)), track, "racing", Infinity);
    while (run.progress.timeSinceFinish < 9 && !run.done) run.step();
    const x = run.car.read("x");
    while (run.progress.timeSinceFinish < 12 && !run.done) run.step();
    expect([run.failure, run.falls, run.times.length, run.progress.offCourse]).toEqual([
      undefined,
      0,
      1,
      false,
    ]);
    expect(x).toBeGreaterThan(300);
    // The arcade model has all its force or none, so it trembles about a standstill.
    expect(Math.abs(run.car.read("x") - x)).toBeLessThan(run.car.spec.model === "arcade" ? 0.3 : 0.01);
  });

  test.each([
    ["backward from its last point, by a car that faces that way", [300, 0], 180, 0],
    ["forward from its first, by a car that faces away", [5, 0], 180, 300],
    ["from behind its first point", [-15, 0], 0, 300],
  ])("is driven %s", (_, position, heading, end) => {
    const run = finish(startRun({ model: "drift" }, startingAt(straight(), position, heading)));
    expect(run.failure).toBeUndefined();
    expect(Math.abs(run.car.read("x") - end)).toBeLessThan(1);
  });

  test("that ends where it began is driven all the way round", () => {
    const circle = (share) => [60 * Math.sin(2 * Math.PI * share), 60 - 60 * Math.cos(2 * Math.PI * share)];
    const track = roadTrack(circle, { closed: false });
    const run = finish(startRun({ model: "drift" }, startingAt(track, [-2, 0], 0)));
    expect(run.times[0]).toBeGreaterThan((2 * Math.PI * 55) / 25);
  });

  test("has the length of its points, and three sectors that add up to its time", () => {
    const track = randomRoad(4, { closed: false, flat: true });
    const { points } = track.road;
    const length = points
      .slice(1)
      .reduce((sum, [x, y], at) => sum + Math.hypot(x - points[at][0], y - points[at][1]), 0);
    expect(courseOf(track).length / length).toBeCloseTo(1, 2);
    const { progress, times } = finish(startRun({ model: "tire" }, track));
    expect(progress.lastSectors.reduce((sum, time) => sum + time)).toBeCloseTo(times[0], 9);
    expect(Math.min(...progress.lastSectors)).toBeGreaterThan(times[0] / 5);
  });

  test("that winds up over itself is timed to its top", () => {
    const spiral = (share) => [
      30 * Math.sin(6 * Math.PI * share),
      30 - 30 * Math.cos(6 * Math.PI * share),
      24 * share,
    ];
    const run = finish(startRun(presetValues("rally-car"), roadTrack(spiral, { closed: false })));
    expect(run.failure).toBeUndefined();
    expect(run.car.read("z")).toBeGreaterThan(24);
  });
});

describe("where a road crosses itself", () => {
  const eight = figureOfEight();
  const half = courseOf(eight).length / 2;

  test.each([
    ["with no height is on the bridge", [0, 0], 40, 0],
    ["at the bridge's height is on it", [0, 0, 8], 40, 0],
    ["at the lower road's height is on that", [0, 0, 0], 140, half],
  ])("a start %s", (_, position, heading, distance) => {
    const { progress } = startRun({ model: "suspension" }, startingAt(eight, position, heading));
    expect(Math.abs(progress.distance - distance)).toBeLessThan(1);
  });

  test("a car that drops from the bridge onto the road below has cut the lap", () => {
    const { car, progress } = startRun({ model: "suspension" }, startingAt(eight, [0.5, 0.4, 8], 40));
    car.place({ position: [-1, 1, 0], heading: 140 });
    progress.update();
    expect(Math.abs(Math.abs(progress.distance) - half)).toBeLessThan(5);
    expect([progress.offCourse, progress.clean && progress.distance > 0]).toEqual([false, false]);
  });
});
