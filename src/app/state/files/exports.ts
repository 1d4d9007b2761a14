import { formatDiagnostic } from "../../../formats/diagnostic.ts";
import { encodeText } from "../../../formats/encode.ts";
import type { ExportTarget } from "../../../formats/export/index.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { isToml } from "../../../formats/identify.ts";
import { trackToToml } from "../../../formats/track/write.ts";
import { download } from "../../plumbing/download.ts";
import { textOf } from "../store/carDocument.ts";
import { fileNameOf } from "../store/names.ts";
import { notify } from "../store/notices.ts";
import type { CarDocument, TrackDocument } from "../store/types.ts";

function warnOfDraft({ draft }: CarDocument): void {
  if (draft)
    notify(`This text has an error, so a game will refuse it.\n${formatDiagnostic(draft.error)}`, "warning");
}

export function downloadCar(car: CarDocument): void {
  download(fileNameOf(car), encodeText(textOf(car), car.encoding));
  warnOfDraft(car);
}

export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied ${what}.`);
  } catch {
    notify(`The browser did not let this page copy ${what}. Select it and copy it by hand.`, "error");
  }
}

export async function copyCar(car: CarDocument): Promise<void> {
  await copyText(textOf(car), "the TOML");
  warnOfDraft(car);
}

export async function downloadTrack(track: TrackDocument): Promise<void> {
  const { file, spec } = track;
  const { text, levels } = (await import("../levels/exportLevels.ts")).sideBySide(track);
  download(`${stemOf(file)}.toml`, isToml(file, text) ? text : trackToToml(spec));
  for (const [name, bytes] of levels) download(name, bytes);
  if (levels.size > 0)
    notify(
      `Keep ${[...levels.keys()].join(" and ")} in the same folder as the track file, without renaming.`,
    );
}

export type EngineTarget = ExportTarget | "godot-addon" | "unity";

/** Throws the reason if the target cannot express this car. */
export async function exportTo(target: EngineTarget, car: CarDocument): Promise<void> {
  if (target === "godot-addon" || target === "unity") {
    return (await import("./engineZip.ts")).downloadZip(target, car);
  }
  const { exportCar } = await import("../../../formats/export/index.ts");
  const name = fileNameOf(car);
  const { text, extension, warnings } = exportCar(textOf(car), target, { file: name });
  // A game may look for its file by the very name, such as carsetup.TOML.
  download(name.toLowerCase().endsWith(`.${extension}`) ? name : `${stemOf(name)}.${extension}`, text);
  if (warnings.length > 0) notify(warnings.join("\n"), "warning");
}
