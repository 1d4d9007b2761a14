import { type Command, Option } from "commander";
import { startOf, warningAt } from "../formats/diagnostic.ts";
import { EXPORT_TARGETS, type ExportTarget, exportCar } from "../formats/export/index.ts";
import { loadText } from "./files.ts";
import { onWarning, print } from "./output.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .summary("print a car for a game or another engine")
    .description(
      "Print a car for a game or another engine: json is every value, for createCar; carvatar is that game's " +
        "TOML; rapier (a module) and godot (a Godot 4 scene) are starting points for those engines' own vehicles.",
    )
    .argument("<car>", "a car file")
    .addOption(new Option("--to <target>", "what to write").choices(EXPORT_TARGETS).makeOptionMandatory())
    .action(async (file: string, { to }: { to: ExportTarget }) => {
      const { text, warnings } = exportCar((await loadText(file, "car")).text, to, { file, onWarning });
      for (const message of warnings) onWarning(warningAt(startOf(file), message));
      await print(text);
    });
}
