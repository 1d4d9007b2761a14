import type { Command } from "commander";
import { editCar } from "../formats/car/edit.ts";
import { pathInFile } from "../formats/car/keys.ts";
import { readCar } from "../formats/car/read.ts";
import { type CarSize, resizeChanges, resizeWarnings } from "../formats/car/resize.ts";
import { TomlDocument } from "../formats/toml/document.ts";
import { ParamError } from "../schema/resolve.ts";
import { loadText, printEdited } from "./files.ts";
import { positiveNumber } from "./options.ts";
import { onWarning, warnAbout } from "./output.ts";

function resizedText(text: string, file: string, size: CarSize): string {
  try {
    return editCar(text, resizeChanges(readCar(text, { file }).values, size), { file });
  } catch (error) {
    if (!(error instanceof ParamError)) throw error;
    return new TomlDocument(text, file).fail(pathInFile(error.key), `at that size, ${error.message}`);
  }
}

export function addResize(program: Command): void {
  program
    .command("resize")
    .summary("print a car at another size")
    .description(
      "Print the same car at another size. Times and speeds go as the root of the length, and every force as " +
        "the mass, so it leans, grips and settles as it did. Comments and step_rate stay as they are.",
    )
    .argument("<car>", "a car file")
    .option("--length <metres>", "of the body, from nose to tail", positiveNumber)
    .option("--mass <kg>", "without it, the mass goes as the cube of the length", positiveNumber)
    .action(async (file: string, size: CarSize) => {
      if (size.length === undefined && size.mass === undefined)
        throw new Error("resize needs --length, --mass or both");
      const source = await loadText(file, "car");
      const text = resizedText(source.text, file, size);
      const { spec } = readCar(text, { file, onWarning });
      for (const message of resizeWarnings(spec)) warnAbout(file, message);
      await printEdited(source, text);
    });
}
