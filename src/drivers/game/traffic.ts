import { GRAVITY } from "../../core/constants.ts";
import { clamp, hypot } from "../../core/math/functions.ts";
import type { StateArchive } from "../../core/state.ts";
import { archiveFields } from "../../runtime/state.ts";
import { creepSpeed, type Footprint, isCreeping, isParked, roomBefore, speedOf } from "./footprint.ts";
import { Forecast, type Outlook, predictTrajectory, type Sighting, speedSoon } from "./forecast.ts";
import { BANDS, LANES } from "./lanes.ts";
import { Neighbour, stationNear } from "./neighbour.ts";

/** It looks at least this far ahead, s. */
const HORIZON = 3;
/** Behind another car it plans on this share of its braking, but no more than this; m/s². */
const BRAKING = { share: 0.6, most: 8 };
/** It follows at this share of its length, and what it covers in this time, s. */
const HEADWAY = { share: 0.35, time: 0.25 };
/** A gap that is too small is opened over this time, s. */
const OPENING_TIME = 0.7;
/** It creeps past a parked car with as little as this share of its width to spare. */
const SQUEEZE = 0.12;
/** With this share to spare, passing costs nothing. */
const EASY_PASS = 0.7;
/** A conflict that is deeper than this, in widths, is a collision and not just a lack of room. */
const COLLISION = 0.5;
/** A car faces along the road if the cosine between them is above this. */
export const ALONG = 0.85;
/** Something is on another deck if it is this many of the car's lengths higher or lower, beyond what a bank gives. */
const DECK_GAP = 0.6;
const STEEPEST_BANK = 0.4;

/** Its middle stays this share of its width from the road's edge. */
const EDGE_ROOM = 0.75;
/** When it makes room for a faster car. All are in seconds. */
const ROOM = {
  /** How close behind the other car must be, and for how long. */
  headway: 0.6,
  after: 1.5,
  /** How long it then keeps to one side, and how long it waits before doing so again. */
  lasts: 8,
  pause: 5,
};
/** What each is worth in choosing a lane, as seconds of driving. */
const COST = {
  /** Being off the racing line, and leaving the lane that it is in. */
  offLine: 0.06,
  change: 0.04,
  /** The same at a creep, where that would undo a whole manoeuvre. */
  dither: 0.8,
  /** Not keeping to its side while it makes room. */
  inTheWay: 0.6,
  /** Changing to a lane at twice the speed that the lane allows. */
  tooFast: 10,
  /** For each width: that it is from the lane on its way there, and that it comes too near the edge. */
  aside: 0.25,
  offRoad: 4,
  /** For each width of overlap: with a car that it can drop behind, with one that it cannot, and with an obstacle. */
  follow: 0.1,
  cutIn: 4,
  obstacle: 6,
  /** For a lane that leads into an obstacle. */
  deadEnd: 12,
  /** For each width that a lane is short of passing a parked car with ease, and for having to stop for one. */
  squeeze: 2,
  wait: 2,
};

/** One lane's prospects. */
interface Choice {
  cost: number;
  speedLimit: number;
  /** Whether what limits it is parked, and too near to steer round. */
  blocked: boolean;
  /** Whether it would run into an obstacle on its way to the lane, or in it. */
  obstructed: boolean;
}

/** Chooses a lane, and a speed that keeps clear of what is in it. */
export class Traffic {
  lane = 0;
  /** m/s */
  speedLimit = Infinity;
  /** 1 while it is near something much slower. */
  dodging = 0;
  /** 1 while a parked car holds it up. */
  blocked = 0;
  /** 1 while it is too near an obstacle to get round it. */
  obstructed = 0;
  /** How often it has backed off since it last got going. */
  tries = 0;
  /** How fast it plans to slow for a car, m/s². */
  braking = 0;
  /** For how long another car has been close behind, s. It is negative for a while after it has made room. */
  private chasedFor = 0;
  /** The outer lane that it keeps to meanwhile, or 0. */
  private side = 0;

  get makesRoom(): boolean {
    return this.side !== 0;
  }

