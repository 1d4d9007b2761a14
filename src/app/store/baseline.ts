import { withText } from "./carDocument.ts";
import { withValues } from "./carEdits.ts";
import { useChoices } from "./choices.ts";
import { updateCar } from "./documents.ts";
import type { CarDocument, CarState, CarVersion } from "./types.ts";

function change(id: string, update: (car: CarDocument) => CarDocument): void {
  updateCar(id, update);
  useChoices.setState({ onBaseline: false });
}

/** Pins the car as it is now, or an earlier state of it. */
export const pinBaseline = (id: string, state?: CarState): void =>
  change(id, (car) => ({ ...car, baseline: state ?? car.current }));

/** A new name is no change to the handling, so it stays. */
export const revertToBaseline = (id: string): void =>
  change(id, (car) => withValues(withText(car, car.baseline.text), { name: car.current.values.name }));

export const addVersion = (id: string, version: CarVersion): void =>
  updateCar(id, (car) => ({ ...car, versions: [...car.versions, version] }));

export const deleteVersion = (id: string, version: CarVersion): void =>
  updateCar(id, (car) => ({ ...car, versions: car.versions.filter((other) => other !== version) }));
