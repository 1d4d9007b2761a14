import { GRAVITY } from "../core/constants.ts";
import { clamp } from "../core/math/functions.ts";
import type { DrivingLine } from "./course.ts";
import type { Path } from "./path.ts";
import type { PathFollower } from "./path-follower.ts";
import { type Relief, reliefOf } from "./relief.ts";
import { slopePullOf, stickOf } from "./riding.ts";
import { PathOnSlope } from "./slope.ts";

/** In g: the least that a crest may leave on the wheels, and the most that a dip may add to them. */
const LIGHTEST = 0.2;
const HEAVIEST_DIP = 2.5;
/**
 * A crest is planned as this many times as sharp as it is, when cornering and when braking. A car that comes a
 * little too fast is lighter there, and so is less able to put that right.
 */
const CREST_MARGIN = { cornering: 1.15, braking: 1.6 };
/** Under this load, in g, its wheels are off the ground for part of the time. */
const SKIPPING = 0.7;
/** A limit is sought from a guess in steps of this ratio, and then by halving. */
const GROWTH = 1.1;
const HALVINGS = 6;
/** No hill sets a limit above this, m/s. */
const FASTEST = 150;

const sharpened = (vertical: number, margin: number): number => Math.min(vertical, vertical * margin);

/** Marks the legs into and out of each waypoint that sets a speed: that may be meant for a jump. */
function scriptedStations({ path, gates }: DrivingLine): Uint8Array {
  const marks = new Uint8Array(path.count);
  gates.forEach(({ waypoint, apex }, index) => {
    const before = gates[(index || gates.length) - 1];
    if (waypoint.speed === undefined && before.waypoint.speed === undefined) return;
    for (let at = before.apex; at !== apex; at = path.shift(at, 1)) marks[at] = 1;
  });
  return marks;
}

/** What one car can do at each station of a line, on the surface and the slope that are there. */
export class LineLimits {
  readonly path: Path;
  readonly tolerance: number;
  readonly grips: Float64Array;
  readonly drags: Float64Array;
  private readonly follower: PathFollower;
  /** Without one, the car drives the line as flat. */
  private readonly relief: Relief | undefined;
  private readonly scripted: Uint8Array;
  private readonly slopePull: number;
  private readonly stick: number;
  private readonly onSlope = new PathOnSlope();

  constructor(line: DrivingLine, follower: PathFollower) {
    const { path } = line;
    const { sensors, car } = follower;
    this.path = path;
    this.tolerance = line.tolerance;
    this.follower = follower;
    const relief = sensors.readsGround ? reliefOf(line, sensors.terrain) : undefined;
    const surfaces = relief?.surfaces ?? path.x.map((x, at) => sensors.surfaceAt(x, path.y[at]));
    this.relief = relief;
    this.grips = Float64Array.from(surfaces, (surface) => sensors.terrain.gripOf(car.spec, surface));
    this.drags = Float64Array.from(surfaces, (surface) => sensors.terrain.dragOf(car.spec, surface));
    this.scripted = scriptedStations(line);
    this.slopePull = slopePullOf(car.spec);
    this.stick = stickOf(car.spec);
  }

  /** The fastest that it holds the line at each station, with its wheels on the ground. */
  speeds(drifting: boolean): Float64Array {
    const speeds = new Float64Array(this.path.count);
    for (let at = 0; at < speeds.length; at++)
      speeds[at] = this.speedAt(at, drifting, at > 0 ? speeds[at - 1] : 0);
    return speeds;
  }

  /** The fastest that it holds another curvature, where it is now. Any speed from `enough` up is as good. */
  speedToHold(curvature: number, station: number, enough: number): number {
    const { follower } = this;
    const { motion, slope } = follower.sensors;
    const { drift } = follower.demand;
    if (!this.relief) return follower.envelope(motion.grip, drift).cornerSpeed(curvature);
    const holds = (speed: number): boolean => {
      this.onSlope.set(slope, curvature, this.verticalCurvatureAt(station, speed), speed);
      return this.holdsTurn(speed, motion.grip, drift);
    };
    return this.fastest(enough, enough, holds);
  }

