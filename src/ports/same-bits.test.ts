import { existsSync, readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wheeledGeometry } from "../core/body/geometry.ts";
import { SpringRates } from "../core/suspension/springs.ts";
import { randomCars } from "../core/testing/random-cars.ts";
import { BASE_SUBSTEP_RATE, substepsFor } from "../core/wheels/substeps.ts";
import { createCar, parseCar } from "../index.ts";
import {
  hashOf,
  PINNED_CARS,
  pinnedCarText,
  pinnedChannels,
  pinnedHashes,
  READ_EVERY,
  scriptedInputs,
} from "../runtime/testing/pinned-drives.ts";
import { PORTED_MODELS } from "../schema/models/index.ts";
import { drivePort } from "./harness/drives.ts";
import { builtPort } from "./harness/programs.ts";
import { BAD_CARS, ODD_CARS } from "./testing/json-cases.ts";
import { bitsOf, LANGUAGES, need } from "./testing/languages.ts";
import { GEARS, OUTLINE, RIDING, SET_UP_CARS } from "./testing/rich-cars.ts";

const isRigid = (spec) => spec.chassis?.body !== "lattice";
const rigid = (spec) => (isRigid(spec) ? spec : { ...spec, chassis: { ...spec.chassis, body: "rigid" } });

/** For each model, and for each of two ranges: the sliders', and the hard limits. */
const RANDOM_CARS = Number(process.env.GRIPBENCH_RANDOM_CARS ?? 2);

/** A stiff car at a low rate takes thousands of substeps a step, and would keep Godot for minutes. */
const isQuick = (spec) =>
  !spec.tire ||
  substepsFor(
    spec.suspension ? new SpringRates(spec, wheeledGeometry(spec)).substepRate : BASE_SUBSTEP_RATE,
    spec.step_rate,
  ) <= 6;

const sample = (model, reach, fixed) =>
  fc.sample(randomCars(model, reach, { "chassis.body": "rigid", ...fixed }).filter(isQuick), {
    seed: 13,
    numRuns: RANDOM_CARS,
  });

const CARS = {
  pinned: PINNED_CARS.map((name) => [name, parseCar(pinnedCarText(name))]).filter(([, spec]) =>
    isRigid(spec),
  ),
  presets: readdirSync("presets")
    .filter((file) => file.endsWith(".toml"))
    .map((file) => [file, parseCar(readFileSync(`presets/${file}`, "utf8"))]),
  setUp: SET_UP_CARS.map((spec) => [spec.name, spec]),
  random: PORTED_MODELS.flatMap(({ name }) =>
    [...sample(name, "slider", { ...GEARS, ...OUTLINE, ...RIDING }), ...sample(name, "limits", {})].map(
      (spec, i) => [`${name} ${i}`, spec],
    ),
  ),
};
const named = (group, cars) =>
  cars.map(([name, car]) => ({ group, name, json: typeof car === "string" ? car : JSON.stringify(car) }));
const CASES = Object.entries({
  ...CARS,
  odd: Object.entries(ODD_CARS),
  bad: BAD_CARS.map(([json, error]) => [error, json]),
}).flatMap(([group, cars]) => named(group, cars));

/** A preset that has not changed since release 1 is driven once. */
const TEXTS = [...new Set(CASES.map(({ json }) => json))];

const laterInputs = ({ steer, brake }, step) => ({
  jump: Number(step % 220 > 180),
  nitro: step % 500 < 100 ? 0.75 : 0,
  air_pitch: brake,
  air_roll: -steer,
  shift: step % 70 > 2 ? 0 : step % 560 < 350 ? 1 : -1,
});

// Neutral members are left unset.
const INPUTS = scriptedInputs().map((input, step) =>
  Object.fromEntries(
    Object.entries({ ...input, ...laterInputs(input, step) }).filter(
      ([name, value]) => value !== (name === "drive_scale" ? 1 : 0),
    ),
  ),
);

function driveInJavaScript(json) {
  const car = createCar(rigid(JSON.parse(json.replace(/^\uFEFF/, ""))));
  const readings = INPUTS.flatMap((input, step) => {
    car.step(input);
    return (step + 1) % READ_EVERY > 0 ? [] : car.channels.map((channel) => car.read(channel));
  });
  return { channels: car.channels, readings };
}

/** By each car's JSON, for both languages. */
const IN_JAVASCRIPT = new Map();

/** The first reading whose bits differ, in words. */
function firstDifference(found, wanted) {
  const at = wanted.readings.findIndex((reading, index) => !Object.is(reading, found.readings[index]));
  const [ours, theirs] = bitsOf([wanted.readings[at], found.readings[at]]);
  const step = READ_EVERY * (Math.floor(at / wanted.channels.length) + 1);
  return at < 0
    ? undefined
    : `${wanted.channels[at % wanted.channels.length]} after step ${step} is ${theirs}, not ${ours}`;
}

test("each translated file names a source that exists", () => {
  const texts = LANGUAGES.flatMap((language) => [...builtPort(language).values()]);
  const sources = texts.flatMap((text) => /Translated from (\S+\.ts)/.exec(text)?.[1] ?? []);
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((path) => !existsSync(path))).toEqual([]);
});

describe.each(LANGUAGES)("%s", { timeout: 400_000 }, (language) => {
  let driven: ReturnType<typeof drivePort>;
  // One run of the program serves all of its tests.
  async function drivesOf(group, context) {
    need(language, context);
    driven ??= drivePort(language, builtPort(language), {
      cars: TEXTS,
      inputs: INPUTS,
      readEvery: READ_EVERY,
    });
    const all = await driven;
    const drives = CASES.filter((each) => each.group === group).map((each) => ({
      ...each,
      ...all[TEXTS.indexOf(each.json)],
    }));
    expect(drives.length).toBeGreaterThan(0);
    return drives;
  }

  test("release 1's rigid cars drive to their pinned bits", async (context) => {
    for (const { name, channels, readings } of await drivesOf("pinned", context)) {
      const pinned = pinnedChannels({ channels });
      const kept = readings.filter((_, index) => pinned.includes(channels[index % channels.length]));
      expect(hashOf(kept), name).toBe(pinnedHashes()[name].open.channels);
    }
  });

  test.for([
    ["every preset, with a rigid body for a lattice,", "presets"],
    ["a car with a whole set-up, on up to eight wheels,", "setUp"],
    ["a random car of any model", "random"],
    ["older or hand-edited JSON", "odd"],
  ])("%s gives JavaScript's bits on every channel", async ([, group], context) => {
    for (const drive of await drivesOf(group, context)) {
      const wanted = IN_JAVASCRIPT.get(drive.json) ?? driveInJavaScript(drive.json);
      IN_JAVASCRIPT.set(drive.json, wanted);
      expect.soft(drive.error, drive.name).toBeUndefined();
      expect.soft(drive.channels, drive.name).toEqual(wanted.channels);
      expect.soft(firstDifference(drive, wanted), drive.name).toBeUndefined();
    }
  });

  test("what createCar refuses is refused, with the key and the cause", async (context) => {
    for (const { name, json, error } of await drivesOf("bad", context)) {
      expect.soft(error, json).toContain(name);
      expect.soft(() => createCar(JSON.parse(json)), json).toThrow();
    }
  });

  if (language === "csharp") {
    test("a step allocates nothing", async (context) => {
      for (const { name, allocations } of [
        ...(await drivesOf("presets", context)),
        ...(await drivesOf("setUp", context)),
      ]) {
        expect.soft(Math.max(...allocations), name).toBe(0);
      }
    });
  }
});
