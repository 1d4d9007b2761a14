import { commitDrag } from "../store/carEdits.ts";
import { useChoices } from "../store/choices.ts";
import { openCars, useDocuments } from "../store/documents.ts";
import type { TrackDocument } from "../store/types.ts";
import { restoreBench, saveBench } from "./bench.ts";
import { isSavingBody } from "./bodies.ts";
import { CAR_PREFIX, restoreBodiesOfSavedCars, saveCar } from "./cars.ts";
import { nameOpenCars, nameOpenTrack } from "./names.ts";
import { releaseLevels, saveTrack } from "./tracks.ts";
import { hasUnsavedWork } from "./trouble.ts";
import { offerUnreadable } from "./unreadable.ts";
import { persistViewSettings } from "./view.ts";

function saveCars(): void {
  openCars().forEach(saveCar);
  void restoreBodiesOfSavedCars();
  saveBench();
  nameOpenCars();
}

/** Brings back the last bench, and from then on saves every change. */
export async function startStorage(): Promise<void> {
  persistViewSettings();
  await restoreBench();
  saveBench();
  nameOpenCars();
  await nameOpenTrack();
  offerUnreadable();
  // A page that closed while saving may have left an unused level. Blocked storage is reported where the cars are saved.
  releaseLevels().catch(() => undefined);

  let trackWrites = Promise.resolve();
  // A page that closes drops the writes that IndexedDB has not finished.
  const beingWritten = new Set<TrackDocument>();
  // By id. Edits can come faster than they are written, and only the last of them needs writing.
  const newest = new Map<string, TrackDocument>();
  const saveNewest = async (id: string): Promise<void> => {
    const track = newest.get(id);
    newest.delete(id);
    if (track) await saveTrack(track);
  };
  useDocuments.subscribe(({ track }, before) => {
    saveCars();
    if (track === before.track) return;
    if (!track.preset && !track.onDisk) beingWritten.add(track);
    newest.set(track.id, track);
    trackWrites = trackWrites
      .then(() => saveNewest(track.id))
      .then(() => beingWritten.delete(track))
      .then(saveBench)
      .then(nameOpenTrack);
  });
  useChoices.subscribe(({ carDrag, trackDrag }) => {
    if (!carDrag && !trackDrag) saveBench();
  });
  addEventListener("storage", ({ key }) => {
    // Two tabs that answered each other's benches would never stop.
    if (key?.startsWith(CAR_PREFIX)) saveCars();
  });
  addEventListener("pagehide", commitDrag);
  addEventListener("beforeunload", (event) => {
    commitDrag();
    if (hasUnsavedWork() || beingWritten.size > 0 || isSavingBody()) event.preventDefault();
  });
}
