import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCar, parseCar } from "../index.ts";
import { builtPort, inFolder, runMono } from "./harness/programs.ts";
import { need } from "./testing/languages.ts";

const SPECS = ["hop-kart", "hot-hatch", "rally-car"].map((name) =>
  parseCar(readFileSync(`presets/${name}.toml`, "utf8")),
);

function drive(car) {
  return Array.from({ length: 480 }).flatMap((_, step) => {
    const drift = Number(step > 200 && step < 330);
    car.step({ throttle: 1, steer: drift, handbrake: drift });
    const events = car.events.map((event) => [
      event.type,
      ...["time", "speed", "airTime", "gear", "previousGear", "tier"].map((key) => event[key] ?? 0),
    ]);
    const wheels = car
      .wheels()
      .map(({ surface = "air", point, normal, skid }) => [
        surface,
        point.x,
        point.y,
        point.z,
        normal.z,
        skid,
      ]);
    return step % 40 > 0 ? events : [...events, ...wheels];
  });
}

function callInJavaScript(spec) {
  const car = createCar(spec);
  const first = drive(car);
  car.reset({
    position: { x: 5, y: -3, z: 2 },
    quaternion: { x: 0, y: 0, z: 1, w: 2 },
    velocity: { x: 4, y: 6, z: 0 },
  });
  const second = drive(car);
  return [...first, ...second, ...second, ["refused"], ["refused"], ["refused"]];
}

test("the C# car resets, restores, and gives JavaScript's wheels and events", async (context) => {
  need("csharp", context);
  const cars = SPECS.map((spec, index) => [`${index}.json`, JSON.stringify(spec)]);
  const files = [...builtPort("csharp"), ...cars, ["Calls.cs", readFileSync("src/ports/testing/Calls.cs")]];
  const names = cars.map(([name]) => name);
  const printed = await inFolder(files, (folder) => runMono(folder, names));
  const wanted = SPECS.flatMap(callInJavaScript);
  const numbered = ([word, ...numbers]) => [word, ...numbers.map((number) => Number(number) + 0)];
  const lines = printed.trim().split("\n");
  expect(lines.map((line) => numbered(line.split(" ")))).toEqual(wanted.map(numbered));
  expect(wanted.map(([word]) => word)).toEqual(expect.arrayContaining(["takeoff", "land", "shift", "boost"]));
});
