import * as v from "valibot";
import { isUntouchedPreset, nameOf } from "../store/carDocument.ts";
import { openCars, useDocuments } from "../store/documents.ts";
import {
  assignNames,
  type DisplayName,
  displayName,
  type Named,
  trackBaseName,
  useDisplayNames,
} from "../store/names.ts";
import type { CarDocument } from "../store/types.ts";
import { keyOf, type SavedCar, savedDuplicates } from "./cars.ts";
import { localEntry } from "./localEntry.ts";
import { contentOf, type SavedTrack, savedTracks, trackKeyOf } from "./tracks.ts";

/** By an entry's key. */
const Names = v.record(v.string(), v.object({ base: v.string(), name: v.string() }));
const StoredNames = v.object({ cars: Names, tracks: Names });

// Names are stored apart from the cars and tracks, so that numbering one never overwrites another tab's changes to it.
const storage = localEntry("gripbench:names", StoredNames);
let lastKnown: v.InferOutput<typeof StoredNames> = { cars: {}, tracks: {} };

const storedNames = (): typeof lastKnown => storage.read() ?? lastKnown;

function persistNames(
  kind: "cars" | "tracks",
  all: Named[],
  reserved?: string[],
): Record<string, DisplayName> {
  const before = storedNames();
  lastKnown = { ...before, [kind]: assignNames(all, before[kind], reserved) };
  storage.write(lastKnown);
  return lastKnown[kind];
}

const openOwnCars = (): CarDocument[] => openCars().filter((car) => !isUntouchedPreset(car));

export interface GarageCar {
  readonly name: string;
  /** The entries that hold it, as a file that was opened twice leaves several. */
  readonly entries: readonly SavedCar[];
  readonly onBench?: CarDocument;
}

/** The user's cars, each under a name that no other has. Newest first. */
export function garageCars(): GarageCar[] {
  const own = openOwnCars();
  const cars = savedDuplicates().flatMap((duplicates): Omit<GarageCar, "name">[] => {
    const isOpen = (entry: SavedCar): boolean => own.some(({ id }) => keyOf(id) === entry.key);
    const closed = duplicates.filter((entry) => !isOpen(entry)).reverse();
    const open = duplicates.filter(isOpen).map((entry) => ({
      entries: [entry, ...closed],
      onBench: own.find(({ id }) => keyOf(id) === entry.key),
    }));
    return open.length > 0 ? open : [{ entries: closed }];
  });
  const unsaved = own.filter((car) => cars.every(({ onBench }) => onBench !== car));
  const named = [
    ...cars
      .toReversed()
      .flatMap(({ entries, onBench = entries[0].car }) =>
        onBench ? [{ keys: entries.map(({ key }) => key), base: nameOf(onBench) }] : [],
      ),
    ...unsaved.map((car) => ({ keys: [keyOf(car.id)], base: nameOf(car) })),
  ];
  const names = persistNames("cars", named, openCars().filter(isUntouchedPreset).map(nameOf));
  useDisplayNames.setState(Object.fromEntries(own.map(({ id }) => [id, names[keyOf(id)]])));
  return cars.map((car) => ({ ...car, name: names[car.entries[0].key]?.name ?? "Unreadable entry" }));
}

/** Shows the name that an entry has. False if it needs one, which takes reading all the others. */
function recallName(id: string, base: string, stored: DisplayName | undefined): boolean {
  if (stored?.base !== base) return false;
  if (displayName(id, base) !== stored.name) useDisplayNames.setState({ [id]: stored });
  return true;
}

/** Call it once the open cars are saved. */
export function nameOpenCars(): void {
  const { cars } = storedNames();
  if (!openOwnCars().every((car) => recallName(car.id, nameOf(car), cars[keyOf(car.id)]))) garageCars();
}

export interface OwnTrack {
  readonly name: string;
  /** The entries that hold it, as a file that was opened twice leaves several. The open one is first. */
  readonly entries: readonly SavedTrack[];
}

/** The user's tracks, each under a name that no other has. Where storage is blocked there are none. */
export async function ownTracks(): Promise<OwnTrack[]> {
  const saved = await savedTracks().catch(() => []);
  const { id, preset, spec, text } = useDocuments.getState().track;
  const openKey = trackKeyOf(id);
  const duplicates: SavedTrack[][] = [];
  for (const entry of saved.toSorted((a, b) => Number(b.key === openKey) - Number(a.key === openKey))) {
    const same = duplicates.find(
      ([first]) => first.file === entry.file && contentOf(first) === contentOf(entry),
    );
    if (same) same.push(entry);
    else duplicates.push([entry]);
  }
  const named = duplicates.map((entries) => ({
    keys: entries.map(({ key }) => key),
    base: trackBaseName(entries[0].name, entries[0].text),
  }));
  if (!preset && saved.every(({ key }) => key !== openKey))
    named.push({ keys: [openKey], base: trackBaseName(spec.name, text) });
  const names = persistNames("tracks", named);
  useDisplayNames.setState({ [id]: names[openKey] });
  return duplicates
    .map((entries) => ({ entries, name: names[entries[0].key].name }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** Call it once the open track is saved. */
export async function nameOpenTrack(): Promise<void> {
  const { id, preset, spec, text } = useDocuments.getState().track;
  if (preset || recallName(id, trackBaseName(spec.name, text), storedNames().tracks[trackKeyOf(id)])) return;
  await ownTracks();
}
