import type { Command } from "commander";
import { parseAssignment } from "../formats/car/assignment.ts";
import { editCar } from "../formats/car/edit.ts";
import { isKey, keysOf, pathInFile } from "../formats/car/keys.ts";
import { type CarFile, readCar } from "../formats/car/read.ts";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { encodeText } from "../formats/encode.ts";
import { TomlDocument } from "../formats/toml/document.ts";
import { KEY_NAME } from "../schema/key.ts";
import { modelOf } from "../schema/spec.ts";
import { surfaceOfKey } from "../schema/surfaces.ts";
import { checkLossless, loadText, printEdited } from "./files.ts";
import { onWarning } from "./output.ts";
import { writeFiles } from "./write.ts";

/** An error is placed in the user's file, since the edited text that has it is never shown. */
function readEdited(original: string, edited: string, file: string): CarFile {
  try {
    return readCar(edited, { file, onWarning });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // A message about a value starts with its key.
    const [key = ""] = error.message.match(`^(?:${KEY_NAME.source}|\\[\\d+\\]|\\.)+`) ?? [];
    if (!isKey(key)) throw error;
    return new TomlDocument(original, file).fail(pathInFile(key), error.message);
  }
}

async function set(file: string, assignments: string[], { write }: { write?: boolean }): Promise<void> {
  const changes = Object.fromEntries(assignments.map(parseAssignment));
  // An empty file becomes a car once it is given a model.
  const source = await loadText(file, "car", "model" in changes);
  const text = editCar(source.text, changes, { file });
  const { spec } = readEdited(source.text, text, file);
  const known = keysOf(modelOf(spec));
  const foreign = Object.keys(changes).find((key) => !known.includes(key) && !surfaceOfKey(key));
  if (foreign) throw new FileError(startOf(file), `${foreign} is not a key of the ${spec.model} model`);
  if (!write) return printEdited(source, text);
  checkLossless(source, file);
  await writeFiles([{ path: file, bytes: encodeText(text, source.encoding), expected: source.bytes }]);
}

export function addSet(program: Command): void {
  program
    .command("set")
    .summary("change values in a car file")
    .description("Print a car file with only these values changed. Comments and layout stay as they are.")
    .argument("<car>", "a car file")
    .argument("<key=value...>", "such as chassis.mass=950, tire.rear.law=pacejka or 'axle[1].steer=0.5'")
    .option("--write", "change the file itself, and print nothing")
    .action(set);
}
