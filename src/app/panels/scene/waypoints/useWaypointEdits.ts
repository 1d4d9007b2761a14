import { useState } from "react";
import { setWaypoints } from "../../../../formats/track/set-waypoints.ts";
import type { Point } from "../../../../schema/param.ts";
import { describeCar } from "../../../../schema/spec.ts";
import type { Place, WaypointSpec } from "../../../../tracks/track.ts";
import { hasDecks, placeOn } from "../../../state/levels/places.ts";
import { setDriver, useChoices } from "../../../state/store/choices.ts";
import { useDocuments } from "../../../state/store/documents.ts";
import { notify } from "../../../state/store/notices.ts";
import { previewTrack, setTrackText } from "../../../state/store/trackEdits.ts";
import { editedCar, useWorkbench } from "../../../state/store/workbench.ts";
import { changed, placeFor, positionAfter, rounded } from "./edits.ts";

export interface WaypointEdits {
  waypoints: readonly WaypointSpec[];
  selected: number | undefined;
  select(index: number): void;
  /** The CPU follows the change at once, but it is no undo step until `commit`. */
  preview(index: number, change: Partial<WaypointSpec>): void;
  commit(): void;
  change(index: number, change: Partial<WaypointSpec>): void;
  /** It goes into the nearest leg, or after the selected one if it has no position or `follows`. */
  add(position?: Point, follows?: boolean): void;
  remove(index: number): void;
}

const current = (): readonly WaypointSpec[] => useWorkbench.getState().track.spec.waypoint;

/** What a car could climb from one place to the next: a step in metres, and then a gradient. */
const CLIMB = { step: 2, gradient: 0.5 };

/**
 * With its height, on a track that needs one: that of the highest surface that a car could climb to from `from`,
 * and so not a cloud's or a roof's. Undefined over nothing.
 */
function grounded(point: Point, from: Place): Place | undefined {
  const track = useDocuments.getState().track.spec;
  if (!hasDecks(track)) return point;
  const [x, y, z = placeOn(track, [x, y])?.[2] ?? Infinity] = from;
  return placeOn(track, point, z + CLIMB.step + CLIMB.gradient * Math.hypot(point[0] - x, point[1] - y));
}

/** It stays where it was rather than leave the ground. */
const moved = (from: Place, to: Point): Place => grounded(to, from) ?? from;

function write(waypoints: readonly WaypointSpec[]): void {
  const { text, file } = useWorkbench.getState().track;
  setTrackText(setWaypoints(text, waypoints, file));
  // Otherwise the CPU would keep to the road, and the edit would seem to do nothing.
  if (useWorkbench.getState().driver === "racing") setDriver("waypoints");
}

export function useWaypointEdits(metresAPixel: number): WaypointEdits {
  const waypoints = useWorkbench(({ track }) => track.spec.waypoint);
  const [chosen, select] = useState<number>();
  const selected =
    chosen === undefined || waypoints.length === 0 ? undefined : Math.min(chosen, waypoints.length - 1);
  const round = (metres: number): number => rounded(metres, metresAPixel);
  const tidy = (
    index: number,
    { position, radius, ...rest }: Partial<WaypointSpec>,
  ): Partial<WaypointSpec> => ({
    ...rest,
    ...(position && { position: moved(current()[index].position, [round(position[0]), round(position[1])]) }),
    ...(radius !== undefined && { radius: round(Math.max(radius, 2 * metresAPixel)) }),
  });
  return {
    waypoints,
    selected,
    select,
    preview: (index, change) =>
      previewTrack({
        ...useWorkbench.getState().track.spec,
        waypoint: changed(current(), index, tidy(index, change)),
      }),
    commit: () => useChoices.getState().trackDrag && write(current()),
    change: (index, change) => write(changed(current(), index, change)),
    add(at, follows) {
      const last = selected ?? waypoints.length - 1;
      const index = at && !follows ? placeFor(waypoints, at) : last + 1;
      const radius = waypoints[index - 1]?.radius ?? Math.ceil(describeCar(editedCar().spec).length);
      const start = useWorkbench.getState().track.spec.start.position;
      const [x, y] =
        at ?? (last < 0 ? [start[0] + 6 * radius, start[1]] : positionAfter(waypoints, last, 6 * radius));
      const position = grounded([round(x), round(y)], waypoints[index - 1]?.position ?? start);
      if (!position)
        return void notify("A waypoint would be over nothing there. Choose a place on the level.", "warning");
      write(waypoints.toSpliced(index, 0, { position, radius, drift: false }));
      select(index);
    },
    remove: (index) => write(waypoints.toSpliced(index, 1)),
  };
}
