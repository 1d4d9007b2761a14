import { Color } from "three";
import { planOf, type WaypointSpec } from "../../../../tracks/track.ts";
import { ROAD_KEY } from "../../../../worker/live/conditions.ts";
import { hasDecks } from "../../../state/levels/places.ts";
import { useLive } from "../../../state/playback/status.ts";
import type { Sample } from "../../../state/playback/types.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import type { Pen } from "../drawing/Pen.ts";
import { Drape } from "./Drape.ts";

const PLAIN = new Color("#cdd5e0");
/** Round each circle, so that it shows on light ground too. */
const EDGE = new Color("#05070a");
const DRIFT = new Color("#f2c261");
/** More would be a blur, and slow. */
const MOST_DRAWN = 2000;

export function useShowsWaypoints(): boolean {
  const wanted = useViewSettings(({ overlays }) => overlays.waypoints);
  return useLive(({ track }) => wanted && track.waypoint.length > 0);
}

/** On a lap of the road, `waypoint` counts the road's points instead. Before the first step it may be either. */
export function aimedAtIn(sample: Sample): WaypointSpec | undefined {
  const course = sample.read("course_key");
  if (course === ROAD_KEY || Number.isNaN(course)) return undefined;
  return useLive.getState().track.waypoint[sample.read("waypoint")];
}

/** The leg from `end` back to `start`, in marks short enough to follow the ground. */
function drawLeg(pen: Pen, drape: Drape, start: WaypointSpec, end: WaypointSpec, line: number): void {
  const [from, to] = [end, start].map(({ position }) => [...planOf(position), drape.heightOf(position)]);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const between = length - start.radius - end.radius;
  if (between <= 0) return;
  const count = Math.min(Math.ceil(between / Math.max(14 * line, end.radius / 2)), 24);
  const dash = (0.3 * between) / count;
  if (!end.drift) pen.paint(PLAIN, hasDecks(drape.track) ? 0.6 : 0.35);
  for (let i = 0; i < count; i++) {
    drape.layBetween(pen, from, to, (end.radius + (between * (i + 0.5)) / count) / length, dash);
    if (!end.drift) pen.line(-dash, 0, dash, 0, line);
    else for (const side of [-4, 4]) pen.line(-2 * line, 0, 2 * line, side * line, line);
  }
}

function layOn(pen: Pen, drape: Drape, { position, radius }: WaypointSpec): Pen {
  return drape.lay(pen, position[0], position[1], drape.heightOf(position), radius);
}

/** Each waypoint's radius and the leg that leads to it: dashed, or with chevrons where the CPU drifts. */
export function drawWaypoints(
  pen: Pen,
  waypoints: readonly WaypointSpec[],
  drape: Drape,
  line: number,
): void {
  waypoints.slice(0, MOST_DRAWN).forEach((waypoint, index) => {
    const { radius, drift } = waypoint;
    layOn(pen, drape, waypoint)
      .paint(EDGE, 0.3)
      .ellipse(radius, radius, 2 * line);
    pen.paint(drift ? DRIFT : PLAIN, drift ? 0.8 : 0.6).ellipse(radius, radius, line);
    drawLeg(pen, drape, waypoints.at(index - 1) ?? waypoint, waypoint, line);
  });
}

export function drawAimedAt(
  pen: Pen,
  waypoint: WaypointSpec,
  color: Color,
  gradient: number,
  line: number,
): void {
  const { radius } = waypoint;
  layOn(pen, new Drape(useLive.getState().track, gradient), waypoint);
  pen.paint(color, 0.75).ellipse(radius, radius, 2 * line);
  pen.ellipse(3 * line, 3 * line, Number.POSITIVE_INFINITY);
}
