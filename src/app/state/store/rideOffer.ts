import * as v from "valibot";
import { create } from "zustand";
import type { TrackSpec } from "../../../tracks/track.ts";
import { localEntry } from "../storage/localEntry.ts";
import { setManyValues } from "./carEdits.ts";
import type { BenchCar, Workbench } from "./types.ts";

const MOST_REMEMBERED = 200;

const stored = localEntry("gripbench:flat-cars", v.object({ ids: v.array(v.string()) }));
const storedIds = (): readonly string[] => stored.read()?.ids ?? [];

/** The ids of the cars for which the user has declined the offer. */
export const useDeclinedRide = create<readonly string[]>(storedIds);

/** Whether it has anything that a flat car would pass through, or be drawn on without feeling it. */
const isRough = ({ box, sphere, cylinder, mesh = [], road }: TrackSpec): boolean =>
  [box, sphere, cylinder, mesh].some(({ length }) => length > 0) ||
  road?.heights?.some((height) => height !== road.heights?.[0]) === true ||
  road?.banks?.some((bank) => bank !== 0) === true;

/** The cars to make the offer for. One whose file says `ride.enabled = false` is flat on purpose. */
export function carsToOfferRide({ cars, track }: Workbench, declined: readonly string[]): BenchCar[] {
  if (!isRough(track.spec)) return [];
  return cars.filter(
    ({ id, document: { current, draft } }) =>
      "ride" in current.spec &&
      current.values["ride.enabled"] === undefined &&
      !draft &&
      !declined.includes(id),
  );
}

/** One undo step. */
export function acceptRide(ids: readonly string[]): void {
  setManyValues(Object.fromEntries(ids.map((id) => [id, { "ride.enabled": true }])));
}

export function declineRide(declined: readonly string[]): void {
  const ids = [...new Set([...storedIds(), ...useDeclinedRide.getState(), ...declined])].slice(
    -MOST_REMEMBERED,
  );
  useDeclinedRide.setState(ids, true);
  stored.write({ ids });
}
