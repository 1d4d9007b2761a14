import { DEGREE } from "../constants.ts";
import { atan2, clamp, cos, sin, tan } from "../math/functions.ts";
import type { Demand, Motion } from "../models/handling.ts";

/** The nose is planned to point this far inside the path at most, and may go further to correct. */
const PLANNED_TAN = tan(30 * DEGREE);
const WIDEST = 65 * DEGREE;
/** The shares of its turn rate, its sideways limit and its thrust that a corner is planned to use. */
const TURN_USE = 0.75;
const GRIP_USE = 0.85;
const THRUST_USE = 0.9;

/** A body that thrusts along its nose, and whose sideways speed dies away. */
export interface SlideTerms {
  /** The sideways acceleration for each m/s of sideways speed, 1/s, and its limit, m/s². */
  decay: number;
  mostSideways: number;
  /** m/s², forward and backward. */
  thrust: number;
  braking: number;
  /** rad/s */
  turnRate: number;
  /** The share of the speed that a slide would cost which really is lost. */
  scrub: number;
}

/**
 * With the nose β inside the path, an acceleration (along, across) the path splits into
 *   sideways:  across · cos β − along · sin β = decay · speed · sin β
 *   thrust:    across · sin β + along · cos β
 * so tan β = across ÷ (decay · speed + along).
 */
export function slideCurvature(terms: SlideTerms, speed: number): number {
  const bite = terms.decay * speed;
  // Holding speed takes a thrust of scrub · across · sin β, and sin β is about across ÷ bite.
  const sustained =
    terms.scrub > 0 ? Math.sqrt((THRUST_USE * terms.thrust * bite) / terms.scrub) : Number.MAX_VALUE;
  const across = Math.min(bite * PLANNED_TAN, GRIP_USE * terms.mostSideways, sustained);
  return Math.min(across / (speed * speed), (TURN_USE * terms.turnRate) / speed);
}

/** Thrust backward with the nose inside the path pushes the car out of the turn, so a turn limits it. */
export function slideBraking(terms: SlideTerms, speed: number, curvature: number): number {
  const bite = terms.decay * speed;
  const across = speed * speed * Math.abs(curvature);
  return clamp(Math.min(bite - (0.7 * across) / PLANNED_TAN, 0.6 * bite), 0, GRIP_USE * terms.braking);
}

/** How far inside its path the nose should point, rad. */
export function slideAngle(terms: SlideTerms, { speed }: Motion, demand: Demand): number {
  const across = speed * speed * demand.curvature;
  const bite = terms.decay * speed;
  const along = clamp(demand.acceleration, -Math.min(terms.braking, 0.6 * bite), terms.thrust);
  const beyondLimit = Math.max(Math.abs(across) - terms.mostSideways, 0) / (terms.thrust || 1);
  const angle = atan2(Math.abs(across), bite + along) + beyondLimit;
  return Math.sign(across) * Math.min(angle, WIDEST);
}

/** The thrust that gives the demanded acceleration with the nose where it is, m/s². */
export function slideThrust(terms: SlideTerms, { speed, slip }: Motion, demand: Demand): number {
  const across = speed * speed * demand.curvature;
  const lost = terms.scrub * Math.min(Math.abs(across), terms.decay * speed) * Math.abs(sin(slip));
  return demand.acceleration * cos(slip) + lost;
}
