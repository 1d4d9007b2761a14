import { type Command, Option } from "commander";
import { EXPORT_TARGETS, type ExportTarget, exportCar, exportOnto } from "../formats/export/index.ts";
import { isPortTarget, PORT_TARGETS, type PortTarget } from "../ports/packages/targets.ts";
import { exportPort } from "./export-port.ts";
import { checkLossless, loadText, printEdited } from "./files.ts";
import { onWarning, print, warnAbout } from "./output.ts";

interface ExportOptions {
  to: ExportTarget | PortTarget;
  out?: string;
  onto?: string;
}

async function printOnto(car: string, file: string, path: string): Promise<void> {
  const scene = await loadText(path, "scene");
  checkLossless(scene, path);
  const { text, warnings } = exportOnto(car, { text: scene.text, file: path }, { file, onWarning });
  for (const message of warnings) warnAbout(file, message);
  await printEdited(scene, text);
}

export function addExport(program: Command): void {
  program
    .command("export")
    .summary("print a car for a game or another engine")
    .description(
      "Print a car for a game or another engine. godot-addon, unity and csharp write our physics, with each " +
        "car's JSON, into the folder that --out names, and so keep the feel. json is every value, for createCar; " +
        "carvatar is that game's TOML; rapier (a module) and godot (a Godot 4 scene) are starting points for " +
        "those engines' own vehicles, and are exact for a raycast car.",
    )
    .argument("<cars...>", "a car file, or several for a folder")
    .addOption(
      new Option("--to <target>", "what to write")
        .choices([...EXPORT_TARGETS, ...PORT_TARGETS])
        .makeOptionMandatory(),
    )
    .option(
      "--onto <scene>",
      "with --to godot: print this .tscn with only a raycast car's changed values different",
    )
    .action(async (files: string[], { to, out, onto }: ExportOptions) => {
      if (onto !== undefined && to !== "godot")
        throw new Error("--onto takes a Godot scene, so it needs --to godot");
      if (isPortTarget(to)) return exportPort(files, to, out);
      if (files.length > 1) throw new Error(`--to ${to} takes one car, but ${files.length} are named`);
      const [file] = files;
      const car = (await loadText(file, "car")).text;
      if (onto !== undefined) return printOnto(car, file, onto);
      const { text, warnings } = exportCar(car, to, { file, onWarning });
      for (const message of warnings) warnAbout(file, message);
      await print(text);
    });
}