  /** How fast it can slow between two stations, m/s². It is negative where a hill pulls harder than that. */
  braking(from: number, to: number, speed: number): number {
    const { path, relief, grips, slopePull } = this;
    const { handling } = this.follower;
    const tighter = Math.abs(path.curvature[from]) > Math.abs(path.curvature[to]) ? from : to;
    const grip = Math.min(grips[from], grips[to]);
    const drag = Math.min(this.drags[from], this.drags[to]) * speed;
    if (!relief) return handling.braking(speed, Math.abs(path.curvature[tighter]), grip) + drag;
    const vertical = Math.min(this.verticalCurvatureAt(from, speed), this.verticalCurvatureAt(to, speed));
    const onSlope = this.onSlope.set(
      relief.slopes[from],
      path.curvature[tighter],
      sharpened(vertical, CREST_MARGIN.braking),
      speed,
    );
    const byGrip = Math.abs(onSlope.curvature - (slopePull * onSlope.pullLeft) / (speed * speed)) || 0;
    // A car without tires brakes as well when it is light, but skips.
    const touching = handling.gripsByLoad
      ? 1
      : clamp((onSlope.load + this.stick) / (SKIPPING * GRAVITY), 0, 1);
    return (
      touching * handling.braking(speed, byGrip, grip, onSlope.load) + drag - slopePull * onSlope.pullForward
    );
  }

  /**
   * What to add to the curvature that it steers for, 1/m. Slip takes time to build, so it must be the slip that
   * the load and the bank will need by then.
   */
  leadFor(station: number, speed: number): number {
    const { path, relief, onSlope, slopePull } = this;
    const preview = speed * this.follower.handling.lag(speed, this.grips[station]) || 0;
    const ahead = path.shift(station, Math.max(Math.round(preview / path.spacing[station]), 0));
    if (!relief || ahead === station) return 0;
    const feel = (at: number): [across: number, load: number] => {
      onSlope.set(relief.slopes[at], path.curvature[ahead], this.verticalCurvatureAt(at, speed), speed);
      const load = this.follower.handling.gripsByLoad ? onSlope.load + this.stick : GRAVITY;
      return [speed * speed * onSlope.curvature - slopePull * onSlope.pullLeft, Math.max(load, GRAVITY / 2)];
    };
    const [[across, load], [acrossAhead, loadAhead]] = [feel(station), feel(ahead)];
    return ((acrossAhead * load) / loadAhead - across) / (speed * speed);
  }

  runsDownhill(station: number): boolean {
    return this.relief !== undefined && this.slopePull * this.relief.slopes[station].gradeSin < 0;
  }

  /** 1/m, negative over a crest. Where a waypoint sets the speed, a crest is not slowed for. */
  verticalCurvatureAt(station: number, speed: number): number {
    return this.relief && this.scripted[station] === 0 ? this.relief.verticalCurvatureAt(station, speed) : 0;
  }

  private speedAt(station: number, drifting: boolean, guess: number): number {
    const { relief, follower } = this;
    const curvature = this.path.curvature[station];
    const grip = this.grips[station];
    if (!relief) return follower.envelope(grip, drifting).cornerSpeed(curvature);
    const slope = relief.slopes[station];
    return this.fastest(guess, Math.min(follower.handling.topSpeed, FASTEST), (speed) => {
      const vertical = sharpened(this.verticalCurvatureAt(station, speed), CREST_MARGIN.cornering);
      const { load } = this.onSlope.set(slope, curvature, vertical, speed);
      if (load + this.stick < LIGHTEST * GRAVITY || speed * speed * vertical > HEAVIEST_DIP * GRAVITY)
        return false;
      return this.holdsTurn(speed, grip, drifting);
    });
  }

  /** Whether it holds the turn that `onSlope` was last set to. */
  private holdsTurn(speed: number, grip: number, drifting: boolean): boolean {
    const { curvature, load, pullLeft } = this.onSlope;
    const inward = Math.sign(curvature) * this.slopePull * pullLeft;
    return Math.abs(curvature) <= this.follower.handling.curvature(speed, grip, drifting, load, inward);
  }

  /** The speed near a guess at which something stops being so. It is no slower than the car's tightest circle. */
  private fastest(guess: number, most: number, holds: (speed: number) => boolean): number {
    const least = Math.min(this.follower.envelope().cornerSpeed(Number.MAX_VALUE), most);
    let low = clamp(guess, least, most);
    let high = low;
    if (holds(low)) {
      do {
        if (high === most) return most;
        [low, high] = [high, Math.min(high * GROWTH, most)];
      } while (holds(high));
    } else {
      do {
        if (low === least) return least;
        [low, high] = [Math.max(low / GROWTH, least), low];
      } while (!holds(low));
    }
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (low + high) / 2;
      if (holds(middle)) low = middle;
      else high = middle;
    }
    return low;
  }
}
