import { create } from "zustand";
import type { Changes } from "../../../formats/car/changes.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { CarValues } from "../../../schema/values.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import type { Comparison, DriverChoice } from "./types.ts";

export interface CarDrag {
  readonly id: string;
  readonly changes: Changes;
  readonly values: CarValues;
  readonly spec: CarSpec;
}

/** What the user chose that undo leaves alone. An id that is not on the bench stands for the first car. */
export interface Choices {
  readonly editedId?: string;
  readonly drivenId?: string;
  readonly driver: DriverChoice;
  readonly cpuDrifts: boolean;
  readonly comparison: Comparison;
  /** The edited car drives with its baseline's values. */
  readonly onBaseline: boolean;
  readonly carDrag?: CarDrag;
  readonly trackDrag?: TrackSpec;
}

export const useChoices = create<Choices>(() => ({
  driver: "racing",
  cpuDrifts: true,
  comparison: "inputs",
  onBaseline: false,
}));

export const selectCar = (editedId: string): void => useChoices.setState({ editedId, onBaseline: false });

export const driveCar = (drivenId: string): void => useChoices.setState({ drivenId });

export const setDriver = (driver: DriverChoice): void => useChoices.setState({ driver });

export const setCpuDrifts = (cpuDrifts: boolean): void => useChoices.setState({ cpuDrifts });

export const setComparison = (comparison: Comparison): void => useChoices.setState({ comparison });

export const swapBaseline = (): void =>
  useChoices.setState(({ onBaseline }) => ({ onBaseline: !onBaseline }));
/** An edit is made to the car's own values, so those drive again. */
export const leaveBaseline = (): void => useChoices.setState({ onBaseline: false });
