import type { Changes } from "../../../formats/car/changes.ts";
import { changed, differences, sameValue, sameValues } from "../../../formats/car/changes.ts";
import { editCar } from "../../../formats/car/edit.ts";
import { revertKeys } from "../../../formats/car/revert.ts";
import { itemOf } from "../../../schema/key.ts";
import { ParamError } from "../../../schema/resolve.ts";
import { resolveCar } from "../../../schema/spec.ts";
import { axleCount } from "./axles.ts";
import { nameOf, readCarState, withText } from "./carDocument.ts";
import { leaveBaseline, useChoices } from "./choices.ts";
import { findOpenCar, updateCar, updateCars } from "./documents.ts";
import { notifyAbout, notifyError } from "./notices.ts";
import { openTab } from "./panels.ts";
import type { CarDocument, CarState } from "./types.ts";

/** Throws if the car cannot take the values. A value that goes back to `earlier`'s is written as it was there. */
export function withValues(car: CarDocument, changes: Changes, earlier = car.baseline): CarDocument {
  const { values, text } = car.current;
  const next = changed(values, changes);
  if (sameValues(next, values)) return car;
  const isSameAxles = axleCount(resolveCar(next)) === axleCount(car.current.spec);
  if (sameValues(next, earlier.values) && text === editCar(earlier.text, differences(next, values))) {
    return { ...car, current: earlier };
  }
  const moved = Object.entries(differences(values, next));
  // An axle comes or goes in one edit, so that the tables of the others keep their comments.
  const back = moved.filter(
    ([key, value]) => sameValue(value, earlier.values[key]) && (isSameAxles || !itemOf(key)),
  );
  const edited = editCar(text, Object.fromEntries(moved.filter((change) => !back.includes(change))));
  const reverted = revertKeys(edited, Object.fromEntries(back), earlier.text);
  return { ...car, current: readCarState(reverted, car.file) };
}

/** Takes an earlier state's values, and keeps the comments and the game's own keys that the text has gained. */
export function withValuesOf(car: CarDocument, earlier: CarState): CarDocument {
  const { values } = car.current;
  // A new name is no change to the handling, so it stays.
  return withValues(car, { ...differences(values, earlier.values), name: values.name }, earlier);
}

/** Drives the car with these values, leaving its text alone until `commitDrag`. */
export function previewValues(id: string, moved: Changes): void {
  if ((useChoices.getState().carDrag?.id ?? id) !== id) commitDrag();
  const car = findOpenCar(id);
  if (!car || car.draft) return;
  const changes = { ...useChoices.getState().carDrag?.changes, ...moved };
  const values = changed(car.current.values, changes);
  try {
    useChoices.setState({ carDrag: { id, changes, values, spec: resolveCar(values) }, onBaseline: false });
  } catch (error) {
    // The drag stays at the last value that could be simulated.
    if (!(error instanceof ParamError)) throw error;
  }
}

export function commitDrag(): void {
  const { carDrag } = useChoices.getState();
  if (!carDrag) return;
  setValues(carDrag.id, carDrag.changes);
  useChoices.setState({ carDrag: undefined });
}

export const cancelDrag = (): void => useChoices.setState({ carDrag: undefined, trackDrag: undefined });

/** Says why a car whose text has an error takes no other edit. */
export function warnOfTomlError(car: CarDocument): void {
  notifyAbout(
    { holds: () => findOpenCar(car.id)?.draft !== undefined },
    `${nameOf(car)} has an error in its TOML. Fix that first, so that your text is kept.`,
    "warning",
    { label: "Open TOML", run: () => openTab("toml") },
  );
}

/** Edits several cars as one undo step. If any refuses, the user is told why and none changes. */
export function setManyValues(changesById: Readonly<Record<string, Changes>>): boolean {
  const broken = Object.keys(changesById)
    .map(findOpenCar)
    .find((car) => car?.draft);
  if (broken) {
    warnOfTomlError(broken);
    return false;
  }
  try {
    updateCars((car) => withValues(car, changesById[car.id] ?? {}));
  } catch (error) {
    notifyError(error);
    return false;
  }
  leaveBaseline();
  return true;
}

export const setValues = (id: string, changes: Changes): boolean => setManyValues({ [id]: changes });

export function setCarText(id: string, text: string): void {
  updateCar(id, (car) => withText(car, text));
  leaveBaseline();
}
