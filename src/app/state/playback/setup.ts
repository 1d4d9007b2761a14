import { dequal } from "dequal";
import { sameValue } from "../../../formats/car/changes.ts";
import { carKey } from "../../../worker/live/conditions.ts";
import type { Drivers } from "../../../worker/live/recording.ts";
import type { Workbench } from "../store/types.ts";
import { userCars } from "../store/workbench.ts";
import type { PlaybackState } from "./state.ts";

export const idsOf = ({ cars }: Workbench): string[] => cars.map(({ id }) => id);

export function driversOf(workbench: Workbench, drivenBy: PlaybackState["drivenBy"]): Drivers {
  const { cars, driver, cpuDrifts } = workbench;
  const user = drivenBy === "user" ? userCars(workbench).map((car) => cars.indexOf(car)) : [];
  return { user, cpu: driver, cpuDrifts };
}

/** Whether two tracks differ in more than their names and waypoints. */
export function groundChanged({ track }: Workbench, { track: old }: Workbench): boolean {
  if (track.id !== old.id) return true;
  const [now, then] = [track, old].map(({ spec }) => ({ ...spec, name: "", waypoint: undefined }));
  return !dequal(now, then);
}

/** Whether the same inputs may give the same cars another drive. A new name does not. */
export const setupChanged = (now: Workbench, before: Workbench): boolean =>
  now.cars.some(({ spec }, index) => carKey(spec) !== carKey(before.cars[index].spec)) ||
  !sameValue(now.track.spec.waypoint, before.track.spec.waypoint);
