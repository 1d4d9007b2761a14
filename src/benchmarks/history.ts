import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { createCar } from "../runtime/create-car.ts";

export type CreateCar = typeof createCar;

export const SHIPPED_RUNTIME = "dist/runtime";

export async function importCreateCar(path: string): Promise<CreateCar> {
  const library: { createCar: CreateCar } = await import(pathToFileURL(path).href);
  return library.createCar;
}

/** Copies the runtime as it ships, and gives the copy's index. V8 then compiles it afresh, as it does an older one. */
export function copyShippedRuntime(name: string): string {
  const folder = `dist/history/${name}`;
  rmSync(folder, { recursive: true, force: true });
  cpSync(SHIPPED_RUNTIME, folder, { recursive: true });
  return `${folder}/index.js`;
}

/** Builds a commit's runtime from the git history, by running Node with `build`, and gives the path of one entry. */
export function buildRuntimeAt(commit: string, build: readonly string[], entry: string): string {
  const folder = `dist/history/${commit}`;
  const built = `${folder}/dist/runtime/${entry}`;
  if (existsSync(built)) return built;
  mkdirSync(folder, { recursive: true });
  execFileSync("git", ["archive", "--output", `${folder}/source.tar`, commit]);
  execFileSync("tar", ["-xf", "source.tar", "src", "scripts", "package.json", "tsconfig.json"], {
    cwd: folder,
  });
  if (!existsSync(`${folder}/node_modules`))
    symlinkSync(resolve("node_modules"), `${folder}/node_modules`, "junction");
  execFileSync(process.execPath, build, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return built;
}
