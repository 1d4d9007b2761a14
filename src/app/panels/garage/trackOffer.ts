import { nameOf } from "../../state/store/carDocument.ts";
import { findOpenCar, useDocuments } from "../../state/store/documents.ts";
import { notifyAbout } from "../../state/store/notices.ts";
import { findTrackPreset, type Preset } from "../../state/store/presets.ts";
import { presetTrack } from "../../state/store/tomlTrack.ts";
import { openTrack } from "../../state/store/trackEdits.ts";
import type { CarDocument, TrackDocument } from "../../state/store/types.ts";
import { useWorkbench } from "../../state/store/workbench.ts";

const topic = "track offer";

const currentTrack = (): TrackDocument => useDocuments.getState().track;

/** The user's edited copy of a shipped track counts as that track. */
const isOn = ({ preset, file }: TrackDocument, shipped: Preset): boolean =>
  preset ? preset.id === shipped.id && preset.scale === 1 : file === shipped.file;

/** One undo step, and its notice has a way back too. */
function takeOffer(shipped: Preset): void {
  const { trackName } = useWorkbench.getState();
  const [before, track] = [currentTrack(), presetTrack(shipped)];
  openTrack(track);
  notifyAbout({ topic, holds: () => currentTrack() === track }, shipped.summary, "info", {
    label: `Back to ${trackName}`,
    run: () => openTrack(before),
  });
}

/** Offers a shipped track for a car that has just come onto the bench, until it leaves or the track changes. */
export function offerTrack(car: CarDocument, trackId: string): void {
  const [shipped, before] = [findTrackPreset(trackId), currentTrack()];
  if (!shipped || isOn(before, shipped)) return;
  const { name } = presetTrack(shipped).spec;
  const holds = (): boolean => findOpenCar(car.id) !== undefined && currentTrack() === before;
  notifyAbout({ topic, holds }, `A track that suits the ${nameOf(car)}: ${name}.`, "info", {
    label: "Drive there",
    run: () => takeOffer(shipped),
  });
}