  look(outlook: Omit<Outlook, "horizon">, cars: Footprint[], obstacles: Footprint[], elapsed: number): void {
    const { own, follower } = outlook;
    const { motion, slope } = follower.sensors;
    const most =
      follower.handling.braking(motion.speed, 0, motion.grip) + GRAVITY * Math.min(slope.gradeSin, 0);
    this.braking = clamp(BRAKING.share * most, BRAKING.most / 16, BRAKING.most);
    const horizon = Math.max(HORIZON, (0.7 * motion.speed) / this.braking + 1);
    const whole = { ...outlook, horizon };
    const sightings = [...sight(whole, cars, true), ...sight(whole, obstacles, false)];
    const near = sightings.some(({ other, gap }) => gap > 0 && other.speed < own.speed / 2 + 1);
    this.dodging = near ? 1 : 0;
    follower.dodging = near;
    if (!isCreeping(own.footprint)) this.tries = 0;
    this.makeRoom(own, sightings, elapsed);
    let best: Choice = { cost: Infinity, speedLimit: Infinity, blocked: false, obstructed: false };
    let chosen = 0;
    const squeezed = sightings.some(({ other }) => isParked(other.footprint));
    const lanes = squeezed ? LANES : sightings.length > 0 || this.lane !== 0 ? BANDS + 1 : 0;
    for (let lane = 0; lane < lanes; lane++) {
      const choice = this.judge(whole, lane, sightings);
      if (choice.cost < best.cost) [best, chosen] = [choice, lane];
    }
    this.lane = chosen;
    const limit = cars.reduce((least, car) => Math.min(least, this.speedBefore(own, car)), Infinity);
    this.speedLimit = Math.min(best.speedLimit, limit);
    this.obstructed = best.obstructed ? 1 : 0;
    this.blocked = best.blocked || limit < standstill(own) ? 1 : 0;
  }

  archive(state: StateArchive): void {
    archiveFields(state, this, "lane", "speedLimit", "dodging", "blocked", "obstructed", "tries", "braking");
    this.chasedFor = state.number(this.chasedFor);
    this.side = state.number(this.side);
  }

  /** A racing line takes the whole road, so a car that holds another up keeps to one side for a while. */
  private makeRoom(own: Neighbour, sightings: Sighting[], elapsed: number): void {
    const reach = 2 * own.footprint.length + ROOM.headway * own.speed;
    const chaser = sightings.find(
      ({ other, gap, isCar }) =>
        isCar &&
        gap > -reach &&
        gap < own.halfLength &&
        other.speed > 0.8 * own.speed &&
        !isParked(other.footprint),
    );
    const moving = !isParked(own.footprint);
    this.chasedFor = chaser && moving ? this.chasedFor + elapsed : Math.min(this.chasedFor + elapsed, 0);
    if (this.chasedFor > ROOM.after + ROOM.lasts) this.chasedFor = -ROOM.pause;
    if (!chaser || this.chasedFor < ROOM.after) this.side = 0;
    else if (this.side === 0) this.side = own.offset > chaser.other.offset ? BANDS : 1;
  }

  private judge(outlook: Outlook, lane: number, sightings: Sighting[]): Choice {
    const { own, horizon } = outlook;
    const forecast = new Forecast(outlook, lane);
    let reach = forecast.reach;
    let seconds =
      (lane === this.side ? 0 : this.side ? COST.inTheWay : COST.offLine) +
      (lane === this.lane ? 0 : isCreeping(own.footprint) ? COST.dither : COST.change);
    const { path, speedSquared } = outlook.lanes.plan(lane);
    const tooFast = own.speed / Math.sqrt(own.cursor.read(path, speedSquared)) - 1;
    if (lane !== this.lane) seconds += COST.tooFast * Math.max(tooFast, 0);
    const { width } = own.footprint;
    seconds += (COST.aside * forecast.aside) / width;
    seconds +=
      (COST.offRoad * Math.max(forecast.widest + EDGE_ROOM * width - outlook.lanes.halfWidth, 0)) / width;
    let [speedLimit, blocked, obstructed] = [Infinity, false, false];
    for (const sighting of sightings) {
      const { other, gap, isCar } = sighting;
      const conflict = forecast.conflictWith(sighting);
      if (!conflict) continue;
      const touching = own.halfLength + other.halfLength;
      const urgency = conflict.depth / (1 + conflict.time);
      const beside = Math.abs(other.cursor.read(path, outlook.lanes.offsets(lane)) - other.offset);
      const spare = (beside - other.halfWidth) / width - 0.5;
      if (!isCar) {
        seconds += COST.obstacle * urgency + (spare < SQUEEZE && gap > 0 ? COST.deadEnd : 0);
        obstructed ||= gap > 0 && conflict.depth > COLLISION;
        speedLimit = Math.min(speedLimit, this.speedRound(outlook, gap - touching));
        continue;
      }
      if (isParked(other.footprint) && spare > SQUEEZE) {
        seconds += COST.squeeze * (1 + 2 * this.tries) * Math.max(EASY_PASS - spare, 0);
        if (gap > -touching) speedLimit = Math.min(speedLimit, this.speedRound(outlook, gap - touching));
        continue;
      }
      if (isParked(other.footprint) && gap > 0) seconds += COST.wait;
      const inLine = Math.abs(other.offset - own.offset) < own.halfWidth + other.halfWidth;
      // A car that is right behind must keep clear by itself.
      if (gap <= 0 && inLine && gap < -touching / 2) continue;
      seconds += (gap < touching ? COST.cutIn : COST.follow) * urgency;
      if (gap <= 0) continue;
      reach = Math.min(reach, Math.max(gap - touching + Math.max(other.speed, 0) * horizon, 0));
      const limit = this.speedBehind(outlook, sighting, gap - touching);
      speedLimit = Math.min(speedLimit, limit);
      blocked ||= limit < standstill(own) && isParked(other.footprint);
    }
    const speed = Math.max(own.speed, 2 * own.footprint.length);
    return { cost: seconds * speed - reach, speedLimit, blocked, obstructed };
  }

