import { statedName } from "./carDocument.ts";
import { withValuesOf } from "./carEdits.ts";
import { leaveBaseline } from "./choices.ts";
import { updateCar } from "./documents.ts";
import type { CarDocument, CarState } from "./types.ts";

function change(id: string, update: (car: CarDocument) => CarDocument): void {
  updateCar(id, update);
  leaveBaseline();
}

/** Pins the car as it is now, or an earlier state of it. */
export const pinBaseline = (id: string, state?: CarState): void =>
  change(id, (car) => {
    const baseline = state ?? car.current;
    const [was, is] = [car.baseline, baseline].map((each) => statedName(each, car.file));
    return { ...car, baseline, isPinned: true, openedAs: car.openedAs ?? (was === is ? undefined : was) };
  });

export const revertToBaseline = (id: string): void => change(id, (car) => withValuesOf(car, car.baseline));
