import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, randomCars } from "../core/testing/random-cars.ts";
import { presetValues } from "../core/testing/rig.ts";
import { Simulation } from "../runtime/simulation.ts";
import { loadState, saveState } from "../runtime/state.ts";
import { MODELS } from "../schema/models/index.ts";
import { resolveCar } from "../schema/spec.ts";
import { OPEN_GROUND } from "../tracks/track.ts";
import { LapRun } from "./laps.ts";
import { PathFollower } from "./path-follower.ts";
import { lapTime } from "./testing/lap-time.ts";
import { beyondEdge, finish, shippedTrack, startRun } from "./testing/runs.ts";

const NAMES = MODELS.map(({ name }) => name);
const club = shippedTrack("club-loop");
const walled = { ...club, road: { ...club.road, walls: true } };
const course = shippedTrack("drift-course");

function stepFor(run, steps) {
  for (let left = steps; left > 0; left--) run.step();
}

describe.each(NAMES)("%s", (model) => {
  test.each([
    ["between walls", walled, 2.5],
    ["far out on the grass", club, 40],
  ])("is brought back from any heading and speed, %s", (_, track, spread) => {
    const aside = between(-spread, spread);
    const starts = fc.tuple(
      fc.constantFrom(...club.road.points),
      aside,
      aside,
      between(0, 360),
      fc.constantFrom(0, 15, -8),
    );
    fc.assert(
      fc.property(starts, ([[x, y], offX, offY, heading, speed]) => {
        const run = startRun({ model }, track);
        run.car.place({ position: [x + offX, y + offY], heading, speed });
        run.progress.update();
        run.driver.takeOver();
        const isRacing = () => !run.progress.offCourse && run.car.read("vx") > 10;
        let covered = 0;
        while (covered < 80 && run.car.time < 45) {
          const before = run.progress.distance;
          run.step();
          covered = isRacing() ? covered + Math.min(Math.max(run.progress.distance - before, -1), 1) : 0;
        }
        expect(covered).toBeGreaterThanOrEqual(80);
      }),
      { seed: 3, numRuns: 8, endOnFailure: true },
    );
  });

  test("backs off a wall that it faces squarely", () => {
    const run = startRun({ model }, walled, "racing", 1);
    run.car.place({ position: [20, 5.5 - run.car.description.length / 2 - 0.05], heading: 90 });
    expect(finish(run).failure).toBeUndefined();
  });

  test.each([
    ["racing", walled],
    ["waypoints", course],
  ])("goes on bit for bit from a snapshot of the %s driver", (kind, track) => {
    const [first, second] = [startRun({ model }, track, kind), startRun({ model }, track, kind)];
    const state = (run) => ({
      archive(archive) {
        run.progress.archive(archive);
        run.driver.archive(archive);
      },
    });
    first.car.place({ position: [25, 0], heading: 100 });
    for (const steps of [130, 250, 400]) {
      stepFor(first, steps);
      second.car.restore(first.car.snapshot());
      loadState(state(second), saveState(state(first)));
      stepFor(first, 60);
      stepFor(second, 60);
      expect(second.car.snapshot()).toEqual(first.car.snapshot());
      expect(saveState(state(second))).toEqual(saveState(state(first)));
    }
  });

  test("gets inputs within range whatever its values, up to the hard limits", () => {
    fc.assert(
      fc.property(randomCars(model, "limits", { step_rate: 30 }), fc.boolean(), (spec, onRoad) => {
        const run = new LapRun(spec, onRoad ? club : course, onRoad ? "racing" : "waypoints", 1);
        for (let step = 0; step < 20 && !run.done; step++) {
          expect(Object.values(run.input()).every((value) => Math.abs(value) <= 1)).toBe(true);
          run.step();
        }
      }),
      { seed: 5, numRuns: 20, endOnFailure: true },
    );
  });

  test("holds a circle at a speed", () => {
    const car = new Simulation(resolveCar({ model }));
    const follower = new PathFollower(car);
    while (car.time < 12) car.step(follower.hold(1 / 40, 12));
    expect(Math.abs(car.read("speed") - 12)).toBeLessThan(0.5);
    expect(Math.abs(car.read("yaw_rate") / (12 / 40) - 1)).toBeLessThan(0.06);
  });
});

test("it stays on the road while grip is dragged down, and through a change of model", () => {
  const values = presetValues("hot-hatch");
  const run = startRun(values, club);
  let step = 0;
  finish(run, () => {
    const grip = 1.1 - ++step / 1000;
    if (step < 500 && step % 5 === 0) {
      run.car.retune(resolveCar({ ...values, "tire.front.grip": grip, "tire.rear.grip": grip }));
    }
    if (step === 1500) run.car.retune(resolveCar(presetValues("boost-kart")));
    if (step % 4 === 0) expect(beyondEdge(run)).toBeLessThan(0);
  });
  expect(run.times).toHaveLength(2);
});

describe("a run that cannot finish says where", () => {
  test("after a minute with no progress", () => {
    const run = finish(startRun({ model: "tire", "steering.max_angle": 0 }, course, "waypoints"));
    expect(run.failure).toMatch(/^no progress for 60 s on lap 1, on the way to waypoint 2, at x = /);
  });

  test("and that the car is on its roof", () => {
    const track = { ...club, start: { ...club.start, roll: 180 } };
    expect(lapTime(resolveCar({ model: "suspension" }), track).failure).toMatch(
      /0 m along the road .*rolled over$/,
    );
  });

  test("and a track with nothing to lap is refused", () => {
    expect(() => startRun({ model: "tire" }, OPEN_GROUND)).toThrow("no road and no waypoints");
  });
});
