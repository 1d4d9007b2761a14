import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomCars } from "../core/testing/random-cars.ts";
import { parseCar } from "../index.ts";
import { PORTED_MODELS } from "../schema/models/index.ts";
import { builtPort, inFolder, runGodot } from "./harness/programs.ts";
import { need } from "./testing/languages.ts";
import { GEARS, OUTLINE, RIDING, SET_UP_CARS } from "./testing/rich-cars.ts";

const text = (path) => readFileSync(path, "utf8");

const CARS = [
  ...readdirSync("presets")
    .filter((file) => file.endsWith(".toml"))
    .map((file) => parseCar(text(`presets/${file}`)))
    .filter((spec) => spec.chassis?.body !== "lattice"),
  ...SET_UP_CARS.filter((spec) => spec.axle.length < 2),
  ...PORTED_MODELS.flatMap(({ name }) =>
    fc.sample(randomCars(name, "slider", { "chassis.body": "rigid", ...GEARS, ...OUTLINE, ...RIDING }), {
      seed: 16,
      numRuns: Number(process.env.GRIPBENCH_RANDOM_CARS ?? 1),
    }),
  ),
];

test("each car takes its model's stepper, which leaves every bit as the classes would", {
  timeout: 300_000,
}, async (context) => {
  need("gdscript", context);
  const files: [string, string][] = [
    ...builtPort("gdscript"),
    ["steppers.gd", text("src/ports/godot/addon/steppers.gd")],
    ["toy_ground.gd", text("src/ports/testing/toy_ground.gd")],
    ["main.gd", text("src/ports/testing/stepper_twins.gd")],
    ["cars.json", JSON.stringify(CARS.map((spec) => JSON.stringify(spec)))],
  ];
  const lines = (await inFolder(files, runGodot)).trim().split("\n");
  const drives = lines.map((line) => JSON.parse(line));
  expect(drives).toHaveLength(CARS.length);
  for (const [index, { difference, fastShare }] of drives.entries()) {
    expect.soft(difference, CARS[index].name).toBe("");
    expect.soft(fastShare, CARS[index].name).toBeGreaterThan(0.98);
  }
  const events = drives.flatMap((drive) => drive.events);
  expect([...new Set(events)]).toEqual(expect.arrayContaining(["takeoff", "land", "shift", "impact"]));
});
