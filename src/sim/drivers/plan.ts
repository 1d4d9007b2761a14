import type { Handling } from "../models/handling.ts";
import type { Line } from "./course.ts";
import { markPayingDrifts } from "./drift-plan.ts";
import type { Path } from "./path.ts";
import type { Pilot } from "./pilot.ts";

/** Which stretches to drift: those that the waypoints mark, those where it pays, or none. */
export type Drifts = "scripted" | "paying" | "none";

/** A line, with what one car does at each of its stations. */
export interface Plan extends Line {
  /** The most that the car can carry here and still slow for what comes, m²/s². */
  speedSquared: Float64Array;
  /** 1 where it drifts. */
  drift: Uint8Array;
}

/** A change of curvature is judged over this time each way, s. */
const TURN_IN_TIME = 0.2;
const TURN_IN_ROUNDS = 4;

function forStations(path: Path, first: number, last: number, visit: (station: number) => void): void {
  for (let at = first; at !== last; at = path.shift(at, 1)) visit(at);
  visit(last);
}

/** The rate of turn changes by speed² × dκ/ds, and a car can only change it so fast. */
function turnInSpeed(path: Path, at: number, wanted: number, grip: number, handling: Handling): number {
  let speed = wanted;
  for (let round = 0; round < TURN_IN_ROUNDS; round++) {
    const reach = speed * TURN_IN_TIME;
    const sharpness = Math.abs(path.curvatureAt(at, reach) - path.curvatureAt(at, -reach)) / (2 * reach);
    const limit = Math.sqrt(handling.agility(speed, grip) / sharpness);
    if (round === 0 && !(limit < speed)) break;
    speed = Math.min(Math.sqrt(speed * limit), wanted) || wanted;
  }
  return speed;
}

/** Works back from the slowest corner, lowering each speed to one from which the car can do what follows. */
function allowForWhatComes(speeds: Float64Array, path: Path, grips: Float64Array, pilot: Pilot): void {
  const { handling } = pilot;
  const slowest = 2 * crawlSpeed(pilot);
  let next = speeds.reduce((least, speed, at) => (speed < speeds[least] ? at : least), 0);
  for (let done = 0; done < 2 * path.count; done++) {
    const at = path.shift(next, -1);
    const exit = speeds[next];
    let speed = speeds[at];
    if (speed > exit) {
      const curvature = Math.max(Math.abs(path.curvature[at]), Math.abs(path.curvature[next]));
      const braking = handling.braking(exit, curvature, Math.min(grips[at], grips[next]));
      speed = Math.min(speed, Math.sqrt(exit * exit + 2 * braking * path.spacing[at]));
    }
    // The second time round only carries a braking zone across the place where the first began.
    if (done >= path.count && speed === speeds[at]) return;
    speeds[at] = Math.max(turnInSpeed(path, at, speed, grips[at], handling), Math.min(slowest, speed));
    next = at;
  }
}

/** Speeds are limits: the car gets up to them as fast as its traction allows. */
export function planLine(line: Line, pilot: Pilot, drifts: Drifts): Plan {
  const { path, gates } = line;
  const grips = path.x.map((x, at) => pilot.senses.gripAt(x, path.y[at]));
  const cornerSpeeds = (drifting: boolean): Float64Array =>
    path.curvature.map((curvature, at) => pilot.envelope(grips[at], drifting).cornerSpeed(curvature));
  const speeds = cornerSpeeds(false);
  const drift = new Uint8Array(path.count);
  const terms = pilot.handling.drift;
  if (drifts === "scripted") {
    gates.forEach(({ waypoint, entry }, index) => {
      const from = gates[(index || gates.length) - 1].entry;
      if (waypoint.drift) forStations(path, from, entry, (at) => drift.fill(1, at, at + 1));
    });
  }
  if (drifts === "paying" && terms) {
    markPayingDrifts(drift, path, terms, speeds, cornerSpeeds(true));
  }
  drift.forEach((drifting, at) => {
    if (drifting) speeds[at] = pilot.envelope(grips[at], true).cornerSpeed(path.curvature[at]);
  });

  for (const { waypoint, entry, apex } of gates) {
    const { speed } = waypoint;
    if (speed === undefined) continue;
    forStations(path, entry, apex, (at) => {
      speeds[at] = Math.min(speeds[at], Math.max(speed, crawlSpeed(pilot)));
    });
  }
  allowForWhatComes(speeds, path, grips, pilot);
  return { ...line, speedSquared: speeds.map((speed) => speed * speed), drift };
}

/** The least that a driver asks for, or a waypoint that says 0 would end the run; m/s. */
export const crawlSpeed = (pilot: Pilot): number => pilot.envelope().cornerSpeed(Number.MAX_VALUE) / 4;
