import { GRAVITY } from "../core/constants.ts";
import { atan2 } from "../core/math/functions.ts";
import { PathFollower } from "../drivers/path-follower.ts";
import { stickFor } from "../drivers/steer-curve.ts";
import { Simulation } from "../runtime/simulation.ts";
import { ALL_WHEELS, type WheelQuantity } from "../schema/channels.ts";
import { type Input, NEUTRAL_INPUT } from "../schema/input.ts";
import type { Point } from "../schema/param.ts";
import { OPEN_GROUND, type StartSpec, type TrackSpec } from "../tracks/track.ts";
import type { Replay } from "./replay.ts";
import type { TestSuite } from "./test-suite.ts";

/** A heading that has drifted is brought back over this time, s. */
const HEADING_TIME = 1;

/** One run of a car on open tarmac: its controls, its instruments, and a record of its inputs. */
export class TestRun {
  readonly car: Simulation;
  /** The step, s. */
  readonly h: number;
  /** Holds from step to step, until it is changed. */
  readonly input: Required<Input> = { ...NEUTRAL_INPUT };
  readonly x: () => number;
  readonly yaw: () => number;
  readonly yawRate: () => number;
  readonly speed: () => number;
  readonly forwardSpeed: () => number;
  readonly sidewaysSpeed: () => number;
  private readonly ax: () => number;
  private readonly ay: () => number;
  private readonly suite: TestSuite;
  /** Made when first needed, since many runs have no use for one. */
  private follower: PathFollower | undefined;
  private readonly inputs: Input[] = [];

  constructor(suite: TestSuite, start: Partial<StartSpec> = {}, ground: Partial<TrackSpec> = {}) {
    this.suite = suite;
    const car = new Simulation(suite.spec, {
      ...OPEN_GROUND,
      ...ground,
      start: { ...OPEN_GROUND.start, ...start },
    });
    this.car = car;
    this.h = 1 / suite.spec.step_rate;
    this.x = car.reader("x");
    this.yaw = car.reader("yaw");
    this.yawRate = car.reader("yaw_rate");
    this.speed = car.reader("speed");
    this.forwardSpeed = car.reader("vx");
    this.sidewaysSpeed = car.reader("vy");
    this.ax = car.reader("ax");
    this.ay = car.reader("ay");
  }

  get time(): number {
    return this.car.time;
  }

  /** The time at some share of the way through the last step. */
  timeAt(share: number): number {
    return this.time - (1 - share) * this.h;
  }

  stepsIn(seconds: number): number {
    return Math.max(Math.round(seconds / this.h), 1);
  }

  /** Acceleration toward the centre of the path, positive left, m/s². Unlike `ay`, it holds in a slide. */
  readonly centripetal = (): number =>
    (this.ay() * this.forwardSpeed() - this.ax() * this.sidewaysSpeed()) / (this.speed() || 1);

  /** How far the nose points to the left of the path, ±π. */
  slip(): number {
    return atan2(-this.sidewaysSpeed(), this.forwardSpeed());
  }

  /** A reader for each wheel: left then right, an axle at a time. */
  wheelReaders(quantity: WheelQuantity): (() => number)[] {
    const wheels = ALL_WHEELS.slice(0, this.car.description.wheelPositions.length);
    return wheels.map((wheel) => this.car.reader(`${quantity}_${wheel}`));
  }

  /** A reader of the load on one side's wheels, as a share of what they bear at rest. */
  sideLoad(side: "left" | "right"): () => number {
    const loads = this.wheelReaders("normal_force").filter(
      (_, wheel) => wheel % 2 === (side === "left" ? 0 : 1),
    );
    const atRest = (this.car.description.mass * GRAVITY) / 2;
    return () => loads.reduce((total, load) => total + load(), 0) / atRest;
  }

  /** Asks for a share of full lock, whatever the car's stick curve. */
  steer(share: number): void {
    this.input.steer = stickFor(share, this.suite.spec);
  }

  /** Sets the throttle for the coming step. It never brakes, which would upset the car. */
  holdSpeed(speed: number): void {
    this.input.throttle = Math.max(this.cpuInput(0, speed).throttle, 0);
  }

  /** Sets the steering for the coming step. A car that runs true is left alone. */
  holdHeading(): void {
    const yaw = this.yaw();
    if (yaw === 0) return;
    const speed = Math.max(this.speed(), 1);
    this.input.steer = this.cpuInput(-yaw / (HEADING_TIME * speed), speed).steer;
  }

  /** It works a manual box itself. */
  step(): void {
    this.input.shift = this.car.vehicle.suggestedShift();
    if (this.suite.options.recording) this.inputs.push({ ...this.input });
    this.car.step(this.input);
  }

  /** Drives on at a speed, with the steering as it is. */
  cruise(speed: number, seconds: number): void {
    for (let step = this.stepsIn(seconds); step > 0; step--) {
      this.holdSpeed(speed);
      this.step();
    }
  }

  /** This run, with any steps still to come. */
  replay(title: string, cones: readonly Point[] = []): Replay {
    const track = { ...this.car.track, cone: cones.map((position) => ({ position })) };
    return { title, track, inputs: this.inputs };
  }

  /** What the CPU driver would do to hold a curvature and a speed. */
  private cpuInput(curvature: number, speed: number): Required<Input> {
    this.follower ??= new PathFollower(this.car);
    return this.follower.hold(curvature, speed);
  }
}
