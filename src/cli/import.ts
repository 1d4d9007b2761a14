import type { Command } from "commander";
import { readCar } from "../formats/car/read.ts";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { isMap, largestKind } from "../formats/identify.ts";
import { asTrackText } from "../formats/map/on-demand.ts";
import { importScene } from "../formats/scene/import.ts";
import { trackToToml } from "../formats/track/write.ts";
import { loadText } from "./files.ts";
import { columnOption, type LogFlags, lapOption } from "./log.ts";
import { onWarning, print, warnAbout } from "./output.ts";
import { loadTrackFile } from "./tracks.ts";

/** A scene as a car file. Prints what the scene cannot tell, and the faults that its vehicle has. */
export function carOfScene(scene: string, file: string): string {
  const text = importScene(scene, { file, onWarning });
  readCar(text, { onWarning: ({ message }) => warnAbout(file, message) });
  return text;
}

async function imported(file: string, flags: LogFlags): Promise<string> {
  if (/\.[ct]sv$/i.test(file)) return trackToToml(await loadTrackFile(file, undefined, flags));
  if (largestKind(file) !== "track") return carOfScene((await loadText(file, "scene")).text, file);
  const { text } = await loadText(file, "track", false);
  if (isMap(text, file)) return asTrackText(text, { file, onWarning });
  throw new FileError(startOf(file), "this is neither a Godot scene nor a map in GeoJSON, GPX or KML");
}

export function addImport(program: Command): void {
  program
    .command("import")
    .summary("turn a Godot scene's vehicle into a car file, or a map into a track file")
    .description(
      "Print a scene's VehicleBody3D as a car of the raycast model, which drives as it does in Godot. " +
        "What its script sets is guessed, with a warning. To put a tune back, see export --onto. " +
        "A map's line, a centre line or a log's lap is printed as a track file.",
    )
    .argument("<file>", "a Godot 4 .tscn file, a GeoJSON, GPX or KML map, or a CSV file of a road or a log")
    .addOption(columnOption())
    .addOption(lapOption())
    .action(async (file: string, flags: LogFlags) => print(await imported(file, flags)));
}
