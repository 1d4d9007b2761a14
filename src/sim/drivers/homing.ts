import { DEGREE } from "../constants.ts";
import { cos, hypot, sin } from "../math/functions.ts";
import type { WaypointSpec } from "../world/track.ts";
import { turnBetween } from "./path.ts";
import type { Pilot } from "./pilot.ts";

/** It means to pass within this share of a waypoint's radius. */
const MISS = 0.5;
/** It turns this many times tighter than the arc that would just get there, and so runs in straight. */
const EAGERNESS = 2;
/** A drift ends once the nose is this near to pointing at both this waypoint and the next. */
const LINED_UP = 7.5 * DEGREE;

export function pointsAt({ senses }: Pilot, { position: [x, y] }: WaypointSpec): boolean {
  return Math.abs(turnBetween(senses.heading.cos, senses.heading.sin, x - senses.x, y - senses.y)) < LINED_UP;
}

/**
 * Aims the velocity at a waypoint from anywhere, and gives the speed at which the turn fits. A waypoint
 * inside the turning circle would be orbited for ever, so the car first drives on until it is not.
 */
export function homeOn(pilot: Pilot, { position, radius }: WaypointSpec, arrivalSpeed: number): number {
  const { senses, demand, handling } = pilot;
  const { speed, grip } = senses.motion;
  const [toX, toY] = [position[0] - senses.x, position[1] - senses.y];
  const distance = hypot(toX, toY);
  const bearing = turnBetween(senses.course.cos, senses.course.sin, toX, toY);
  const aside = distance * Math.abs(sin(bearing));
  const miss = MISS * radius;
  // The circle that leaves along the velocity and passes `miss` from the waypoint.
  const grazing = (2 * Math.max(aside - miss, 0)) / Math.max(distance * distance - miss * miss, 1e-9);
  const blocked = distance < radius || grazing * handling.turnRadius > 1;
  pilot.misdirection = blocked ? 0 : bearing;
  demand.turn = pilot.misdirection;
  demand.curvature = pilot.misdirection / Math.min(pilot.turningDistance(), distance / (2 * EAGERNESS));
  // The turn also keeps its swing within a few radii, which matters when the waypoint is far off.
  const swing = Math.max(radius, handling.turnRadius);
  const needed = blocked ? Number.MAX_VALUE : Math.max(1.2 * grazing, (1 - cos(bearing)) / swing);
  const cornering = pilot.envelope(grip, demand.drift).cornerSpeed(needed);
  const room = Math.max(distance - radius - speed * handling.lag(speed), 0);
  const braking = handling.braking(Math.min(speed, arrivalSpeed), needed, grip);
  return Math.min(cornering, Math.sqrt(arrivalSpeed * arrivalSpeed + 1.6 * braking * room));
}
