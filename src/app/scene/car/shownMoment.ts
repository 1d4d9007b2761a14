import { live } from "../../live/live.ts";
import { useLive } from "../../live/status.ts";
import type { LiveCar, Moment } from "../../live/types.ts";

const ifPresent = (moment: Moment | undefined): Moment | undefined => (moment?.present ? moment : undefined);

/** While paused, the picture goes to the plots' cursor. While running it stays with the car, to drive by. */
export const shownMoment = (car: LiveCar | undefined): Moment | undefined =>
  (useLive.getState().paused ? ifPresent(car?.atCursor) : undefined) ?? ifPresent(car?.now);

/** The car at the plots' cursor, when the picture has not gone there. */
export const cursorMoment = (car: LiveCar | undefined): Moment | undefined =>
  useLive.getState().paused ? undefined : ifPresent(car?.atCursor);

/** The best lap, or the car before the change. */
export const ghostMoment = (car: LiveCar | undefined): Moment | undefined =>
  shownMoment(car) === car?.now ? ifPresent(car?.ghost) : undefined;

/** A moment's own `t` moves a step at a time, which would make the camera stutter. */
export function shownTime(car: LiveCar | undefined): number {
  const moment = shownMoment(car);
  return moment && moment !== car?.now ? moment.read("t") : live.time;
}
