import type { LinkedFile } from "../../../formats/link.ts";
import { showCarWarnings } from "../files/messages.ts";
import { openTrackText } from "../levels/openLevel.ts";
import { prepareRoad } from "../levels/prepareRoad.ts";
import { linkBaseOf, openSavedCar, saveCar, savedCars, setLinkBase } from "../storage/cars.ts";
import { BENCH_SIZE, setBench } from "../store/bench.ts";
import { carDocument, textOf } from "../store/carDocument.ts";
import { openCars } from "../store/documents.ts";
import { messageOf, notify } from "../store/notices.ts";
import { trackDocument } from "../store/trackDocument.ts";
import type { CarDocument } from "../store/types.ts";
import { carCopy, trackCopy } from "./copies.ts";
import type { LocalCopy, SyncStatus } from "./FileSync.ts";
import { namedLevels } from "./levels.ts";

/** A file that could not be put on the bench. */
export interface Unopened {
  file: LinkedFile;
  status: SyncStatus;
}

export interface Opened {
  file: LinkedFile;
  local: LocalCopy;
  base: string | undefined;
}

function textIn({ name, text, problem }: LinkedFile): string {
  if (text === null) throw new Error(`${name}: ${problem}`);
  return text;
}

/** The car that this file was last time, with its versions and any changes that never reached the disk. */
function carFor(file: LinkedFile): CarDocument {
  const open = openCars().find(({ link }) => link === file.path);
  if (open) return open;
  const saved = savedCars().find(({ car }) => car?.link === file.path);
  if (saved?.car) return openSavedCar(saved, saved.car);
  const car = { ...carDocument(textIn(file), file.name), link: file.path, linkSession: file.session };
  setLinkBase(car, textOf(car));
  showCarWarnings(car);
  return car;
}

/** Changes left over from before a reload go to the file. Older ones are a conflict for the user to settle. */
function baseFor(car: CarDocument): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const base = linkBaseOf(car.id);
  return navigation?.type === "reload" || base === textOf(car) ? base : undefined;
}

/** Does ahead, off the page's thread, what is slow in opening a track. Opening it tells of any fault. */
export async function prepareLinkedTrack(file: LinkedFile): Promise<void> {
  try {
    await prepareRoad(trackDocument(textIn(file), file.name, undefined, namedLevels()));
  } catch {
    return;
  }
}

function openLinkedTrack(file: LinkedFile): Opened {
  const track = openTrackText(
    { text: textIn(file), file: file.name, onDisk: true, link: file.path },
    namedLevels(),
  );
  return { file, local: trackCopy(track.id, file), base: track.text };
}

/** Puts files on the bench. One that cannot be read is left out. */
export function openLinkedFiles(
  files: readonly LinkedFile[],
  beside: readonly CarDocument[],
): { opened: Opened[]; unopened: Unopened[] } {
  const unopened: Unopened[] = [];
  const cars: CarDocument[] = [];
  const opened = files.flatMap((file): Opened[] => {
    try {
      if (file.kind === "track") return [openLinkedTrack(file)];
      const car = carFor(file);
      cars.push(car);
      return [{ file, local: carCopy(car.id, file.path), base: baseFor(car) }];
    } catch (error) {
      unopened.push({
        file,
        status: { state: file.isMissing ? "missing" : "broken", cause: messageOf(error) },
      });
      return [];
    }
  });
  if (cars.slice(0, BENCH_SIZE).some((car) => !openCars().includes(car))) setBench([...beside, ...cars]);
  cars.forEach(saveCar);
  if (cars.length > BENCH_SIZE)
    notify(`The bench holds ${BENCH_SIZE} cars. The other files are in the garage.`);
  return { opened, unopened };
}
