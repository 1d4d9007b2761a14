import * as v from "valibot";
import { download } from "../../plumbing/download.ts";
import { newId } from "../../plumbing/id.ts";
import { isUntouchedPreset, nameOf, textOf } from "../store/carDocument.ts";
import { findOpenCar } from "../store/documents.ts";
import { notify, notifyError } from "../store/notices.ts";
import type { CarDocument } from "../store/types.ts";
import { copySavedBody, deleteSavedBody, restoreDeletedBodies } from "./bodies.ts";
import { PackedCar, packCar, unpackCar } from "./schema.ts";
import { noteSaved, noteUnsaved, tryStorage } from "./trouble.ts";

// Cars are in localStorage, an entry each, because its writes finish even as the page closes.
export const CAR_PREFIX = "gripbench:car:";

const StoredCar = v.object({
  format: v.literal(1),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  car: PackedCar,
  link: v.optional(v.string()),
  /** What the linked file last held, when the car has changes that did not reach it. */
  linkBase: v.optional(v.string()),
  linkSession: v.optional(v.string()),
  isPinned: v.optional(v.boolean()),
});

export interface SavedCar {
  readonly key: string;
  readonly raw: string;
  readonly savedAt: number;
  /** Missing when the entry cannot be read. */
  readonly car?: CarDocument;
  readonly linkBase?: string;
}

/** By car id: the key of its entry, and the text and the car that this tab last read or wrote there. */
const kept = new Map<string, { key: string; raw: string; car?: CarDocument }>();

/** By car id: the text that it and its linked file last had in common. */
const linkBases = new Map<string, string>();

export const linkBaseOf = (id: string): string | undefined => linkBases.get(id);

export function setLinkBase(car: CarDocument, text: string): void {
  linkBases.set(car.id, text);
  const last = kept.get(car.id);
  if (last) last.car = undefined;
  saveCar(car);
}

export const keyOf = (id: string): string => kept.get(id)?.key ?? id;

/** The id that an entry's car has had in this tab. */
const idAt = (key: string): string | undefined => [...kept].find(([, entry]) => entry.key === key)?.[0];

const rawAt = (key: string): string | null => tryStorage(() => localStorage.getItem(CAR_PREFIX + key), null);

export function savedCar(key: string): SavedCar | undefined {
  const raw = rawAt(key);
  if (raw === null) return undefined;
  try {
    const { savedAt, car, link, linkBase, linkSession, isPinned } = v.parse(StoredCar, JSON.parse(raw));
    return { key, raw, savedAt, linkBase, car: { ...unpackCar(car), link, linkSession, isPinned } };
  } catch {
    return { key, raw, savedAt: 0 };
  }
}

/** Newest first. */
export function savedCars(): SavedCar[] {
  return tryStorage(() => Object.keys(localStorage), [])
    .filter((name) => name.startsWith(CAR_PREFIX))
    .flatMap((name) => savedCar(name.slice(CAR_PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Entries that hold the very same car, as opening one file or link twice leaves, go together. Newest first. */
export function savedDuplicates(): SavedCar[][] {
  const groups = new Map<string, SavedCar[]>();
  for (const entry of savedCars()) {
    const content = entry.car ? JSON.stringify([packCar(entry.car), entry.car.link]) : entry.raw;
    groups.set(content, [...(groups.get(content) ?? []), entry]);
  }
  return [...groups.values()];
}

/** The car for the bench. Its changes will go back to the same entry. */
export function openSavedCar(
  { key, raw, linkBase }: SavedCar,
  saved: CarDocument,
  wantedId = key,
): CarDocument {
  const car = {
    ...saved,
    id: idAt(key) ?? (kept.has(wantedId) || findOpenCar(wantedId) ? newId() : wantedId),
  };
  if (car.link) linkBases.set(car.id, linkBase ?? textOf(car));
  kept.set(car.id, { key, raw, car });
  return car;
}

/** An undo, or another tab that has it open, may bring a deleted car back too. */
export const restoreBodiesOfSavedCars = (): Promise<void> =>
  restoreDeletedBodies((key) => rawAt(key) !== null);

/** Its model goes with it. Returns what puts both back, unless an undo has done so first. */
export function deleteSavedCar(key: string): () => Promise<void> {
  const raw = rawAt(key);
  localStorage.removeItem(CAR_PREFIX + key);
  deleteSavedBody(key);
  return async () => {
    if (raw !== null && rawAt(key) === null) localStorage.setItem(CAR_PREFIX + key, raw);
    await restoreBodiesOfSavedCars();
  };
}

export const downloadRaw = ({ key, raw }: SavedCar): void => download(`gripbench-${key}.json`, raw);

/** Sets aside something that cannot be read, where the garage offers it for download. */
export function keepUnreadable(raw: string): void {
  tryStorage(() => localStorage.setItem(CAR_PREFIX + newId(), raw), undefined);
}

/** Never writes over what another tab wrote: this tab's car moves to an entry of its own. */
export function saveCar(car: CarDocument): void {
  const last = kept.get(car.id);
  const stored = rawAt(keyOf(car.id));
  const isOurs = stored === last?.raw;
  if (isOurs && last.car === car) return;
  if (isUntouchedPreset(car)) {
    if (isOurs) localStorage.removeItem(CAR_PREFIX + last.key);
    kept.delete(car.id);
    noteSaved(car.id);
    return;
  }
  const key = isOurs || stored === null ? keyOf(car.id) : newId();
  const linkBase = linkBaseOf(car.id) === textOf(car) ? undefined : linkBaseOf(car.id);
  const { link, linkSession, isPinned } = car;
  const raw = JSON.stringify({
    format: 1,
    savedAt: Date.now(),
    car: packCar(car),
    link,
    linkBase,
    linkSession,
    isPinned,
  });
  try {
    localStorage.setItem(CAR_PREFIX + key, raw);
  } catch (error) {
    noteUnsaved(car.id, error);
    return;
  }
  kept.set(car.id, { key, raw, car });
  noteSaved(car.id);
  if (!last || key === last.key) return;
  copySavedBody(last.key, key).catch(notifyError);
  if (!car.link) notify(`Another tab changed ${nameOf(car)}. Both versions are in the garage.`);
}
