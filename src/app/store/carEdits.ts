import { editCar } from "../../formats/car/edit.ts";
import type { ParamValue } from "../../sim/params/param.ts";
import { type CarValues, ParamError, resolveCar } from "../../sim/spec.ts";
import { nameOf, readCarState, withText } from "./carDocument.ts";
import { useChoices } from "./choices.ts";
import { findOpenCar, updateCar, updateCars } from "./documents.ts";
import { notify, notifyError } from "./notices.ts";
import { openTab } from "./panels.ts";
import type { CarDocument, Changes } from "./types.ts";

export const sameValue = (a: ParamValue | undefined, b: ParamValue | undefined): boolean =>
  a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

function changed(values: CarValues, changes: Changes): CarValues {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, ParamValue] => entry[1] !== undefined));
}

/** Throws if the car cannot take the values. */
export function withValues(car: CarDocument, changes: Changes): CarDocument {
  const { values, text } = car.current;
  const next = changed(values, changes);
  if (sameValues(next, values)) return car;
  resolveCar(next);
  // Back at the baseline's values, a file that nobody typed in gets the baseline's spelling of them too.
  const { baseline } = car;
  if (sameValues(next, baseline.values) && text === editCar(baseline.text, differences(next, values))) {
    return { ...car, current: baseline };
  }
  return { ...car, current: readCarState(editCar(text, differences(values, next)), car.file) };
}

export const sameValues = (a: CarValues, b: CarValues): boolean =>
  Object.keys(differences(a, b)).length === 0;

/** The changes that turn one file's values into another's. */
export function differences(from: CarValues, to: CarValues): Changes {
  const keys = Object.keys({ ...to, ...from }).filter((key) => !sameValue(from[key], to[key]));
  return Object.fromEntries(keys.map((key) => [key, to[key]]));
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

/** Edits several cars as one undo step. If any refuses, the user is told why and none changes. */
export function setManyValues(changesById: Readonly<Record<string, Changes>>): boolean {
  const broken = Object.keys(changesById)
    .map(findOpenCar)
    .find((car) => car?.draft);
  if (broken) {
    const message = `${nameOf(broken)} has an error in its TOML. Mend that first, so that your text is kept.`;
    notify(message, "warning", { label: "Open TOML", run: () => openTab("toml") });
    return false;
  }
  try {
    updateCars((car) => withValues(car, changesById[car.id] ?? {}));
  } catch (error) {
    notifyError(error);
    return false;
  }
  useChoices.setState({ onBaseline: false });
  return true;
}

export const setValues = (id: string, changes: Changes): boolean => setManyValues({ [id]: changes });

export function setCarText(id: string, text: string): void {
  updateCar(id, (car) => withText(car, text));
  useChoices.setState({ onBaseline: false });
}
