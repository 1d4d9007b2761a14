import { type Diagnostic, FileError } from "../../../formats/diagnostic.ts";
import type { Levels } from "../../../worker/level/loaded.ts";
import { messageOf, notify } from "../store/notices.ts";
import { trackDocument } from "../store/trackDocument.ts";
import { openTrack } from "../store/trackEdits.ts";
import type { TrackDocument } from "../store/types.ts";
import { withoutStart } from "./levelText.ts";
import { prepareRoad } from "./prepareRoad.ts";
import { showTrackWarnings } from "./warnings.ts";

/** A track's text, and whatever of its document is to stay. */
type Source = Pick<TrackDocument, "text" | "file"> & Partial<Pick<TrackDocument, "id" | "link" | "onDisk">>;

function readTrack(source: Source, levels: Levels): [TrackDocument, Diagnostic[]] {
  const warnings: Diagnostic[] = [];
  const { id, spec } = trackDocument(source.text, source.file, (warning) => warnings.push(warning), levels);
  return [{ id, ...source, spec }, warnings];
}

/** As `openTrackText`, once a long road's hills are built. */
export async function loadTrackText(source: Source, levels: Levels): Promise<void> {
  const [track, warnings] = readTrack(source, levels);
  await prepareRoad(track);
  openTrack(track);
  showTrackWarnings(track, warnings);
}

/** Opens a text with its levels, and tells of its warnings. Throws a `FileError`. */
export function openTrackText(source: Source, levels: Levels, open = openTrack): TrackDocument {
  const [track, warnings] = readTrack(source, levels);
  open(track);
  showTrackWarnings(track, warnings);
  return track;
}

/** The text without its start, if the start is all that keeps it from being read with these levels. */
export function textWithoutBadStart({ text, file }: Source, levels: Levels): string | undefined {
  try {
    return trackDocument(withoutStart(text), file, undefined, levels).text;
  } catch {
    return undefined;
  }
}

/** Opens a text that was made for an earlier save of its level, whose start may since have lost its ground. */
export function openOnNewLevel(source: Source, levels: Levels, open = openTrack): TrackDocument {
  try {
    return openTrackText(source, levels, open);
  } catch (error) {
    const text = error instanceof FileError && textWithoutBadStart(source, levels);
    if (!text) throw error;
    const track = openTrackText({ ...source, text }, levels, open);
    notify(`${messageOf(error)}\nThe start has been moved onto the level.`, "warning");
    return track;
  }
}
