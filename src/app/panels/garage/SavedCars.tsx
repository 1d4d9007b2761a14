import { FileQuestion, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { modelOf } from "../../../schema/spec.ts";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { usePressWord } from "../../plumbing/ui/screen.ts";
import { deleteSavedCar, downloadRaw, openSavedCar, savedCar } from "../../state/storage/cars.ts";
import { type GarageCar, garageCars } from "../../state/storage/names.ts";
import { dismissUnreadable } from "../../state/storage/unreadable.ts";
import { copyOf } from "../../state/store/bench.ts";
import { type Deletion, noteDeleted, undelete, useDeletions, useRows } from "../../state/store/deleted.ts";
import type { CarDocument } from "../../state/store/types.ts";
import { CAR_COLORS } from "../../state/store/workbench.ts";
import { GarageEntry } from "./GarageEntry.tsx";
import { CarPicture } from "./picture/CarPicture.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const LIST = "garage";

function deleteCar({ name, entries }: GarageCar, row: number): void {
  const [{ key }] = entries;
  const restorers = entries.map((entry) => deleteSavedCar(entry.key));
  const restore = (): Promise<unknown> => Promise.all(restorers.map((restoreEntry) => restoreEntry()));
  noteDeleted({ list: LIST, key, name, row, restore, holds: () => !savedCar(key) });
  dismissUnreadable();
}

/** It keeps its place, so that a double click deletes one car. */
function DeletedCar({ deletion }: { deletion: Deletion }): ReactElement {
  const press = usePressWord();
  return (
    <GarageEntry
      name={deletion.name}
      tag="Deleted"
      hint={`${press} to put it back.`}
      picture={<Undo2 size={28} aria-hidden />}
      onPick={() => undelete(deletion)}
    />
  );
}

interface OwnCarProps {
  own: GarageCar;
  row: number;
  onPick: (car: CarDocument) => void;
}

function OwnCar({ own, row, onPick }: OwnCarProps): ReactElement {
  const { name, entries, onBench } = own;
  const [entry] = entries;
  const { car, savedAt } = entry;
  const press = usePressWord();
  const deleteButton = !onBench && (
    <IconButton
      icon={Trash2}
      label={`Delete ${car ? name : "the unreadable entry"}`}
      onClick={() => deleteCar(own, row)}
    />
  );
  if (!car) {
    const hint = `Damaged, or from a newer Gripbench. ${press} to download it.`;
    return (
      <GarageEntry
        name={name}
        tag="Kept"
        hint={hint}
        picture={<FileQuestion size={28} aria-hidden />}
        onPick={() => downloadRaw(entry)}
      >
        {deleteButton}
      </GarageEntry>
    );
  }
  return (
    <GarageEntry
      name={name}
      tag={modelOf(car.current.spec).label}
      hint={onBench ? `On the bench. ${press} for a copy.` : `Changed ${WHEN.format(savedAt)}`}
      picture={<CarPicture spec={(onBench ?? car).current.spec} color={CAR_COLORS[0]} />}
      onPick={() => onPick(onBench ? copyOf(onBench) : openSavedCar(entry, car))}
    >
      {deleteButton}
    </GarageEntry>
  );
}

export function SavedCars({ onPick }: Pick<OwnCarProps, "onPick">): ReactElement | null {
  const [cars, setCars] = useState<GarageCar[]>([]);
  useLayoutEffect(() => {
    setCars(garageCars());
    return useDeletions.subscribe(() => setCars(garageCars()));
  }, []);
  const rows = useRows(LIST, cars, ({ entries }) => entries[0].key);
  if (rows.length === 0) return null;
  return (
    <section className="garage-own">
      <h3 className="garage-heading">Your cars, kept in this browser</h3>
      <ul className="garage-list">
        {rows.map((each, row) =>
          each.deletion ? (
            <DeletedCar key={each.key} deletion={each.deletion} />
          ) : (
            <OwnCar key={each.key} own={each.item} row={row} onPick={onPick} />
          ),
        )}
      </ul>
    </section>
  );
}