  /** The speed from which it can stop behind a car that stops. `room` is between their bumpers, m. */
  private speedBehind(outlook: Outlook, sighting: Sighting, room: number): number {
    const { own, follower, lanes } = outlook;
    const { other } = sighting;
    const speed = Math.max(own.speed, 0);
    const leading = Math.max(Math.min(other.speed, speedSoon(sighting, outlook)), 0);
    // A car that comes the other way takes its share of the room.
    const share = other.speed < 0 ? speed / (speed - other.speed) || 1 : 1;
    // It may draw up closer to a car that it is not right behind.
    const aside = Math.abs(other.offset - own.offset) / (own.halfWidth + other.halfWidth);
    const headway = HEADWAY.time * clamp(1.75 - aside, 0.2, 1);
    const spare = share * room - HEADWAY.share * own.footprint.length - headway * speed;
    if (spare < 0) return Math.max(leading + spare / OPENING_TIME, 0);
    const atEnd = !lanes.path.closed && other.along > lanes.finish;
    const toSteerRound = isParked(other.footprint) && !atEnd ? follower.handling.turnRadius : 0;
    return Math.sqrt(leading * leading + 2 * this.braking * Math.max(spare - toSteerRound, 0));
  }

  /** It slows to a creep, at which it can steer sharply, while there is still room to. */
  private speedRound({ own, follower }: Outlook, room: number): number {
    const creep = creepSpeed(own.footprint);
    return Math.sqrt(creep * creep + 2 * this.braking * Math.max(room - follower.handling.turnRadius, 0));
  }

  /** At a creep or across the road, lanes say little. This is the speed from which it stops short of a car. */
  private speedBefore({ footprint: own, facing }: Neighbour, other: Footprint): number {
    const creeping = isParked(other) && isCreeping(own);
    if (facing > ALONG && !creeping) return Infinity;
    return Math.sqrt(this.braking * Math.max(roomBefore(own, other) - (HEADWAY.share * own.length) / 2, 0));
  }
}

/** A limit under this holds a car up, m/s. */
const standstill = ({ footprint }: Neighbour): number => creepSpeed(footprint) / 5;

/** Those that are on this stretch and deck of the road, or about to cross it. */
function sight(outlook: Outlook, footprints: Footprint[], isCar: boolean): Sighting[] {
  const { own, lanes, follower, horizon } = outlook;
  const { path, heights, halfWidth } = lanes;
  const { x, y, z, length } = own.footprint;
  const sightings: Sighting[] = [];
  for (const footprint of footprints) {
    const theirs = speedOf(footprint);
    const ahead = (Math.max(own.speed, 0) + length) * horizon + 3 * length;
    const behind = Math.max(theirs - own.speed, 0) * HORIZON + 3 * length;
    if (!(hypot(footprint.x - x, footprint.y - y) < ahead + theirs * HORIZON)) continue;
    const other = new Neighbour(
      footprint,
      lanes,
      stationNear(footprint, lanes, own.cursor.station, behind, ahead),
    );
    const { station } = other.cursor;
    const apart = other.along - own.along;
    const gap = path.closed ? apart - path.length * Math.round(apart / path.length) : apart;
    const above = footprint.z - heights[station] - (z - heights[own.cursor.station]);
    const banked = STEEPEST_BANK * Math.abs(other.offset - own.offset);
    if (follower.sensors.readsGround && Math.abs(above) > DECK_GAP * length + banked) continue;
    if (gap > ahead || gap < -behind) continue;
    const beyond = Math.abs(other.offset) - halfWidth;
    // Where roads cross, the car that gets there first goes first.
    const nearing = -Math.sign(other.offset - own.offset) * other.sideSpeed;
    const later = Math.abs(other.offset - own.offset) * own.speed > gap * nearing;
    if (beyond > length && later && own.speed > length) continue;
    sightings.push({ other, gap, isCar, trajectory: predictTrajectory(other, outlook) });
  }
  return sightings;
}
