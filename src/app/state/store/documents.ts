import { temporal } from "zundo";
import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { presetDocument } from "./carDocument.ts";
import { DEFAULT_CAR, DEFAULT_TRACK } from "./presets.ts";
import { presetTrack } from "./tomlTrack.ts";
import type { CarDocument, TrackDocument } from "./types.ts";

/** A car keeps its place, and so its colour and letter, when others leave the bench. */
export interface Slot {
  readonly slotIndex: number;
  readonly car: CarDocument;
}

/** What undo covers. Each change to this store is one step. */
export interface Documents {
  readonly slots: readonly Slot[];
  readonly track: TrackDocument;
}

export const useDocuments = create<Documents>()(
  temporal(
    (): Documents => ({
      slots: [{ slotIndex: 0, car: presetDocument(DEFAULT_CAR) }],
      track: presetTrack(DEFAULT_TRACK),
    }),
    { limit: 500, equality: shallow },
  ),
);

export const openCars = (): CarDocument[] => useDocuments.getState().slots.map(({ car }) => car);

export const findOpenCar = (id: string): CarDocument | undefined => openCars().find((car) => car.id === id);

/** The `holds` of a notice about the open track, which goes when another is opened. */
export function whileTrackIsOpen(): () => boolean {
  const { id } = useDocuments.getState().track;
  return () => useDocuments.getState().track.id === id;
}

/** The same documents, if every car comes back as it was. */
export function withCars(documents: Documents, update: (car: CarDocument) => CarDocument): Documents {
  const slots = documents.slots.map((slot) => {
    const car = update(slot.car);
    return car === slot.car ? slot : { ...slot, car };
  });
  return shallow(slots, documents.slots) ? documents : { ...documents, slots };
}

/** One undo step, or none if every car comes back as it was. */
export const updateCars = (update: (car: CarDocument) => CarDocument): void =>
  useDocuments.setState(withCars(useDocuments.getState(), update));

export function updateCar(id: string, update: (car: CarDocument) => CarDocument): void {
  updateCars((car) => (car.id === id ? update(car) : car));
}

/** Makes a change that is no undo step of its own. */
export function withoutUndoStep(change: () => void): void {
  const { pause, resume, isTracking } = useDocuments.temporal.getState();
  pause();
  try {
    change();
  } finally {
    if (isTracking) resume();
  }
}
