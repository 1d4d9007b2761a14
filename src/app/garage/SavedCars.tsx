import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { modelOf } from "../../sim/spec.ts";
import {
  deleteSavedCar,
  downloadRaw,
  idAt,
  openSavedCar,
  type SavedCar,
  savedTwins,
} from "../storage/cars.ts";
import { nameOf } from "../store/carDocument.ts";
import { openCars } from "../store/documents.ts";
import { newId } from "../store/id.ts";
import { notify } from "../store/notices.ts";
import type { CarDocument } from "../store/types.ts";
import { IconButton } from "../ui/Button.tsx";
import { GarageEntry } from "./GarageEntry.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedCars({ onPick }: { onPick: (car: CarDocument) => void }): ReactElement | null {
  const [saved, setSaved] = useState(savedTwins);
  if (saved.length === 0) return null;

  const deleteButton = (twins: SavedCar[], name: string): ReactElement => (
    <IconButton
      icon={Trash2}
      label={`Delete ${name}`}
      onClick={() => {
        const [restore] = twins.map(deleteSavedCar);
        setSaved(savedTwins());
        notify(`Deleted ${name}.`, "info", { label: "Put it back", run: restore });
      }}
    />
  );

  function entryFor(twins: SavedCar[]): ReactElement {
    const [entry] = twins;
    const { key, car, savedAt } = entry;
    if (!car) {
      const hint = "Damaged, or from a newer Gripbench. Click to download it.";
      return (
        <GarageEntry
          key={key}
          name="Unreadable entry"
          tag="Kept"
          hint={hint}
          onPick={() => downloadRaw(entry)}
        >
          {deleteButton(twins, "the unreadable entry")}
        </GarageEntry>
      );
    }
    const onBench = openCars().some(({ id }) => twins.some((twin) => id === idAt(twin.key)));
    return (
      <GarageEntry
        key={key}
        name={nameOf(car)}
        tag={modelOf(car.current.spec).label}
        hint={onBench ? "On the bench. Click for a copy." : `Changed ${WHEN.format(savedAt)}`}
        onPick={() => onPick(onBench ? { ...car, id: newId(), link: undefined } : openSavedCar(entry, car))}
      >
        {!onBench && deleteButton(twins, nameOf(car))}
      </GarageEntry>
    );
  }

  return (
    <section>
      <h2 className="menu-heading">Your cars, kept in this browser</h2>
      <ul className="garage-list">{saved.map(entryFor)}</ul>
    </section>
  );
}
