import { readFileSync } from "node:fs";
import { parseCar } from "../index.ts";
import { drivePort } from "../ports/harness/drives.ts";
import { builtPort, inFolder, type Language, runGodot, whyAbsent } from "../ports/harness/programs.ts";
import type { Input } from "../schema/input.ts";
import { createCar } from "./shipped.ts";
import { formatValue, printTable } from "./table.ts";

/** A preset of each model. */
const CARS = ["pocket-racer", "tabletop", "boost-kart", "hot-hatch", "rally-car"];
const STRETCH = 240; // steps
const STRETCHES = 50;

/** A weave at half throttle, which each stretch repeats. */
const INPUTS: Input[] = Array.from({ length: STRETCH * STRETCHES }, (_, step) => ({
  throttle: 0.5,
  steer: 0.3 * Math.sin((2 * Math.PI * step) / STRETCH),
}));

/** µs a step. The quickest stretch is the one that compilers and other programs disturbed least. */
const costOf = (times: readonly number[]): string => formatValue(Math.min(...times) / STRETCH);

function timeInNode(json: string): number[] {
  const car = createCar(JSON.parse(json));
  // V8 needs many more steps than the others to reach its best code.
  return Array.from({ length: 10 * STRETCHES }, () => {
    const started = performance.now();
    for (let step = 0; step < STRETCH; step++) car.step(INPUTS[step]);
    return 1000 * (performance.now() - started);
  });
}

/** For each car on a host's ground: µs a step by the translated classes, and by its stepper. */
async function hostedCosts(cars: readonly string[]): Promise<string[][]> {
  const absent = whyAbsent("gdscript");
  if (absent) return cars.map(() => [absent, absent]);
  const files: [string, string][] = [
    ...builtPort("gdscript"),
    ["steppers.gd", readFileSync("src/ports/godot/addon/steppers.gd", "utf8")],
    ["main.gd", readFileSync("src/ports/harness/hosted_steps.gd", "utf8")],
    ["cars.json", JSON.stringify(cars)],
  ];
  const costs: number[][] = JSON.parse(await inFolder(files, runGodot));
  return costs.map((pair) => pair.map(formatValue));
}

async function costsIn(language: Language, cars: readonly string[]): Promise<string[]> {
  const absent = whyAbsent(language);
  if (absent) return cars.map(() => absent);
  const drives = await drivePort(language, builtPort(language), { cars, inputs: INPUTS, readEvery: STRETCH });
  return drives.map(({ times }) => costOf(times));
}

/** A step of each model in each language. It has no target. */
export async function benchPorts(): Promise<boolean> {
  const specs = CARS.map((name) => parseCar(readFileSync(`presets/${name}.toml`, "utf8")));
  const cars = specs.map((spec) => JSON.stringify(spec));
  const columns = [
    cars.map((json) => costOf(timeInNode(json))),
    await costsIn("csharp", cars),
    await costsIn("gdscript", cars),
  ];
  printTable(
    ["µs a step", "JavaScript in Node", "C# in Mono", "GDScript in Godot"],
    specs.map(({ model }, index) => [`\`${model}\``, ...columns.map((costs) => costs[index])]),
  );
  const hosted = await hostedCosts(cars);
  printTable(
    ["µs a hosted step in Godot", "By the classes", "By the stepper"],
    specs.map(({ model }, index) => [`\`${model}\``, ...hosted[index]]),
  );
  return true;
}
