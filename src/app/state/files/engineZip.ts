// The Godot addon and the Unity package as zips, with the files that the command would write.

import { strToU8, zipSync } from "fflate";
import { exportForPort } from "../../../formats/export/index.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { hasLattice, nameProblem, packageFiles, RIGID_BODY } from "../../../ports/packages/contents.ts";
import { UNITY_PACKAGE } from "../../../ports/packages/unity-meta.ts";
import { download } from "../../plumbing/download.ts";
import { textOf } from "../store/carDocument.ts";
import { fileNameOf } from "../store/names.ts";
import { notify } from "../store/notices.ts";
import type { CarDocument } from "../store/types.ts";

const ZIPS = {
  "godot-addon": {
    load: () => import("./godotAddonCode.ts"),
    engine: "godot",
    folder: "",
    next: (name: string) =>
      `Unzip it into your Godot project, and drag ${name}.tscn into a level. To update the car later, export its JSON: unzipping again replaces the scene too.`,
  },
  unity: {
    load: () => import("./unityPackageCode.ts"),
    engine: "unity",
    folder: `${UNITY_PACKAGE}/`,
    next: (name: string) =>
      `Unzip it into your project's Packages folder, and give ${name}.json to a Gripbench Car component. It has not been run in Unity.`,
  },
};

/** Throws the reason if the car has an error, or a name that the engine cannot take. */
export async function downloadZip(target: keyof typeof ZIPS, document: CarDocument): Promise<void> {
  const { load, engine, folder, next } = ZIPS[target];
  // A saved bench or a link may hold any text as a file's name, and a zip would take a slash for a folder.
  const name = stemOf(fileNameOf(document)).replace(/[\\/:*?"<>|\p{Cc}]/gu, "-") || "car";
  const problem = nameProblem(target, name);
  if (problem) throw new Error(`${problem}; rename the car`);
  const car = { name, json: exportForPort(textOf(document), { file: fileNameOf(document) }) };
  const code = Object.entries((await load()).CODE).map(
    ([path, text]) => [path.slice("./".length), text] as const,
  );
  const files = [...packageFiles(target, new Map(code), [car])];
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [folder + path, strToU8(text)])));
  download(`${name}-${engine}.zip`, zip);
  notify(next(name));
  if (hasLattice(car)) notify(`${name}: ${RIGID_BODY}.`, "warning");
}
