import { readFileSync } from "node:fs";
import { exportForPort } from "../formats/export/index.ts";
import {
  builtAddon,
  carFiles,
  importProject,
  PHYSICS_ENGINES,
  runScript,
} from "../ports/harness/godot-project.ts";
import { inFolder, whyAbsent } from "../ports/harness/programs.ts";
import { formatValue, type Row } from "./table.ts";

const CARS = 8;
/** The most that each preset may cost, in `VehicleBody3D`s. */
const TARGETS = { "rally-car": 25, "hop-kart": 5 };

function projectFiles(): [string, string][] {
  const read = (path: string): string => readFileSync(path, "utf8");
  return [
    ...builtAddon(),
    ...Object.keys(TARGETS).flatMap((name) =>
      carFiles(name, JSON.parse(exportForPort(read(`presets/${name}.toml`)))),
    ),
    ["fleets.gd", read("src/ports/harness/fleets.gd")],
  ];
}

async function rowsOf(folder: string, engine: string, ground: string): Promise<Row[]> {
  const settings = { "physics/3d/physics_engine": engine };
  const { stdout } = await runScript(folder, "fleets.gd", settings, [ground, ...Object.keys(TARGETS)]);
  const frames: Record<string, number> = JSON.parse(stdout);
  const costOf = (kind: string): number => (frames[kind] - frames.none) / CARS;
  return Object.entries(TARGETS).map(([name, most]) => {
    const ratio = costOf(name) / costOf("stock");
    return {
      what: `${name} on a ${ground}, ${engine}`,
      measured: `${formatValue(ratio)}× (${formatValue(costOf(name))} µs against ${formatValue(costOf("stock"))})`,
      target: `≤ ${most}×`,
      met: ratio <= most,
    };
  });
}

/** What a car adds to a whole frame of headless Godot, with eight in the level, against a `VehicleBody3D`. */
export async function measureGodot(): Promise<Row[]> {
  const absent = whyAbsent("gdscript");
  if (absent) return [{ what: "Not measured", measured: absent, target: "", met: undefined }];
  return inFolder(projectFiles(), async (folder) => {
    await importProject(folder);
    const rows: Row[] = [];
    for (const engine of PHYSICS_ENGINES) {
      for (const ground of ["box", "mesh"]) rows.push(...(await rowsOf(folder, engine, ground)));
    }
    return rows;
  });
}
