// Runs the example game beside a workbench that is linked to the same car file.
import { copyFileSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureBuilt, ensureInstalled, ROOT } from "./setup.js";

ensureInstalled();
ensureBuilt();

const open = !process.argv.includes("--no-open");
const named = process.argv.slice(2).find((argument) => argument !== "--no-open");
const car = named ? resolve(process.env.INIT_CWD ?? "", named) : join(ROOT, "docs/example/car.toml");
// The workbench saves to this file, so it is a copy and never the preset itself.
if (!named && !existsSync(car)) copyFileSync(join(ROOT, "presets/rally-car.toml"), car);

const { runCommand } = await import("../dist/lib/cli/program.js");
await runCommand([car, ...(open ? [] : ["--no-open"])]);
if (process.exitCode) process.exit();

process.env.GRIPBENCH_CAR = car;
const { createServer } = await import("vite");
const game = await createServer({ configFile: join(ROOT, "docs/example/vite.config.ts"), server: { open } });
await game.listen();
console.log(`The game is at ${game.resolvedUrls.local[0]}`);
