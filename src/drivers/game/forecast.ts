// Where a car would be over the next seconds in one lane, and whom it would meet there.
import { clamp } from "../../core/math/functions.ts";
import { Cursor } from "../path.ts";
import { type PathFollower, returnDistance } from "../path-follower.ts";
import type { Lanes } from "./lanes.ts";
import type { Neighbour } from "./neighbour.ts";

const SAMPLES = 16;
/** It is expected to gain speed at this rate, m/s². */
const ACCELERATION = 3;
/** It changes lane no more sharply than it could corner at this many times its speed. */
const SWERVE_SPEED = 1.8;
/** Another car is expected to keep moving across the road for this long, unless it is crossing it; s. */
const SWERVE_TIME = 0.6;
/** It is on the racing line if it is within this share of its width, and will stay so for that time. */
const ON_LINE = 0.5;
/** It is expected to take the corners at between these shares of their speeds. */
const LEAST_PACE = 0.6;
const MOST_PACE = 1.5;
/** The room to leave beside a car: this share of its own width, and what it covers in this time, s. */
const SIDE_ROOM = { share: 0.3, time: 0.012 };
/** The same, in front and behind, by its length. */
const END_ROOM = { share: 0.25, time: 0.04 };

/** The first time that two cars would be too close, s, and the most by which they would be, as a share of a width. */
export interface Conflict {
  time: number;
  depth: number;
}

/** What the forecasts of all lanes start from. */
export interface Outlook {
  own: Neighbour;
  lanes: Lanes;
  follower: PathFollower;
  /** How far to look, s. */
  horizon: number;
  /** The share of its planned speeds that it drives at, and the most that it reaches unaided, m/s. */
  pace: number;
  cruiseSpeed: number;
}

/** The curvature that a change of lane may add, 1/m. With more, it would have to brake for it. */
export const swerveOf = (follower: PathFollower): number =>
  1 / follower.envelope().radiusAt(SWERVE_SPEED * follower.sensors.motion.speed);

const ahead = new Cursor();

/** At even times from now: metres driven, and metres to the left of the lanes' path. */
interface Trajectory {
  driven: number[];
  offsets: number[];
}

/** Another car, or a place where this one got stuck, and the metres by which its middle is ahead. */
export interface Sighting {
  other: Neighbour;
  gap: number;
  isCar: boolean;
  trajectory: Trajectory;
}

/** Another car that is on the racing line is expected to stay on it, and any other to go on as it is. */
export function predictTrajectory(other: Neighbour, { lanes, horizon, cruiseSpeed }: Outlook): Trajectory {
  const { path, speedSquared } = lanes.plan(0);
  const line = lanes.offsets(0);
  const { length, width } = other.footprint;
  const interval = horizon / SAMPLES;
  const plannedAt = (): number => Math.min(Math.sqrt(ahead.read(path, speedSquared)), cruiseSpeed);
  ahead.setAhead(path, other.cursor, (Math.max(other.speed, 0) * SWERVE_TIME) / 4);
  const lineSideSpeed = (ahead.read(path, line) - other.cursor.read(path, line)) / (SWERVE_TIME / 4);
  const aside = other.offset - other.cursor.read(path, line);
  const onLine =
    other.speed > length &&
    Math.abs(aside) + SWERVE_TIME * Math.abs(other.sideSpeed - lineSideSpeed) < ON_LINE * width;
  const crossing = Math.abs(other.sideSpeed) > Math.abs(other.speed) + length;
  const trajectory = { driven: [0], offsets: [other.offset] };
  ahead.setAhead(path, other.cursor, 0);
  const share = Math.min(other.speed / plannedAt(), MOST_PACE);
  let speed = other.speed;
  for (let at = 1; at <= SAMPLES; at++) {
    if (other.speed > length) {
      const gain = onLine ? share * ACCELERATION * interval : 0;
      speed = Math.min(
        speed + gain,
        (onLine ? Math.max(share, LEAST_PACE) : Math.max(share, 1)) * plannedAt(),
      );
      ahead.setAhead(path, ahead, speed * interval);
    }
    const swerving = crossing ? at * interval : Math.min(at * interval, SWERVE_TIME);
    trajectory.driven.push(trajectory.driven[at - 1] + speed * interval);
    trajectory.offsets.push(
      onLine ? ahead.read(path, line) + aside : other.offset + other.sideSpeed * swerving,
    );
  }
  return trajectory;
}

