import { type Diagnostic, startOf } from "../../../formats/diagnostic.ts";
import { suggestedLevelScale } from "../../../formats/level/scale.ts";
import { levelTrackText } from "../../../formats/track/level-track.ts";
import type { LevelSpec } from "../../../tracks/track.ts";
import { levelsOf } from "../../../worker/level/loaded.ts";
import { warn } from "../files/messages.ts";
import { useDocuments, whileTrackIsOpen } from "../store/documents.ts";
import { notifyAbout } from "../store/notices.ts";
import type { TrackDocument } from "../store/types.ts";
import { setLevelScale } from "./levelEdits.ts";

export interface SuggestedScale {
  scale: number;
  unit: string;
}

/** For a level that seems not to be in metres, and has been given no scale. */
export function suggestedScaleFor({ geometry, scale: given }: LevelSpec): SuggestedScale | undefined {
  const scale = given === 1 ? suggestedLevelScale(geometry) : 1;
  return scale === 1 ? undefined : { scale, unit: scale === 0.01 ? "centimetres" : "millimetres" };
}

function offerScale({ id, spec }: TrackDocument, mesh: number): void {
  const level = spec.mesh?.[mesh];
  const suggested = level && "file" in level && suggestedScaleFor(level);
  if (!suggested) return;
  const holds = (): boolean => {
    const { track } = useDocuments.getState();
    const now = track.spec.mesh?.[mesh];
    return track.id === id && now !== undefined && "file" in now && suggestedScaleFor(now) !== undefined;
  };
  notifyAbout(
    { holds },
    `${level.file}: it is so large that it seems to be in ${suggested.unit}.`,
    "warning",
    {
      label: `Scale by ${suggested.scale}`,
      run: () => setLevelScale(mesh, suggested.scale),
    },
  );
}

/** Says what the user should know of a track that has just been opened, and of its levels. */
export function showTrackWarnings(track: TrackDocument, ofText: readonly Diagnostic[]): void {
  const ofLevels = [...levelsOf(track.spec).values()].flatMap(({ warnings }) => warnings);
  // The scale's warning has a notice of its own, which offers to set it.
  const others = ofText.filter(({ message }) => !message.includes("set its scale to"));
  // The user has never seen the text that a bare level is given.
  const bare = [...levelsOf(track.spec).keys()].find((file) => levelTrackText(file) === track.text);
  const located = others.map((warning) => (bare === undefined ? warning : { ...warning, ...startOf(bare) }));
  warn([...located, ...ofLevels], whileTrackIsOpen());
  for (const mesh of track.spec.mesh?.keys() ?? []) offerScale(track, mesh);
}
