import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { mapToTrackText } from "../../../formats/map/read.ts";
import { loadTrackText } from "../levels/openLevel.ts";
import { whileTrackIsOpen } from "../store/documents.ts";
import { warn } from "./messages.ts";
import type { TextFile } from "./textFile.ts";

/** Opens a map's line as a track file of its own. */
export async function importMap({ name, text }: TextFile): Promise<void> {
  const warnings: Diagnostic[] = [];
  const track = mapToTrackText(text, { file: name, onWarning: (warning) => warnings.push(warning) });
  await loadTrackText({ text: track, file: `${stemOf(name)}.toml` }, new Map());
  warn(warnings, whileTrackIsOpen());
}
