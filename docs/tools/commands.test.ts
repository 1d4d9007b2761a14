// Runs the commands of the guides and the tuning pages as they are printed, on files of the names that they use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gripbench, tempFile } from "../../src/cli/testing/command.ts";
import { glbOf, square } from "../../src/formats/level/testing/glb.ts";
import { preset } from "../../src/formats/testing/files.ts";
import { GUIDES, samples } from "./pages.ts";

const ROOT = process.cwd();
const LOOK_UP_PAGES = ["drivers", "maps", "tuner", "tuning"].map((name) => `docs/${name}.md`);

const commandsOf = (page) =>
  samples([page], "sh")
    .flatMap((code) => code.replaceAll("\\\n", "").trim().split("\n"))
    .map((line) => line.replace(/^(gripbench|npm start --) /, "").split(/ +/));

const circle = Array.from({ length: 37 }, (_, step) => (step * Math.PI) / 18).map((angle) => [
  0.001 * Math.cos(angle),
  0.001 * Math.sin(angle),
]);

const FILES = {
  "car.toml": preset("rally-car"),
  "hatch.toml": preset("hot-hatch"),
  "kart.toml": preset("rookie-kart"),
  "van.toml": preset("steady-van"),
  "van.tscn": readFileSync("src/formats/scene/testing/truck.tscn"),
  "level.glb": glbOf([square("Deck", 400, [0, 0, 0], "Asphalt")]),
  "level.toml": samples(["docs/levels.md"], "toml")[0],
  "circuit.geojson": JSON.stringify({ type: "LineString", coordinates: circle }),
  "weave.csv": "t,throttle,steer\n0,1,0\n2,0.6,0.4\n3,0.6,-0.4\n4,0,0\n",
};

async function run(...args) {
  const { code, stdout, stderr } = await gripbench(...args);
  expect(code, `${args.join(" ")}\n${stderr}`).toBe(0);
  return { stdout, stderr };
}

function enterProject() {
  const folder = dirname(tempFile("README.md", ""));
  process.chdir(folder);
  onTestFinished(() => process.chdir(ROOT));
  for (const [name, contents] of Object.entries(FILES)) writeFileSync(name, contents);
}

/** The workbench runs until it is stopped, so it needs a process of its own. */
async function serve(args) {
  const main = resolve(ROOT, "dist/lib/cli/main.js");
  const server = spawn(process.execPath, [main, ...args, "--no-open", "--port", "0"]);
  const closed = once(server, "close");
  const [printed] = await Promise.race([once(server.stdout, "data"), closed]);
  server.kill();
  await closed;
  expect(`${printed}`, args.join(" ")).toMatch(/^http:/);
}

test.each(
  [...GUIDES, ...LOOK_UP_PAGES].map((page) => [page, commandsOf(page)]).filter(([, all]) => all.length),
)("the commands in %s succeed", async (_, commands) => {
  enterProject();
  await run("set", "hatch.toml", "drive.power_kw=120", "--out", "logged.toml");
  await run("run", "logged.toml", "--inputs", "weave.csv", "--duration", "5", "--out", "session.csv");
  for (const args of commands) await (args[0].endsWith(".toml") ? serve(args) : run(...args));
});

test("the sample log is read with no warning", async () => {
  const [log] = samples(["docs/guides/start-from-a-log.md"], "csv");
  expect(await run("check", tempFile("drive.csv", log))).toEqual({
    stdout: expect.stringContaining("a drive of 3 rows"),
    stderr: "",
  });
});
