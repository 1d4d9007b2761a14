import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { GCProfiler } from "node:v8";
import { parseCar } from "../formats/car/read.ts";
import type { Car } from "../runtime/car.ts";
import { OPEN_GROUND } from "../tracks/track.ts";
import { hillyYard } from "./hills.ts";
import { createCar } from "./shipped.ts";
import { formatValue, type Row } from "./table.ts";
import { ringRoad, shapeField } from "./worlds.ts";

const STEPS = 1e6;

const INPUTS = Array.from({ length: 900 }, (_, step) => ({
  throttle: step < 700 ? 0.6 : 0,
  brake: step < 700 ? 0 : 0.7,
  steer: 0.2 + 0.3 * Math.sin(step / 30),
  handbrake: step > 500 && step < 560 ? 0.9 : 0,
}));

function drive(cars: readonly Car[], stepsEach: number): void {
  for (let step = 0; step < stepsEach; step++) {
    for (let index = 0; index < cars.length; index++) cars[index].step(INPUTS[step % INPUTS.length]);
  }
}

/** Garbage collections during a million steps, shared among all the presets, once they are warm. */
export function measureGarbage(): Row[] {
  const files = readdirSync("presets").filter((name) => name.endsWith(".toml"));
  const specs = files.map((name) => parseCar(readFileSync(`presets/${name}`, "utf8")));
  const tracks = {
    "open ground": OPEN_GROUND,
    "a walled road": ringRoad(200, 500, true),
    "rough ground": shapeField(1000),
    "a mesh of hills, with walls": hillyYard(),
  };
  return Object.entries(tracks).map(([name, track]) => {
    const cars = specs.map((spec) => createCar(spec, track));
    // V8 recompiles when a rare branch is first taken, and allocates meanwhile. So warm up on the very same drive.
    const starts = cars.map((car) => car.snapshot());
    for (let warmUp = 0; warmUp < 2; warmUp++) {
      drive(cars, STEPS / cars.length);
      for (const [index, car] of cars.entries()) car.restore(starts[index]);
    }
    globalThis.gc?.();
    const profiler = new GCProfiler();
    profiler.start();
    drive(cars, STEPS / cars.length);
    const collections = profiler.stop().statistics.length;
    return {
      what: `Collections in a million steps on ${name}`,
      measured: `${collections}`,
      target: "0",
      met: collections === 0,
    };
  });
}

/** The command's resident memory as it ends, MB. Its peak would not do: a child inherits its parent's. */
function memoryOfRun(seconds: number): number {
  const report = "data:text/javascript,process.on('exit',()=>console.error(process.memoryUsage.rss()))";
  const command = [
    "--import",
    report,
    "dist/lib/cli/main.js",
    "run",
    "presets/hot-hatch.toml",
    "--duration",
    `${seconds}`,
  ];
  return (
    Number(spawnSync(process.execPath, command, { stdio: ["ignore", "ignore", "pipe"] }).stderr) / 2 ** 20
  );
}

export function measureStreaming(): Row[] {
  const [short, long] = [2000, 20000].map(memoryOfRun);
  const measured = `${formatValue(long / short)}× (${formatValue(long)} MB)`;
  return [
    {
      what: "Memory of `run` after 20,000 s, against 2,000 s",
      measured,
      target: "at most 1.1×",
      met: long <= 1.1 * short,
    },
  ];
}
