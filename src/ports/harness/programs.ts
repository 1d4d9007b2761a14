// Runs C# under Mono and GDScript in headless Godot, for the tests and the benchmark.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export const GODOT = process.env.GODOT ?? "godot";
const LONGEST_RUN = 300_000; // ms

export type Language = "csharp" | "gdscript";

const installed = new Map<string, boolean>();

function isInstalled(program: string): boolean {
  if (!installed.has(program)) installed.set(program, !spawnSync(program, ["--version"]).error);
  return installed.get(program) === true;
}

/** Why a language cannot be run here, or undefined when it can. */
export function whyAbsent(language: Language): string | undefined {
  const programs = language === "csharp" ? ["mcs", "mono"] : [GODOT];
  const missing = programs.find((program) => !isInstalled(program));
  return missing && `${missing} is not on the PATH`;
}

/** A port's files by name, as the last build left them. */
export function builtPort(language: Language): Map<string, string> {
  const folder = `dist/ports/${language}`;
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function writeFiles(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): void {
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

/** A folder with these files, for as long as `work` takes. */
export async function inFolder<T>(
  files: Iterable<readonly [string, string | Uint8Array]>,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "gripbench-"));
  try {
    writeFiles(folder, files);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives what a program printed. Godot's errors do not change its exit code, so any text of them fails. */
async function run(program: string, args: string[], cwd: string, env = process.env): Promise<string> {
  const options = { cwd, env, timeout: LONGEST_RUN, maxBuffer: Infinity };
  const { stdout, stderr } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  if (/ERROR|WARNING/.test(stderr)) throw new Error(stderr.slice(0, 6000));
  return stdout;
}

/** Runs the C# compiler in a folder, with warnings as errors. */
export function compileCsharp(folder: string, args: string[]): Promise<string> {
  const flags = ["-langversion:7", "-optimize", "-warn:4", "-warnaserror", "-doc:docs.xml", "-nowarn:1591"];
  return run("mcs", [...flags, ...args], folder);
}

export const runAssembly = (folder: string, args: string[]): Promise<string> => run("mono", args, folder);

/** Compiles a folder's C# files, and runs the one with a `Main`. */
export async function runMono(folder: string, args: string[] = []): Promise<string> {
  const sources = readdirSync(folder).filter((name) => name.endsWith(".cs"));
  await compileCsharp(folder, ["-out:main.exe", ...sources]);
  return runAssembly(folder, ["main.exe", ...args]);
}

/** Those that Godot has on by default and that translated code could meet, and those for untyped code. */
const GDSCRIPT_WARNINGS =
  `unassigned_variable unassigned_variable_op_assign unused_variable unused_local_constant
  unused_private_class_variable unused_parameter shadowed_variable shadowed_variable_base_class
  shadowed_global_identifier unreachable_code unreachable_pattern standalone_expression standalone_ternary
  incompatible_ternary static_called_on_instance integer_division narrowing_conversion
  confusable_local_declaration confusable_local_usage untyped_declaration unsafe_property_access
  unsafe_method_access missing_tool`.split(/\s+/);

/** The part of project.godot that makes those warnings errors, in addons too. */
export const STRICT_GDSCRIPT = `[debug]

gdscript/warnings/directory_rules={}
${GDSCRIPT_WARNINGS.map((name) => `gdscript/warnings/${name}=2\n`).join("")}`;

/** Keeps Godot's settings, caches and user:// inside a project's folder. */
export function godotEnvironment(folder: string): NodeJS.ProcessEnv {
  const home = join(folder, ".home");
  return {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
    GODOT_SILENCE_ROOT_WARNING: "1",
  };
}

/** Makes a folder a Godot project with warnings as errors, and gives a function that runs Godot on it. */
export function godotProject(folder: string, settings = ""): (...args: string[]) => Promise<string> {
  writeFileSync(join(folder, "project.godot"), `config_version=5\n\n${STRICT_GDSCRIPT}\n${settings}`);
  const env = godotEnvironment(folder);
  return (...args) => run(GODOT, ["--headless", "--no-header", "--path", folder, ...args], folder, env);
}

/** Lists each `class_name` where `godot --import` would, without the seconds that its editor takes to start. */
function registerClasses(folder: string): void {
  const classes = readdirSync(folder)
    .filter((name) => name.endsWith(".gd"))
    .flatMap((name) => {
      const text = readFileSync(join(folder, name), "utf8");
      const declared = /^class_name (\w+)/m.exec(text)?.[1];
      const base = /^(?:class_name \w+ )?extends (\w+)/m.exec(text)?.[1] ?? "RefCounted";
      const about = { language: "GDScript", icon: "", is_abstract: /^@abstract/m.test(text), is_tool: false };
      return declared ? [{ class: declared, base, path: `res://${name}`, ...about }] : [];
    });
  writeFiles(folder, [[".godot/global_script_class_cache.cfg", `list=${JSON.stringify(classes)}\n`]]);
}

/** Runs a folder's SceneTree script `main.gd`. */
export async function runGodot(folder: string, args: string[] = []): Promise<string> {
  registerClasses(folder);
  return godotProject(folder)("--quit", "--script", "main.gd", "--", ...args);
}

export const RUNNERS = { csharp: runMono, gdscript: runGodot };
