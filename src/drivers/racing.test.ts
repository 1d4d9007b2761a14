import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between } from "../core/testing/random-cars.ts";
import { bothAxles, PRESETS, presetValues, RAD } from "../core/testing/rig.ts";
import { MODELS } from "../schema/models/index.ts";
import { describeCar, resolveCar } from "../schema/spec.ts";
import { valuesOf } from "../schema/values.ts";
import { scaleTrack, suggestedScale } from "../tracks/road-scale.ts";
import { lapTime } from "./testing/lap-time.ts";
import {
  circuit,
  finish,
  hasSharedData,
  lapStats,
  reversed,
  sharedCar,
  shippedTrack,
  startRun,
} from "./testing/runs.ts";

const club = shippedTrack("club-loop");

function expectOnRoad(stats) {
  expect(stats.failure).toBeUndefined();
  expect(stats.outside).toBeLessThan(0.5);
}

describe.skipIf(!hasSharedData)("on real circuits", () => {
  const layouts = ["Monza", "Norisring", "Shanghai", "Suzuka"].flatMap((name) => [
    [name, "forward"],
    [name, "backward"],
  ]);
  const layout = (name, way) => (way === "forward" ? circuit(name) : reversed(circuit(name)));

  test.each(layouts)(
    "front and rear drive stay on %s going %s, a fifth of the time above 0.75 g",
    (name, way) => {
      const track = layout(name, way);
      for (const frontShare of [0, 1]) {
        const stats = lapStats({ model: "tire", "drive.front_share": frontShare }, track);
        expectOnRoad(stats);
        expect(stats.hardShare).toBeGreaterThan(0.2);
      }
    },
  );

  test.each(layouts)("the Carvatar car stays on %s going %s", (name, way) => {
    const stats = lapStats(sharedCar("arcade/carsetup.TOML"), layout(name, way));
    expectOnRoad(stats);
    if (name === "Suzuka") expect(stats.time).toBeLessThan(340);
  });

  test("the BMW brakes into Shanghai's tightening bends, both ways", () => {
    for (const way of ["forward", "backward"]) {
      expectOnRoad(lapStats(sharedCar("step-steer/bmw320i.toml"), layout("Shanghai", way)));
    }
  });

  test("the Carvatar car fits Spielberg at 1:10", () => {
    expectOnRoad(lapStats(sharedCar("arcade/carsetup.TOML"), circuit("Spielberg_centerline")));
  });
});

describe.each(["club-loop", "fast-loop", "drift-course"])("on the %s", (name) => {
  const track = shippedTrack(name);
  test.each(PRESETS)("%s laps upright", (preset) => {
    const stats = lapStats(presetValues(preset), track, 2);
    expectOnRoad(stats);
    expect(stats.tilt).toBeLessThan(12 * RAD);
  });
});

describe("a lap time", () => {
  const timesWith = (values, keys, scales) => {
    const full = valuesOf(resolveCar(values));
    const scaled = (scale) => Object.fromEntries(keys.map((key) => [key, full[key] * scale]));
    return scales.map((scale) => lapTime(resolveCar({ ...values, ...scaled(scale) }), club).time);
  };
  const GRIP = ["tire.front.grip", "tire.rear.grip"];

  test.each([
    ["hot-hatch", GRIP],
    ["hot-hatch", ["drive.power_kw"]],
    ["drift-coupe", GRIP],
    ["drift-coupe", ["drive.power_kw"]],
    ["tippy-van", GRIP],
    ["rally-car", ["drive.power_kw"]],
    ["pocket-racer", ["carparams.max_forward_speed"]],
    ["boost-kart", ["drift.grip_catch_up"]],
    ["boost-kart", ["drift.acceleration"]],
    ["rookie-kart", ["drift.max_speed"]],
    ["tabletop", ["kinematic.lateral_grip"]],
    ["tabletop", ["kinematic.acceleration"]],
    ["pocket-racer", ["carparams.drift_friction"]],
    ["pocket-racer", ["carparams.max_drive_force"]],
  ])("of %s is never 0.5%% slower with more %s", (preset, keys) => {
    const times = timesWith(presetValues(preset), keys, [0.7, 0.85, 1, 1.05, 1.2, 1.5, 2]);
    for (let at = 1; at < times.length; at++) {
      expect(times[at]).toBeLessThan(1.005 * Math.min(...times.slice(0, at)));
    }
  });

  test("changes smoothly: equal steps of 0.2% in grip save nearly equal times, far less than a step", () => {
    const times = timesWith(presetValues("hot-hatch"), GRIP, [1, 1.002, 1.004, 1.006, 1.008]);
    const savings = times.slice(1).map((time, at) => times[at] - time);
    expect(Math.min(...savings)).toBeGreaterThan(0);
    expect(Math.max(...savings) - Math.min(...savings)).toBeLessThan(0.25 / 60);
  });

  test("on a ring is near what the grip allows at its inner edge, and never under it", () => {
    const points = Array.from({ length: 180 }, (_, i) => [
      50 * Math.sin(2 * i * RAD),
      50 - 50 * Math.cos(2 * i * RAD),
      4,
      4,
    ]);
    const ring = { ...club, road: { ...club.road, points } };
    const quickest = 2 * Math.PI * Math.sqrt(46 / 9.81);
    const { time } = lapTime(resolveCar({ model: "tire" }), ring);
    expect(time / quickest).toBeGreaterThan(1);
    expect(time / quickest).toBeLessThan(1.1);
  });
});

