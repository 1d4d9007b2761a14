import { clamp, square } from "../../sim/math/functions.ts";
import { kmh, rounded } from "../format.ts";
import { notApplicable, reading } from "../reading.ts";
import { mix, shareAt } from "../series.ts";
import type { Outcome, Trials } from "../trials.ts";
import { limit, unsteerable } from "./limit.ts";
import { pace } from "./pace.ts";
import { flatOut, HUNDRED_KMH, launch } from "./straight.ts";
import { type SlalomCourse, type Weave, weave } from "./weave.ts";

const SPACING = 18; // m
const CONE_RADIUS = 0.15; // m
/** A car slower than this gets closer cones, m/s, but never closer than `TIGHTEST` times its length. */
const SLOW = 10;
const TIGHTEST = 4;
/** How hard the driver may steer, as multiples of what a car on rails would need. */
const EFFORTS = [1.25, 1.6, 2, 2.6, 3.4, 4.5, 6, 9, 16];
const FIRST_EFFORT = 2;
/** The search for the edge stops when it has this share of the speed. */
const PRECISION = 2e-4;
const MOST_PASSES = 16;

interface Pass extends Weave {
  readonly speed: number;
}

function courseFor(trials: Trials): SlalomCourse {
  const { size, speed } = trials.of(pace);
  const { length, width } = trials.description;
  const spacing = Math.min(SPACING * size, Math.max((SPACING * speed) / SLOW, TIGHTEST * length));
  return { spacing, offset: width / 2 + CONE_RADIUS * Math.min(size, 1) };
}

/** Closes in on the fastest clean pass between one that is clean and a faster one that is not. */
function edgeBetween(clean: Pass, failed: Pass, drive: (speed: number) => Pass): Pass {
  // False position, with the Illinois rule: an end that stays put counts for half each time.
  let [cleanWeight, failedWeight] = [1, 1];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    if (clean.clearance < PRECISION || failed.speed - clean.speed < PRECISION * clean.speed) break;
    const share = shareAt(clean.clearance * cleanWeight, failed.clearance * failedWeight, PRECISION / 2);
    const next = drive(mix(clean.speed, failed.speed, share));
    if (next.clearance >= 0)
      [clean, cleanWeight, failedWeight] = [next, 1, cleanWeight === 1 ? failedWeight / 2 : 1];
    else [failed, failedWeight, cleanWeight] = [next, 1, failedWeight === 1 ? cleanWeight / 2 : 1];
  }
  return clean;
}

/** The fastest clean pass, searching up or down from one that has been driven. */
function fastest(from: Pass, drive: (speed: number) => Pass, slowest: number): Pass | undefined {
  let pass = from;
  for (let tries = 0; tries < MOST_PASSES; tries++) {
    // At the limit of grip, the swing goes with 1 / speed².
    const faster = pass.clearance >= 0;
    const ratio = faster ? clamp(1.02 + pass.clearance, 1, 1.4) : clamp(0.97 + pass.clearance, 0.7, 1);
    if (pass.speed * ratio < slowest) return undefined;
    const next = drive(pass.speed * ratio);
    if (faster && next.clearance < 0) return edgeBetween(pass, next, drive);
    if (!faster && next.clearance >= 0) return edgeBetween(next, pass, drive);
    if (next.speed === pass.speed) return pass;
    pass = next;
  }
  return pass.clearance >= 0 ? pass : undefined;
}

export function slalom(trials: Trials): Outcome<"slalom_speed"> {
  const stuck = unsteerable(trials, "slalom_speed");
  if (stuck) return stuck;
  const course = courseFor(trials);
  const onRails = course.offset * square(Math.PI / course.spacing);
  // The top speed is a long run, so it is looked up only when it may matter.
  const capped = (speed: number): number =>
    Math.min(speed, trials.of(speed > HUNDRED_KMH ? flatOut : launch).speed);
  const driver =
    (effort: number) =>
    (wanted: number): Pass => {
      const speed = capped(wanted);
      return { ...weave(trials, course, speed, EFFORTS[effort] * onRails), speed };
    };
  const guess = capped(0.9 * Math.sqrt(trials.of(limit).acceleration / onRails));
  const slowest = guess / 6;
  let best: Pass | undefined;
  for (const direction of [1, -1]) {
    for (
      let effort = direction > 0 ? FIRST_EFFORT : FIRST_EFFORT - 1;
      effort in EFFORTS;
      effort += direction
    ) {
      const pass = driver(effort)(best?.speed ?? guess);
      if (best && pass.clearance <= best.clearance) break;
      const found = fastest(pass, driver(effort), slowest);
      if (best && found?.speed === best.speed) break;
      best = found;
    }
  }
  const scaled =
    course.spacing !== SPACING && `Cones ${rounded(course.spacing, 2)} m apart, to suit the car.`;
  if (!best) return { slalom_speed: notApplicable("No pass is clean, at any speed.") };
  const flat = capped(best.speed * (1 + PRECISION)) === best.speed && "Flat out: its top speed sets this.";
  return {
    slalom_speed: reading(best.speed, scaled, flat),
    replay: best.rig.replay(`Slalom at ${kmh(best.speed)}`, best.cones),
  };
}
