// A Godot scene's way in, and its way back with the tune.

import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { encodeText } from "../../../formats/encode.ts";
import { exportOnto } from "../../../formats/export/index.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { importScene } from "../../../formats/scene/import.ts";
import { decodeFile } from "../../../formats/text.ts";
import { download } from "../../plumbing/download.ts";
import { newId } from "../../plumbing/id.ts";
import { capitalized } from "../../plumbing/words.ts";
import { type StoredScene, savedScene, saveScene } from "../storage/scenes.ts";
import { addImportedCar } from "../store/bench.ts";
import { carDocument, textOf } from "../store/carDocument.ts";
import { type Notice, notify } from "../store/notices.ts";
import type { CarDocument } from "../store/types.ts";
import type { TextFile } from "./textFile.ts";

function sceneOf({ name, text, encoding, lossy }: TextFile): StoredScene {
  if (lossy) throw new Error(`${name} is not UTF-8, as Godot's scenes are. Save it again from Godot.`);
  return { format: 1, file: name, text, encoding };
}

const notifyWithList = (message: string, items: readonly string[], kind?: Notice["kind"]): void =>
  void notify([message, ...items.map((item) => `• ${capitalized(item)}.`)].join("\n"), kind);

export function openScene(file: TextFile): void {
  const warnings: Diagnostic[] = [];
  const scene = sceneOf(file);
  const text = importScene(scene.text, { file: scene.file, onWarning: (warning) => warnings.push(warning) });
  const key = newId();
  saveScene(key, scene);
  addImportedCar({ ...carDocument(text, `${stemOf(scene.file)}.toml`), scene: { key, file: scene.file } });
  notifyWithList(
    `Opened the vehicle of ${scene.file}. Export gives the scene back with your changes.`,
    warnings.map(({ message }) => message),
    "warning",
  );
}

function downloadOnto(car: CarDocument, scene: StoredScene): void {
  const { text, warnings } = exportOnto(textOf(car), scene, { file: car.file });
  download(scene.file, encodeText(text, scene.encoding));
  const outcome =
    text === scene.text
      ? `${scene.file} has no changed value.`
      : `${scene.file} differs only in the values that you changed.`;
  notifyWithList(outcome, warnings);
}

/** Onto the scene as it was when the car was opened from it. Throws what the user should be told. */
export async function exportOntoOwnScene(car: CarDocument): Promise<void> {
  const scene = car.scene && (await savedScene(car.scene.key));
  if (!scene)
    throw new Error(`This browser does not have ${car.scene?.file}. Use "Onto a scene file…" to choose it.`);
  downloadOnto(car, scene);
}

export async function exportOntoFile(car: CarDocument, file: File): Promise<void> {
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()), file.name, "scene");
  downloadOnto(car, sceneOf({ ...decoded, name: file.name }));
}
