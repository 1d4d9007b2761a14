import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebIO } from "@gltf-transform/core";
import { KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { build, createServer, preview, type Rolldown } from "vite";
import { binOf } from "../scripts/setup.js";
import { glbOf, square } from "../src/formats/level/testing/glb.ts";
import { createCar, parseCar } from "../src/index.ts";
import {
  PINNED_CARS,
  PINNED_TRACKS,
  pinnedDrive,
  pinnedHashes,
} from "../src/runtime/testing/pinned-drives.ts";
import { startNode } from "./testing/process.ts";
import { expect, test } from "./testing/workbench.ts";

// A game's folder, with the packed tarball as all that it has installed.
let game: string;
const shell = (command: string, cwd = game) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name: string, text: string | Uint8Array) => writeFileSync(join(game, name), text);

// One after another, so that the package is installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  game = mkdtempSync(join(tmpdir(), "gripbench-game-"));
  shell(`npm pack --ignore-scripts --pack-destination "${game}"`, ".");
  const [tarball] = readdirSync(game);
  write("package.json", '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);
  write("car.toml", shell("npx gripbench new rally-car"));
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
     import { createDriver } from "gripbench/driver";
     import { createCar as createKart } from "gripbench/models/drift";
     const kart: Car = createKart({ model: "drift" });
     const line = [{ x: 0, y: 0, z: 0 }, { x: 90, y: 0, z: 0 }, { x: 40, y: 60, z: 0 }];
     kart.step(createDriver(kart, { line, width: 9 }).input());
     kart.reset({ position: kart.wheels()[0].point });
     for (const event of kart.events) if (event.type === "land") console.log(event.airTime);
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

test("the installed runtime gives the pinned bits of release 1's cars on its tracks", async () => {
  write("library.js", 'export * from "gripbench";');
  const installed = await import(pathToFileURL(join(game, "library.js")).href);
  for (const car of PINNED_CARS) {
    const hashes = PINNED_TRACKS.map((track) => [track, pinnedDrive(installed, car, track)]);
    expect(Object.fromEntries(hashes), car).toEqual(pinnedHashes()[car]);
  }
});

/** A game that makes one car, as Vite builds it by default: its code, and the source files that are in it. */
async function bundleGame(entry: string, preset: string) {
  write("preset.json", JSON.stringify(parseCar(readFileSync(`presets/${preset}.toml`, "utf8"))));
  write(
    "main.js",
    `import { createCar } from "${entry}"; import car from "./preset.json"; globalThis.car = createCar(car);`,
  );
  const bundle = await build({
    configFile: false,
    root: game,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input: join(game, "main.js") } },
  });
  const [{ code, modules }] = (bundle as Rolldown.RolldownOutput).output;
  const bundled = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  // The package's chunks are bundles themselves, and their source maps say of what.
  const sources: string[] = bundled.flatMap((id) =>
    existsSync(`${id}.map`) ? JSON.parse(readFileSync(`${id}.map`, "utf8")).sources : [id],
  );
  const models = sources.flatMap((path) => path.match(/core\/models\/(\w+)\.ts$/)?.[1] ?? []);
  return { code, sources, models: models.filter((name) => name in PRESET_OF).sort() };
}

const PRESET_OF = {
  arcade: "pocket-racer",
  drift: "boost-kart",
  kinematic: "tabletop",
  suspension: "rally-car",
  tire: "hot-hatch",
};

