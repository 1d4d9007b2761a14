import { cos } from "../core/math/functions.ts";
import { Simulation } from "../runtime/simulation.ts";
import type { Input } from "../schema/input.ts";
import type { CarSpec } from "../schema/models/index.ts";
import type { TrackSpec } from "../tracks/track.ts";
import type { DriverKind } from "./course.ts";
import { courseOf } from "./course-of.ts";
import { Driver } from "./driver.ts";
import { Progress, STALL_TIME } from "./progress.ts";

/** A lap with a short cut in it is tried this many times. */
const TRIES = 3;

/** Puts a car that has fallen off the world back on its course, or else at the start. True if it did. */
export function catchFall(car: Simulation, progress: Progress | undefined): boolean {
  if (!car.fallen) return false;
  car.place(progress?.resetPose() ?? car.track.start);
  return true;
}

/** The CPU driving a number of laps, a step at a time. A stage has one, and with no limit it then stands. */
export class LapRun {
  readonly car: Simulation;
  readonly progress: Progress;
  readonly driver: Driver;
  /** Of each finished lap, s. */
  readonly times: number[] = [];
  /** The `LAP_FLAG`s of each. */
  readonly flags: number[] = [];
  /** Where and why the car gave up. */
  failure: string | undefined;
  /** How often it fell off the world, and was put back. */
  falls = 0;
  readonly laps: number;
  private next: Required<Input> | undefined;

  constructor(spec: CarSpec, track: TrackSpec, kind: DriverKind, laps: number) {
    const course = courseOf(track, kind);
    if (!course) throw new RangeError("this track has no road and no waypoints to lap");
    this.car = new Simulation(spec, track);
    this.progress = new Progress(this.car, course);
    this.driver = new Driver(this.car, this.progress, kind);
    this.laps = course.closed || laps === Infinity ? laps : Math.min(laps, 1);
  }

  get done(): boolean {
    return this.times.length >= this.laps || this.failure !== undefined;
  }

  /** For the coming step. */
  input(): Required<Input> {
    this.next ??= this.driver.input();
    return this.next;
  }

  step(): void {
    const { car, progress } = this;
    car.step(this.input());
    this.next = undefined;
    progress.update();
    if (progress.lap > this.times.length) {
      this.times.push(progress.lastLap);
      this.flags.push(progress.lastFlags);
    }
    if (catchFall(car, progress)) {
      this.falls++;
      this.driver.takeOver();
    }
    if (!Number.isFinite(progress.location.x + progress.location.y)) {
      this.failure = `the car's state stopped being finite on lap ${progress.lap + 1}: ${car.failure()}`;
    } else if (progress.stalled) this.failure = `no progress for ${STALL_TIME} s ${this.where()}`;
    else if (progress.finished && progress.lapsCut > 0)
      this.failure = "the car left the road and cut the stage";
    else if (progress.lapsCut === TRIES - 1 && !progress.clean) {
      this.failure = `the car left the road and cut the course on ${TRIES} tries running, the last ${this.where()}`;
    }
  }

  private where(): string {
    const { car, progress } = this;
    const { location, course } = progress;
    const onCourse =
      course.kind === "road"
        ? `${Math.max(location.distance, 0).toFixed(0)} m along the road of ${course.length.toFixed(0)} m`
        : `on the way to waypoint ${location.waypoint + 1}`;
    const overturned = cos(car.read("roll")) * cos(car.read("pitch")) < 0.5;
    const state = overturned ? "; it has rolled over" : progress.offCourse ? "; it is off the course" : "";
    const falls = this.falls > 0 ? `; it fell off and was put back ${this.falls}×` : "";
    const position = `x = ${location.x.toFixed(1)}, y = ${location.y.toFixed(1)}`;
    return `on lap ${progress.lap + 1}, ${onCourse}, at ${position}${state}${falls}`;
  }
}
