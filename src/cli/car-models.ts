// Cars' models on the disk.
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import type { Frame } from "../formats/car-model/frame.ts";
import { describeSizes, planOf } from "../formats/car-model/measure.ts";
import type { CarModel } from "../formats/car-model/read.ts";
import { excerpt } from "../formats/diagnostic.ts";
import { checkCarModelSize } from "../formats/limits.ts";
import { readLevelBytes } from "./levels.ts";
import { onWarning, warnAbout } from "./output.ts";

/**
 * Where the model says, or else beside it, but never by a link out of its folder. A pipe or a device is no file, since
 * it might never end.
 */
async function readBeside(model: string, path: string): Promise<Uint8Array | undefined> {
  const folder = join(await realpath(dirname(model)), sep);
  for (const named of [path, basename(path)]) {
    const place = await realpath(join(folder, named)).catch(() => undefined);
    if (!place?.startsWith(folder)) continue;
    const stats = await stat(place).catch(() => undefined);
    if (!stats?.isFile()) continue;
    checkCarModelSize(stats.size, place);
    return readFile(place).catch(() => undefined);
  }
  return undefined;
}

/** The nearest of the file's own axes, such as +z. */
function axisName(direction: Frame["up"]): string {
  const sizes = direction.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return `${direction[axis] < 0 ? "-" : "+"}${"xyz"[axis]}`;
}

function describe({ mesh, wheels, frame, colliders }: CarModel): string {
  const triangles = (mesh.corners.length / 3).toLocaleString("en");
  const lines = [
    `a car's model with ${triangles} triangles and ${wheels.length || "no"} wheels, facing ${axisName(frame.forward)} with ${axisName(frame.up)} up`,
    wheels.length > 0 && describeSizes(planOf(wheels, frame)),
    colliders > 0 && `${colliders} collision ${colliders === 1 ? "mesh is" : "meshes are"} left out`,
  ];
  return lines.filter(Boolean).join("\n  ");
}

/** Prints a model's warnings, and says what it holds. Unless it `isCar`, a level gives undefined. */
export async function checkCarModel(file: string, isCar: boolean): Promise<string | undefined> {
  const read = isCar
    ? (await import("../formats/car-model/read.ts")).readCarModel
    : (await import("../formats/car-model/kind.ts")).readIfCarModel;
  const model = await read(await readLevelBytes(file), { file, readFile: (path) => readBeside(file, path) });
  if (!model) return undefined;
  for (const warning of model.warnings) onWarning(warning);
  for (const { path } of model.files.filter(({ isMissing }) => isMissing)) {
    const advice = "put it beside the model, and drop both on the workbench";
    warnAbout(file, `the texture ${excerpt(path)} is missing, so it is not drawn; ${advice}`);
  }
  return describe(model);
}
