import { stemOf } from "../../../formats/file-name.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import { levelsOf } from "../../../worker/level/loaded.ts";
import { cancelDrag } from "./carEdits.ts";
import { useChoices } from "./choices.ts";
import { useDocuments } from "./documents.ts";
import { notifyError } from "./notices.ts";
import { tomlTrack } from "./tomlTrack.ts";
import type { TrackDocument } from "./types.ts";

export const openTrack = (track: TrackDocument): void => useDocuments.setState({ track });

/** Drives on this track, leaving its text alone until `setTrackText`. */
export const previewTrack = (trackDrag: TrackSpec): void => useChoices.setState({ trackDrag });

/** Edits the open track, as one undo step. A shipped track becomes the user's copy. */
export function setTrackText(toml: string): void {
  const { id, file, text, spec, link } = useDocuments.getState().track;
  try {
    if (toml !== text) openTrack({ ...tomlTrack(toml, `${stemOf(file)}.toml`, levelsOf(spec)), id, link });
  } catch (error) {
    notifyError(error);
  }
  cancelDrag();
}