describe("a kart", () => {
  const lap = (values, drifts) => {
    const run = startRun(values, club);
    run.driver.drifts = drifts;
    let boosted = 0;
    finish(run, ({ car }) => {
      boosted += car.read("boost");
    });
    return { time: run.times[1], boosted };
  };

  test("drifts for its boost, and is quicker for it", () => {
    const [drifting, gripping] = [true, false].map((drifts) => lap(presetValues("boost-kart"), drifts));
    expect(gripping.boosted).toBe(0);
    expect(drifting.boosted).toBeGreaterThan(0);
    expect(drifting.time).toBeLessThan(0.97 * gripping.time);
  });

  test("does not drift when that only scrubs off speed", () => {
    const values = { model: "drift", "drift.drift_scrub": 0.8, "drift.boost_speed": 0.5 };
    expect(lap(values, true)).toEqual(lap(values, false));
  });
});

describe("with no tuning", () => {
  const sized = (size) => ({
    model: "suspension",
    "chassis.mass": 1200 * size ** 3,
    "chassis.wheelbase": 2.6 * size,
    "chassis.track_width": 1.5 * size,
    "chassis.cg_height": 0.6 * size,
    "chassis.ground_clearance": 0.18 * size,
    "wheels.radius": 0.32 * size,
    "wheels.inertia": size ** 5,
    "drive.max_force": 6000 * size ** 3,
    "drive.power_kw": 150 * size ** 3.5,
    "brakes.max_force": 20000 * size ** 3,
    ...bothAxles({
      "suspension.*.stiffness": 30000 * size ** 2,
      "suspension.*.damping": 2400 * size ** 2.5,
      "suspension.*.travel": 0.25 * size,
    }),
  });

  test.each([0.1, 3])("a car %f times the usual size laps the loop at its suggested scale", (size) => {
    const scale = suggestedScale(describeCar(resolveCar(sized(size))));
    const { failure, outside } = lapStats(sized(size), scaleTrack(club, scale), 2);
    expect(failure).toBeUndefined();
    expect(outside).toBeLessThan(0);
  });

  test.each(MODELS.map(({ name }) => name))("%s laps on ice, on a slope and at 10 Hz", (model) => {
    expectOnRoad(lapStats({ model }, { ...club, road: { ...club.road, surface: "ice" } }));
    expectOnRoad(lapStats({ model }, { ...club, slope: 10 }));
    expect(lapStats({ model, step_rate: 10 }, club).failure).toBeUndefined();
  });

  test.each([
    ["jelly-truck", { "surfaces.tarmac": 2 }],
    ["tippy-van", { "chassis.track_width": 0.9 }],
  ])("%s stays upright with far more grip than it can use", (preset, change) => {
    expectOnRoad(lapStats({ ...presetValues(preset), ...change }, club, 2));
  });

  test("a car with no sideways grip at all is flown round", () => {
    expectOnRoad(lapStats({ model: "kinematic", "kinematic.lateral_grip": 0 }, club, 2));
  });

  test("random wheeled cars stay on the road and upright", () => {
    const cars = fc.record({
      model: fc.constantFrom("tire", "suspension"),
      "chassis.front_weight": between(0.38, 0.64),
      "chassis.cg_height": between(0.35, 1),
      "drive.max_force": between(3000, 16000),
      "drive.power_kw": between(50, 600),
      "drive.front_share": fc.constantFrom(0, 0.4, 1),
      "drive.diff_lock": fc.constantFrom(0, 0.3, 1),
      "brakes.front_share": between(0.45, 0.85),
      "aero.downforce_area": fc.constantFrom(0, 3),
      "assists.abs": fc.boolean(),
      "input.steer_time": between(0, 0.5),
      "input.pedal_time": between(0, 0.3),
      "tire.*.law": fc.constantFrom("curve", "pacejka", "coulomb"),
      "tire.*.slide_grip": between(0.7, 1),
      "tire.*.load_sensitivity": between(0, 0.2),
      "tire.front.grip": between(0.8, 1.3),
      "tire.rear.grip": between(0.8, 1.3),
    });
    fc.assert(
      fc.property(cars, (values) => expectOnRoad(lapStats(bothAxles(values), club))),
      { seed: 4, numRuns: 40, endOnFailure: true },
    );
  });
});
