import type { StartSpec } from "../../../tracks/track.ts";
import { useDocuments } from "../store/documents.ts";
import { reportErrors } from "../store/notices.ts";
import { setTrackText } from "../store/trackEdits.ts";
import type { TrackDocument } from "../store/types.ts";
import { withScale, withStart, withSurface } from "./levelText.ts";

// Each is one undo step. `mesh` is a level's place in the open track's list.

function editTrack(edit: (track: TrackDocument) => string): void {
  reportErrors(() => setTrackText(edit(useDocuments.getState().track)));
}

export const setStart = (change: Partial<Pick<StartSpec, "position" | "heading">>): void =>
  editTrack(({ text, spec }) => withStart(text, { ...spec.start, ...change }));

export const setLevelScale = (mesh: number, scale: number): void =>
  editTrack((track) => withScale(track, mesh, scale));

export const setLevelSurface = (
  mesh: number,
  material: string | undefined,
  surface: string | undefined,
): void => editTrack(({ text }) => withSurface(text, mesh, material, surface));