test("createCar bundles every model, and no parser or CPU driver", async () => {
  const { code, sources, models } = await bundleGame("gripbench", "rally-car");
  expect(models).toEqual(Object.keys(PRESET_OF));
  expect(sources.filter((path) => /node_modules\/(?!gripbench)|src\/(formats|drivers)\//.test(path))).toEqual(
    [],
  );
  expect(code, "fields keep their names").toContain(".rimCompliance");
});

for (const [model, preset] of Object.entries(PRESET_OF)) {
  test(`gripbench/models/${model} bundles that model alone`, async () => {
    const { code, models } = await bundleGame(`gripbench/models/${model}`, preset);
    expect(models).toEqual([model]);
    const drive = "for (let step = 0; step < 60; step++) globalThis.car.step({ throttle: 1 });";
    write("bundle.js", `${code}; ${drive} console.log(String(globalThis.car.read("x")));`);
    const car = createCar(JSON.parse(readFileSync(join(game, "preset.json"), "utf8")));
    for (let step = 0; step < 60; step++) car.step({ throttle: 1 });
    expect(Number(shell("node bundle.js"))).toBe(car.read("x"));
  });
}

/** A deck 12 m up, compressed with Draco, and a track file that names it. */
async function writeLevel() {
  const io = new WebIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule() });
  const level = await io.readBinary(new Uint8Array(glbOf([square("Deck", 400, [0, 0, 12])])));
  level.createExtension(KHRDracoMeshCompression).setRequired(true);
  write("deck.glb", await io.writeBinary(level));
  const waypoints = "waypoint = [{ position = [60, 0] }, { position = [30, 50] }, { position = [0, 0] }]";
  write("deck.toml", `ground = false\n${waypoints}\n[[mesh]]\nfile = "deck.glb"`);
}

/** A program that reports how much higher a car rests on the deck than on open ground. */
const levelProgram = (readFile: string, report: string) =>
  `import { createCar } from "gripbench";
   import { loadTrack } from "gripbench/level";
   const track = await loadTrack('[[mesh]]\\nfile = "deck.glb"', { readFile: ${readFile} });
   const [onDeck, onGround] = [track, undefined].map((ground) => createCar({ model: "suspension" }, ground));
   for (let step = 0; step < 120; step++) for (const car of [onDeck, onGround]) car.step();
   ${report}((onDeck.read("z") - onGround.read("z")).toFixed(2));`;

test("gripbench/level has types and loads a Draco level in Node, as the command's threads do", async () => {
  await writeLevel();
  const files = "declare const read: (file: string) => Promise<Uint8Array>;";
  write("level.ts", `${files}\n${levelProgram("read", "console.log")}`);
  const tsc = [binOf("typescript", "tsc"), "--strict", "--module", "nodenext", "--noEmit", "level.ts"];
  expect(`${spawnSync(process.execPath, tsc, { cwd: game }).stdout}`).toBe("");
  write(
    "level.js",
    `import { readFile } from "node:fs/promises";\n${levelProgram("readFile", "console.log")}`,
  );
  expect(shell("node level.js").trim()).toBe("12.00");
  const [alone, threaded] = [1, 2].map((count) =>
    shell(`npx gripbench roster car.toml --track deck.toml --threads ${count}`),
  );
  expect(alone).toMatch(/\d s/);
  expect(threaded).toBe(alone);
});

test("gripbench/level loads it in a Vite game's page and worker, built and in development", async ({
  page,
}) => {
  await writeLevel();
  const readFile = `() => fetch(new URL("./deck.glb", import.meta.url)).then((response) => response.arrayBuffer())`;
  write("worker.js", levelProgram(readFile, "postMessage"));
  write(
    "page.js",
    `const show = (text) => document.body.append(text, " ");
     new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => show(data);
     ${levelProgram(readFile, "show")}`,
  );
  write("index.html", '<body><script type="module" src="./page.js"></script></body>');
  const anyPort = { host: "127.0.0.1", port: 0 };
  const config = {
    configFile: false,
    root: game,
    logLevel: "silent",
    worker: { format: "es" },
    server: anyPort,
    preview: anyPort,
  } as const;
  await build(config);
  for (const start of [() => preview(config), async () => (await createServer(config)).listen()]) {
    const server = await start();
    try {
      await page.goto(String(server.resolvedUrls?.local[0]));
      await expect(page.locator("body")).toHaveText("12.00 12.00", { timeout: 30_000 });
      await page.goto("about:blank");
    } finally {
      await server.close();
    }
  }
});

test("an error in a game's use of the runtime points into our TypeScript", () => {
  write(
    "wrong.js",
    'import { createCar } from "gripbench"; createCar({ model: "tire", chassis: { mass: -5 } });',
  );
  const { stderr } = spawnSync(process.execPath, ["--enable-source-maps", "wrong.js"], {
    cwd: game,
    encoding: "utf8",
  });
  expect(stderr).toContain("chassis.mass must be at least 0.001 kg, but is -5");
  expect(stderr).toMatch(/src.schema.resolve\.ts:\d+/);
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
