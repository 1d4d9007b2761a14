import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { driverOn, suits } from "../../../lab/cpu.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import { useChoices } from "./choices.ts";
import { useDocuments } from "./documents.ts";
import { benchNames, trackNameOf, useDisplayNames } from "./names.ts";
import { dismissOutdated } from "./notices.ts";
import type { BenchCar, DriverChoice, Workbench } from "./types.ts";

/** From the Okabe–Ito palette, which colour-blind eyes can tell apart. */
export const CAR_COLORS = ["#56b4e9", "#e69f00", "#2fc79b", "#e08cbb"];

export const canDrive = (driver: DriverChoice, track: TrackSpec): boolean =>
  driver === "none" || suits(driver, track);

const reuse = <T>(fresh: T, old: T | undefined): T =>
  old !== undefined && shallow(fresh, old) ? old : fresh;

/** The documents and the choices as one view. Whatever has not changed keeps its identity. */
function derive(old?: Workbench): Workbench {
  const { slots, track } = useDocuments.getState();
  const { carDrag, trackDrag, ...choices } = useChoices.getState();
  const onBench = (id?: string): string => (slots.find(({ car }) => car.id === id) ?? slots[0]).car.id;
  const editedId = onBench(choices.editedId);
  const names = benchNames(slots.map(({ car }) => car));
  const cars = slots.map(({ slotIndex, car }, index): BenchCar => {
    const onBaseline = choices.onBaseline && car.id === editedId;
    const { values, spec } = onBaseline ? car.baseline : carDrag?.id === car.id ? carDrag : car.current;
    const name = names[index];
    const [color, letter] = [CAR_COLORS[slotIndex], "ABCD"[slotIndex]];
    const fresh = { id: car.id, name, color, letter, values, spec, onBaseline, document: car };
    return reuse(
      fresh,
      old?.cars.find(({ id }) => id === car.id),
    );
  });
  return {
    cars: reuse(cars, old?.cars),
    editedId,
    drivenId: choices.comparison === "path" ? onBench(choices.drivenId) : editedId,
    track: trackDrag ? reuse({ ...track, spec: trackDrag }, old?.track) : track,
    trackName: trackNameOf(track),
    driver: choices.driver === "none" ? "none" : (driverOn(track.spec, choices.driver) ?? "none"),
    cpuDrifts: choices.cpuDrifts,
    comparison: choices.comparison,
    dragging: carDrag !== undefined || trackDrag !== undefined,
  };
}

/** To read. Change it through `carEdits`, `trackEdits`, `bench` and `choices`. */
export const useWorkbench = create<Workbench>(() => derive());

const refresh = (): void => useWorkbench.setState(derive);
useDocuments.subscribe(refresh);
useChoices.subscribe(refresh);
useDisplayNames.subscribe(refresh);
useDocuments.subscribe(dismissOutdated);

export const editedIn = ({ cars, editedId }: Workbench): BenchCar =>
  cars.find(({ id }) => id === editedId) ?? cars[0];

export const editedCar = (): BenchCar => editedIn(useWorkbench.getState());

export const useEditedCar = (): BenchCar => useWorkbench(editedIn);

/** The cars that get the user's inputs once the user takes the wheel. */
export const userCars = ({ cars, comparison, drivenId }: Workbench): readonly BenchCar[] =>
  comparison === "inputs" ? cars : cars.filter(({ id }) => id === drivenId);
