import { commitDrag } from "../store/carEdits.ts";
import { useChoices } from "../store/choices.ts";
import { openCars, useDocuments } from "../store/documents.ts";
import { notify } from "../store/notices.ts";
import { restoreBench, saveBench } from "./bench.ts";
import { downloadRaw, saveCar, savedCars } from "./cars.ts";
import { saveTrack } from "./tracks.ts";
import { hasUnsavedWork } from "./trouble.ts";
import { keepViewSettings } from "./view.ts";

function offerUnreadable(): void {
  const unreadable = savedCars().filter(({ car }) => !car);
  if (unreadable.length === 0) return;
  notify(
    "Something saved in this browser cannot be read. It stays in the garage, under Add car, until you delete it.",
    "warning",
    { label: "Download", run: () => unreadable.forEach(downloadRaw) },
  );
}

/** Brings back the last bench, and from then on saves every change. */
export async function startStorage(): Promise<void> {
  keepViewSettings();
  await restoreBench();
  saveBench();
  offerUnreadable();

  let trackWrites = Promise.resolve();
  useDocuments.subscribe(({ track }, before) => {
    openCars().forEach(saveCar);
    saveBench();
    if (track !== before.track) trackWrites = trackWrites.then(() => saveTrack(track)).then(saveBench);
  });
  useChoices.subscribe(({ carDrag, trackDrag }) => {
    if (!carDrag && !trackDrag) saveBench();
  });
  addEventListener("storage", ({ key }) => {
    // Two tabs that answered each other's benches would never stop.
    if (!key?.startsWith("gripbench:car:")) return;
    openCars().forEach(saveCar);
    saveBench();
  });
  addEventListener("pagehide", commitDrag);
  addEventListener("beforeunload", (event) => {
    commitDrag();
    if (hasUnsavedWork()) event.preventDefault();
  });
}
