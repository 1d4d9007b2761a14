import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { binOf } from "../scripts/setup.js";
import * as source from "../src/index.ts";
import { startNode } from "./testing/process.ts";
import { expect, test } from "./testing/workbench.ts";

// A game's folder, with the packed tarball as all that it has installed.
let game: string;
const shell = (command: string, cwd = game) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name: string, text: string) => writeFileSync(join(game, name), text);

test.beforeAll(() => {
  game = mkdtempSync(join(tmpdir(), "gripbench-game-"));
  shell(`npm pack --ignore-scripts --pack-destination "${game}"`, ".");
  const [tarball] = readdirSync(game);
  write("package.json", '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);
  write("car.toml", shell("npx gripbench new rally-car"));
  write("car.json", shell("npx gripbench export car.toml --to json"));
});

test.afterAll(() => rmSync(game, { recursive: true }));

test("a game gets neither the workbench's libraries nor Rapier", () => {
  const installed = readdirSync(join(game, "node_modules"));
  expect(installed).toContain("gripbench");
  expect(installed.filter((name) => /react|three|dimforge/.test(name))).toEqual([]);
});

test("the library has types, and drives as the command does", () => {
  write(
    "drive.ts",
    `import { type Car, createCar, parseCar } from "gripbench";
     const car: Car = createCar(parseCar('model = "tire"'));
     for (let step = 0; step < 60; step++) car.step({ throttle: 1 });
     const x: number = car.read("x");
     console.log(String(x));`,
  );
  const tsc = spawnSync(
    process.execPath,
    [binOf("typescript", "tsc"), "--strict", "--module", "nodenext", "drive.ts"],
    { cwd: game },
  );
  expect(`${tsc.stdout}`).toBe("");
  write("plain.toml", 'model = "tire"');
  write("inputs.csv", "t,throttle\n0,1");
  const lastRow = shell("npx gripbench run plain.toml --duration 1 --inputs inputs.csv")
    .trim()
    .split("\n")[61];
  expect(shell("node drive.js").trim()).toBe(lastRow.split(",")[1]);
  write("host.js", 'import { addCar } from "gripbench/rapier"; console.log(addCar.name);');
  expect(shell("node host.js").trim()).toBe("addCar");
});

test("every preset drives in the runtime as it does in the workbench's code, to the last bit", async () => {
  write("library.js", 'export * from "gripbench";');
  const installed = await import(pathToFileURL(join(game, "library.js")).href);
  for (const name of readdirSync("presets").filter((file) => file.endsWith(".toml"))) {
    const [theirs, ours] = [installed, source].map(({ createCar, parseCar, parseTrack }) => {
      const spec = parseCar(readFileSync(`presets/${name}`, "utf8"));
      const car = createCar(spec, parseTrack(readFileSync("presets/tracks/bump-yard.toml", "utf8")));
      for (let step = 0; step < 300; step++) car.step({ throttle: 1, steer: 0.1 });
      return {
        spec,
        snapshot: car.snapshot(),
        channels: car.channels.map((channel: string) => car.read(channel)),
      };
    });
    expect(theirs).toEqual(ours);
  }
});

test("createCar with an exported car bundles with no parser, to under 30 kB gzipped", async () => {
  write(
    "main.js",
    'import { createCar } from "gripbench"; import car from "./car.json"; globalThis.car = createCar(car);',
  );
  const input = join(game, "main.js");
  const bundle = await build({
    configFile: false,
    root: game,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input } },
  });
  const [{ code, moduleIds }] = (bundle as Rolldown.RolldownOutput).output;
  console.log(`createCar and a car: ${gzipSync(code).length} bytes gzipped`);
  expect(moduleIds.filter((id) => /toml|papaparse|formats|handling/.test(id))).toEqual([]);
  expect(gzipSync(code).length).toBeLessThan(30_000);
});

test("the installed command serves the workbench with the file open", async ({ app }) => {
  const command = startNode(
    ["node_modules/gripbench/dist/lib/cli/main.js", "car.toml", "--port", "0", "--no-open"],
    game,
  );
  try {
    await app.open(await command.nextUrl());
    await expect(app.page.getByLabel("Car name")).toHaveValue("Rally car");
    await app.page.close();
  } finally {
    command.stop();
  }
});
