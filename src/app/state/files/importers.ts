import { refuseForeign } from "../../../formats/foreign.ts";
import { HEAD_BYTES, identifyFile, isMap, largestKind } from "../../../formats/identify.ts";
import { checkSize, type FileKind } from "../../../formats/limits.ts";
import { decodeFile } from "../../../formats/text.ts";
import { importTrack } from "../levels/importLevel.ts";
import { holdsModels } from "../share/benchFile.ts";
import { addImportedCar } from "../store/bench.ts";
import { carDocument } from "../store/carDocument.ts";
import { notify } from "../store/notices.ts";
import { showCarWarnings } from "./messages.ts";
import type { TextFile } from "./textFile.ts";

function importCar({ name, text, encoding, lossy }: TextFile): void {
  const car = carDocument(text, name);
  addImportedCar({ ...car, encoding });
  showCarWarnings(car);
  if (lossy) notify(`${name} is not all UTF-8. An export will have � where it could not be read.`, "warning");
}

const BY_CONTENT: Record<FileKind, (file: TextFile, models: Set<File>) => void | Promise<void>> = {
  car: importCar,
  track: async (file, models) =>
    isMap(file.text, file.name)
      ? (await import("./importMap.ts")).importMap(file)
      : importTrack(file, models),
  scene: async (file) => (await import("./godotScene.ts")).openScene(file),
  tire: async (file) => (await import("./importTire.ts")).importTire(file),
  telemetry: async (file) => (await import("./importDrive.ts")).importDrive(file),
};

/**
 * Sends a file to whatever reads its kind. A track takes its levels out of `models`, the .glb files that came with
 * it. Throws what the user should be told.
 */
export async function importFile(file: File, models: Set<File>): Promise<void> {
  const { name, size } = file;
  const extension = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  const largest = largestKind(name);
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  // The level or the car in a bench could pass for a model.
  if (!(await holdsModels(file))) refuseForeign(head, name, largest);
  if (extension === "gripbench") return (await import("../share/open.ts")).openSavedFile(file);
  checkSize(size, name, largest);
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()), name, largest);
  if (extension === "json" && !isMap(decoded.text))
    throw new Error(`${name}: JSON is for the game. Open the TOML file that it came from.`);
  const kind = identifyFile(name, decoded.text);
  checkSize(size, name, kind);
  await BY_CONTENT[kind]({ ...decoded, name }, models);
}