/** The speed that another car is expected to have in a moment, m/s. */
export const speedSoon = ({ trajectory: { driven } }: Sighting, { horizon }: Outlook): number =>
  ((driven[3] - driven[2]) * SAMPLES) / horizon;

export class Forecast {
  /** At even times from now: metres driven, and metres to the left of the lanes' path. */
  private readonly driven = new Float64Array(SAMPLES + 1);
  private readonly offsets = new Float64Array(SAMPLES + 1);
  /** How far it is from the lane, on average; m. */
  readonly aside: number = 0;
  private readonly outlook: Outlook;

  constructor(outlook: Outlook, lane: number) {
    const { own, lanes, follower, horizon, pace, cruiseSpeed } = outlook;
    const { path, speedSquared } = lanes.plan(lane);
    const laneOffsets = lanes.offsets(lane);
    const interval = horizon / SAMPLES;
    const lookAhead = follower.lookAheadDistance();
    const radius = follower.returnRadius(Math.sqrt(own.cursor.read(path, speedSquared)));
    const swerve = swerveOf(follower);
    this.outlook = outlook;
    this.offsets[0] = own.offset;
    ahead.setAhead(path, own.cursor, 0);
    let speed = Math.max(own.speed, 0);
    let slope = own.sideSpeed / Math.max(speed, own.footprint.length);
    let lastLaneSlope = Number.NaN;
    for (let at = 1; at <= SAMPLES; at++) {
      const planned = pace * Math.min(Math.sqrt(ahead.read(path, speedSquared)), cruiseSpeed);
      speed = Math.min(speed + ACCELERATION * interval, planned);
      const metres = speed * interval;
      const before = ahead.read(path, laneOffsets);
      ahead.setAhead(path, ahead, metres);
      // The steering's own law: it turns toward the lane, and that takes it the look-ahead distance.
      const aside = this.offsets[at - 1] - before;
      const laneSlope = (ahead.read(path, laneOffsets) - before) / metres || 0;
      const bend = laneSlope - lastLaneSlope || 0;
      const wanted = laneSlope - aside / Math.max(returnDistance(aside, lookAhead, radius), metres);
      const turn = ((wanted - slope - bend) * metres) / (metres + lookAhead / 2);
      const most = turn * aside < 0 ? swerve * metres : Infinity;
      const next = slope + bend + clamp(turn, -most, most);
      lastLaneSlope = laneSlope;
      this.aside += Math.abs(aside) / SAMPLES;
      this.offsets[at] = this.offsets[at - 1] + ((slope + next) / 2) * metres;
      this.driven[at] = this.driven[at - 1] + metres;
      slope = next;
    }
  }

  /** Metres over the whole of it. */
  get reach(): number {
    return this.driven[SAMPLES];
  }

  /** The furthest that it gets from the road's middle, m. */
  get widest(): number {
    return this.offsets.reduce((most, offset) => Math.max(most, Math.abs(offset)), 0);
  }

  /** With another whose middle is `gap` metres further along the road. */
  conflictWith({ other, gap, trajectory }: Sighting): Conflict | undefined {
    const { own, horizon } = this.outlook;
    const { width, length } = own.footprint;
    const speed = Math.max(own.speed, 0);
    const endRoom = own.halfLength + other.halfLength + END_ROOM.share * length + END_ROOM.time * speed;
    const sideRoom = width / 2 + other.halfWidth + SIDE_ROOM.share * width + SIDE_ROOM.time * speed;
    let [time, depth, lastGap] = [Infinity, 0, gap];
    for (let at = 1; at <= SAMPLES; at++) {
      const then = (at * horizon) / SAMPLES;
      const thenGap = gap + trajectory.driven[at] - this.driven[at];
      const level = Math.min(thenGap, lastGap) < endRoom && Math.max(thenGap, lastGap) > -endRoom;
      lastGap = thenGap;
      if (!level) continue;
      const [from, to] = [trajectory.offsets[at - 1], trajectory.offsets[at]];
      const nearest = clamp(this.offsets[at], Math.min(from, to), Math.max(from, to));
      const overlap = sideRoom - Math.abs(this.offsets[at] - nearest);
      if (overlap <= 0) continue;
      time = Math.min(time, then);
      depth = Math.max(depth, overlap / width);
    }
    return depth > 0 ? { time, depth } : undefined;
  }
}
