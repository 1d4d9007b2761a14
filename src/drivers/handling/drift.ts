import { DEGREE, GRAVITY } from "../../core/constants.ts";
import { clamp } from "../../core/math/functions.ts";
import type { DriftVehicle } from "../../core/models/drift.ts";
import type { DriftSpec } from "../../schema/models/drift/params.ts";
import { boostsOf, timeOver } from "./drift-time.ts";
import type { Demand, Handling, Motion } from "./handling.ts";
import { steerDelay, YawController } from "./yaw-controller.ts";

/** The shares of its turn rate and its braking that a plan uses. */
const TURN_USE = 0.85;
const BRAKE_USE = 0.85;
/** The nose points no further than this into a free drift. */
const MAX_LEAD = 50 * DEGREE;
/** A held drift is let go when the path should turn this much slower than it can, as a share of its range. */
const RELEASE_MARGIN = 0.15;

/** Enough stick to pick a side, whatever the steering's curve. */
const ENTRY_STICK = 0.3;
/** A nose this near the path needs no tap to bring it back. */
const UNWOUND = 6 * DEGREE;
/** A drift that just misses a tier earns nothing of it, so it is planned this much longer; s. */
const TIER_MARGIN = 0.2;
/** A kart that hops cannot tap its nose back, and leaves this share of that turn for the bend to take. */
const EXIT_SHARE = 0.5;

export function driftHandling(spec: DriftSpec, kart: DriftVehicle): Handling {
  const { drift: params, step_rate: stepRate } = spec;
  const turnRate = params.turn_rate * DEGREE;
  const holds = params.hold_angle > 0;
  const [wide, tight] = [params.wide_turn_rate * DEGREE, params.tight_turn_rate * DEGREE];
  /** A held drift is begun only where the path turns faster than this, on a grip of 1; rad/s. */
  const entryRate = Math.max(wide, 0) + RELEASE_MARGIN * (tight - wide);
  const yawController = new YawController(turnRate, steerDelay(spec), stepRate);
  /** The speed settles at this rate, 1/s. */
  const responseRate = params.acceleration / params.max_speed;
  const boosts = boostsOf(params);
  const topSpeed = params.max_speed + Math.max(...boosts.map(([, speed]) => speed));
  const hops = spec.ride.enabled && params.hop_speed > 0;
  const hopTime = hops ? (2 * params.hop_speed) / (GRAVITY * spec.air.gravity_scale) : 0;
  // Let go, the path comes round to the nose while the steering brings the nose back.
  const exitTurn =
    (Math.min(params.hold_angle, params.max_drift_angle) * DEGREE * params.grip_catch_up) /
    (params.grip_catch_up + params.turn_rate);
  const pathRate = (grip: number, drifting: boolean): number => {
    if (drifting && holds) return tight * grip;
    const catchUp = (drifting ? params.drift_catch_up : params.grip_catch_up) * DEGREE * grip;
    // With no gap allowed, the path is dragged round with the nose.
    return Math.min(turnRate, Math.max(catchUp, turnRate * (1 - params.max_drift_angle / 5)));
  };

  /** Whether to be in a held drift, which can only turn one way, and no slower than its wide rate. */
  const holdsOn = ({ grip }: Motion, demand: Demand, rate: number): boolean => {
    // Letting go drags the path round to the nose. A tap the other way swings the nose back instead.
    const unwinding =
      kart.driftAngle * (kart.side || Math.sign(rate)) < -(kart.side === 0 ? UNWOUND : UNWOUND / 2);
    if (demand.mayTapDrift && unwinding && !hops) return true;
    if (!demand.drift) return false;
    if (kart.side === 0) return Math.abs(rate) > entryRate * grip;
    return kart.side * rate > (wide - RELEASE_MARGIN * (tight - wide)) * grip;
  };

  /** Each press is a hop, with no steering, so it is timed to land where the drift should begin, and then held. */
  const wantsDrift = (motion: Motion, demand: Demand, rate: number): boolean => {
    const wanted = holds ? holdsOn(motion, demand, rate) : demand.drift;
    if (!hops || !demand.drift) return wanted;
    if (kart.drifting === 1) return wanted || demand.hopSide !== 0 || kart.read("airborne") === 1;
    return demand.hopSide === 0 ? wanted : demand.toLanding <= motion.speed * hopTime;
  };

  const heldSteer = ({ grip }: Motion, { hopSide }: Demand, rate: number): number => {
    // The side is the one steered on entry.
    if (kart.side === 0) return (hopSide || Math.sign(rate)) * Math.max(Math.abs(rate) / tight, ENTRY_STICK);
    return kart.side * ((2 * ((kart.side * rate) / grip - wide)) / (tight - wide) - 1) || 0;
  };

  const freeSteer = (motion: Motion, demand: Demand, rate: number, drifting: boolean): number => {
    const lead = drifting ? clamp(demand.turn, -MAX_LEAD, MAX_LEAD) : 0;
    const most = pathRate(motion.grip, drifting);
    const yawRate = clamp(rate, -most, most) + yawController.rateFor(lead - kart.driftAngle);
    return yawRate / (turnRate * Math.min(motion.speed, 1)) || 0;
  };

  return {
    turnRadius: Math.max(1 / pathRate(1, false), 0.6 * spec.chassis.length),
    topSpeed,
    drift: {
      aimed: !holds,
      minTurnRate: holds ? entryRate : pathRate(1, true) / 4,
      cruiseSpeed: (drag) => params.max_speed / (1 + (drag / responseRate || 0)),
      chargeTimes: boosts.map(([time]) => time + (params.boost_tiers.length > 0 ? TIER_MARGIN : 0)),
      effectTime: Math.max(...boosts.map(([, , time]) => time)) + 2.5 / responseRate,
      hopTime,
      isOn: () => kart.drifting === 1,
      exitTurn: hops && holds ? EXIT_SHARE * exitTurn || 0 : 0,
      timeOver: (stretch) => timeOver(params, stretch),
    },
    lag: () => 0.5 / stepRate,
    settlingTime: () => 0.1 + 0.5 * steerDelay(spec),
    turnAcceleration: () => yawController.plannedAcceleration,
    curvature: (speed, grip, drifting) => (TURN_USE * pathRate(grip, drifting)) / speed,
    braking: (speed) => BRAKE_USE * (params.braking + responseRate * speed),
    control(motion, demand, input) {
      const rate = (demand.speed < 0 ? -motion.speed : motion.speed) * demand.curvature;
      const drifting = wantsDrift(motion, demand, rate);
      input.steer =
        holds && drifting ? heldSteer(motion, demand, rate) : freeSteer(motion, demand, rate, drifting);
      input.handbrake = drifting ? 1 : 0;
      const boostFade = kart.boost.fading();
      const flatOut = demand.speed >= topSpeed;
      const wanted = demand.acceleration + boostFade + kart.drifting * params.drift_scrub * kart.speed;
      const response = wanted * demand.speed > 0 ? responseRate * motion.grip : responseRate;
      const throttle = flatOut ? 1 : (kart.speed + wanted / response) / params.max_speed || 0;
      // Backward throttle slows it too, once the brake is full on.
      const beyondCoasting = demand.speed < 0 ? 0 : -throttle * params.acceleration;
      input.brake = beyondCoasting > 0 ? beyondCoasting / params.braking : 0;
      input.throttle =
        beyondCoasting > 0 ? Math.min(params.braking - beyondCoasting, 0) / params.acceleration : throttle;
    },
  };
}
