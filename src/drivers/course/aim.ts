import type { GroundMotion } from "../../core/body/ground-motion.ts";
import { GRAVITY } from "../../core/constants.ts";
import { cos, hypot, sin } from "../../core/math/functions.ts";
import { distanceToSegment } from "../../tracks/polyline.ts";
import type { WaypointSpec } from "../../tracks/track.ts";

type Waypoints = readonly WaypointSpec[];

/** A car can swerve to a new waypoint with this much grip, in g, on a circle no tighter than its length. */
const SWERVE = 0.5;

const samePosition = ({ position: a }: WaypointSpec, { position: b }: WaypointSpec): boolean =>
  a[0] === b[0] && a[1] === b[1];

/** Of the legs that end at `first` to `last`, the nearest one; one that runs the car's way if any does. */
export function nearestLeg(
  waypoints: Waypoints,
  car: GroundMotion,
  first = 0,
  last = waypoints.length - 1,
): number {
  let best = { index: first, opposed: true, gap: Number.POSITIVE_INFINITY };
  for (let index = first; index <= last; index++) {
    const [fromX, fromY] = waypoints[(index || waypoints.length) - 1].position;
    const [toX, toY] = waypoints[index].position;
    const opposed = (toX - car.x) * cos(car.yaw) + (toY - car.y) * sin(car.yaw) < 0;
    const gap = distanceToSegment(car.x, car.y, fromX, fromY, toX, toY);
    if (opposed === best.opposed ? gap < best.gap : best.opposed) best = { index, opposed, gap };
  }
  return best.index;
}

/** Whether a car on its way to `aim` can still take in another waypoint, without turning back for it. */
function isOnTheWay(extra: WaypointSpec, aim: WaypointSpec, car: GroundMotion, carLength: number): boolean {
  const [toX, toY] = [aim.position[0] - car.x, aim.position[1] - car.y];
  const [offX, offY] = [extra.position[0] - car.x, extra.position[1] - car.y];
  const ahead = (offX * toX + offY * toY) / hypot(toX, toY);
  const aside = Math.abs(offX * toY - offY * toX) / hypot(toX, toY);
  const speed = hypot(car.velocityX, car.velocityY);
  const turnRadius = Math.max((speed * speed) / (SWERVE * GRAVITY), carLength);
  return ahead > 0 && aside - extra.radius / 2 < (ahead * ahead) / (2 * turnRadius);
}

/**
 * The index in `next` to aim at, for a car that was aiming at `old[aim]`. It is `next.length` when the
 * edit leaves nothing of the lap to drive.
 */
export function aimAfterEdit(
  old: Waypoints,
  next: Waypoints,
  aim: number,
  car: GroundMotion,
  carLength: number,
): number {
  // The edit replaced `old[start…oldEnd)` with `next[start…nextEnd)`.
  let [start, oldEnd, nextEnd] = [0, old.length, next.length];
  while (start < Math.min(oldEnd, nextEnd) && samePosition(old[start], next[start])) start++;
  while (start < Math.min(oldEnd, nextEnd) && samePosition(old[oldEnd - 1], next[nextEnd - 1])) {
    oldEnd--;
    nextEnd--;
  }
  if (aim < start) return aim;
  if (aim >= oldEnd) {
    let index = aim + nextEnd - oldEnd;
    const addedToThisLeg = aim === start;
    while (addedToThisLeg && index > start && isOnTheWay(next[index - 1], next[index], car, carLength))
      index--;
    return index;
  }
  const reordered = next.findIndex(
    (each, index) => index >= start && index < nextEnd && samePosition(each, old[aim]),
  );
  if (reordered >= 0) return reordered;
  // It was moved, or deleted with nothing in its place, or else all that stretch is new.
  if (oldEnd === nextEnd) return aim;
  return nextEnd === start ? start : nearestLeg(next, car, start, nextEnd - 1);
}
