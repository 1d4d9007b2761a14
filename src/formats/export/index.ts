import type { Engine } from "../../schema/models/raycast/params.ts";
import { type CarFile, readCar } from "../car/read.ts";
import { FileError, type ReadOptions } from "../diagnostic.ts";
import { TomlDocument } from "../toml/document.ts";
import { toCarvatar } from "./carvatar.ts";
import type { Exported } from "./exported.ts";
import { toGodot } from "./godot.ts";
import { toRapier } from "./rapier.ts";
import { raycastOntoScene, raycastToGodot } from "./raycast-godot.ts";
import { raycastToRapier } from "./raycast-rapier.ts";

export const EXPORT_TARGETS = ["json", "carvatar", "rapier", "godot"] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

const needsSprings = (engine: Engine): string =>
  `is a body on springs, so it needs a car of the suspension model, or a raycast car with engine = "${engine}"`;

const jsonOf = (spec: CarFile["spec"]): string => `${JSON.stringify(spec, null, 2)}\n`;

/** The export, or why the target cannot express this car. */
const EXPORTERS: Record<ExportTarget, (car: CarFile, text: string) => Exported | string> = {
  json: ({ spec }) => ({ text: jsonOf(spec), extension: "json", warnings: [] }),
  carvatar: ({ spec }, text) =>
    "carparams" in spec
      ? toCarvatar(spec, text)
      : "Carvatar's car is one Box2D body, so it needs a car of the arcade model",
  rapier({ spec }) {
    if (spec.model === "raycast" && spec.raycast.engine === "rapier") return raycastToRapier(spec);
    return "suspension" in spec ? toRapier(spec) : `Rapier's vehicle ${needsSprings("rapier")}`;
  },
  godot({ spec }) {
    if (spec.model === "raycast" && spec.raycast.engine === "godot") return raycastToGodot(spec);
    return "suspension" in spec ? toGodot(spec) : `Godot's VehicleBody3D ${needsSprings("godot")}`;
  },
};

/** What runs a car of any of our models in the engine whose own vehicle cannot. */
const ALTERNATIVES: Partial<Record<ExportTarget, string>> = {
  godot: "The Godot 4 addon drives it as it is",
  rapier: "The library's gripbench/rapier drives it as it is",
};

function refuse(
  { spec }: CarFile,
  text: string,
  cause: string,
  { file = "car.toml" }: ReadOptions,
  alternative?: string,
): never {
  const kind = spec.model === "raycast" ? `raycast with engine = "${spec.raycast.engine}"` : spec.model;
  const message = `${cause}; this one is ${kind}${alternative ? `. ${alternative}` : ""}`;
  throw new FileError(new TomlDocument(text, file).locationOf(["model"]), message);
}

/** A car file in another program's terms. Throws a `FileError` if that program cannot express it. */
export function exportCar(text: string, target: ExportTarget, options: ReadOptions = {}): Exported {
  const car = readCar(text, options);
  const exported = EXPORTERS[target](car, text);
  if (typeof exported !== "string") return exported;
  return refuse(
    car,
    text,
    exported,
    options,
    car.spec.model === "raycast" ? undefined : ALTERNATIVES[target],
  );
}

/** A Godot scene with only the values that differ from a car file's changed. Throws a `FileError`. */
export function exportOnto(
  text: string,
  scene: { text: string; file: string },
  options: ReadOptions = {},
): Exported {
  const car = readCar(text, options);
  if (car.spec.model === "raycast" && car.spec.raycast.engine === "godot")
    return raycastOntoScene(car.spec, scene.text, scene);
  return refuse(
    car,
    text,
    "only a car that was imported from a Godot scene can be written onto one",
    options,
  );
}

/** A car's JSON for our physics in another engine. Throws a `FileError` for a car that is an engine's own vehicle. */
export function exportForPort(text: string, options: ReadOptions = {}): string {
  const car = readCar(text, options);
  if (car.spec.model !== "raycast") return jsonOf(car.spec);
  const advice = `export it with --to ${car.spec.raycast.engine}, or fit a suspension car to it in the workbench`;
  return refuse(car, text, `our physics in an engine needs one of our own models, so ${advice}`, options);
}
