import type { Car } from "./car.ts";
import { type Channel, channelsOf, type Readers, readerFor } from "./channels.ts";
import { DEGREE } from "./constants.ts";
import { Controls } from "./controls.ts";
import { type Input, NEUTRAL_INPUT } from "./input.ts";
import { cos, sin } from "./math/functions.ts";
import type { CarSpec } from "./models/index.ts";
import type { CarDescription, Vehicle } from "./models/model.ts";
import { type Axes, blendPoses, POSE_SIZE, type Pose, unpackPose } from "./pose.ts";
import { acceptCar, type CarJson, describeCar, modelOf } from "./spec.ts";
import { fields, loadState, type StatePart, saveState } from "./state.ts";
import { OPEN_GROUND, type StartSpec, type TrackSpec } from "./world/track.ts";
import { type World, worldOf } from "./world/world.ts";

/** A car's whole state. It holds only within one version of the package, so do not store it. */
export interface Snapshot {
  readonly model: string;
  readonly state: Float64Array;
}

const LONGEST_FRAME = 0.25; // s
/** In steps: frames that add up to a whole step must not fall short of it by rounding. */
const ROUNDING = 1e-9;

class Clock {
  /** Time is counted in steps since the rate last changed, so that it gathers no rounding error. */
  since = 0;
  steps = 0;
  rate = 0;
  /** The share of a step that `advance` still owes. */
  owed = 0;
  /** The value of `steps` for which the earlier pose is the one a step back. */
  blendsAt = -1;

  get time(): number {
    return this.since + this.steps / this.rate;
  }

  /** Time runs on from where it is. */
  setRate(rate: number): void {
    if (rate !== this.rate) Object.assign(this, { since: this.time, steps: 0, rate, blendsAt: -1 });
  }
}

/** The running car behind `createCar`, with what the workbench needs beyond a game's `Car`. */
export class Simulation implements Car {
  spec: CarSpec;
  description: CarDescription;
  channels: readonly Channel[] = [];
  vehicle: Vehicle;
  /** The inputs after clamps and ramps. */
  readonly controls = new Controls();
  readonly track: TrackSpec;
  private readonly world: World;
  private readonly clock = new Clock();
  private readonly earlierPose = new Float64Array(POSE_SIZE);
  private readonly latestPose = new Float64Array(POSE_SIZE);
  private readers = new Map<string, () => number>();

  constructor(spec: CarJson, track: TrackSpec = OPEN_GROUND) {
    this.spec = acceptCar(spec);
    this.description = describeCar(this.spec);
    this.track = track;
    this.world = worldOf(track);
    this.clock.rate = this.spec.step_rate;
    this.controls.configure(this.spec);
    this.vehicle = this.vehicleAt(track.start);
    this.bindChannels();
  }

  get time(): number {
    return this.clock.time;
  }

  step(input: Input = NEUTRAL_INPUT): void {
    this.controls.follow(input);
    this.vehicle.step(this.controls);
    this.clock.steps++;
  }

  advance(frameSeconds: number, input?: Input): number {
    const { clock } = this;
    if (frameSeconds > 0) clock.owed += Math.min(frameSeconds, LONGEST_FRAME) * clock.rate;
    const due = Math.floor(clock.owed + ROUNDING);
    if (due === 0) return 0;
    for (let left = due; left > 1; left--) this.step(input);
    this.vehicle.writePose(this.earlierPose);
    this.step(input);
    clock.owed = Math.max(clock.owed - due, 0);
    clock.blendsAt = clock.steps;
    return due;
  }

  read(channel: string): number {
    return this.reader(channel)();
  }

  /** A channel's reader, for loops. It is stale after `retune` or `place`. */
  reader(channel: string): () => number {
    return readerFor(this.readers, channel);
  }

  pose(axes: Axes = "z-up"): Pose {
    const { clock, latestPose } = this;
    this.vehicle.writePose(latestPose);
    if (clock.blendsAt === clock.steps) blendPoses(this.earlierPose, latestPose, clock.owed, latestPose);
    return unpackPose(latestPose, axes);
  }

  retune(next: CarJson): void {
    const spec = acceptCar(next);
    const description = describeCar(spec);
    if (spec.model === this.spec.model && description.latticeSize === this.description.latticeSize) {
      this.vehicle.configure(spec);
    } else {
      const motion = this.vehicle.motion();
      this.vehicle = modelOf(spec).create(spec, this.world);
      this.vehicle.place(motion, OPEN_GROUND.start);
      this.clock.blendsAt = -1;
    }
    this.clock.setRate(spec.step_rate);
    this.spec = spec;
    this.description = description;
    this.controls.configure(spec);
    this.bindChannels();
  }

  /** Puts the car down afresh, undented, with its clock running on. */
  place(start: Partial<StartSpec>): void {
    this.vehicle = this.vehicleAt({ ...OPEN_GROUND.start, ...start });
    this.controls.release();
    this.clock.blendsAt = -1;
    this.bindChannels();
  }

  snapshot(): Snapshot {
    return { model: this.spec.model, state: saveState(this.state()) };
  }

  restore(snapshot: Snapshot): void {
    if (snapshot.model !== this.spec.model) {
      throw new RangeError(`cannot restore a ${snapshot.model} snapshot into a ${this.spec.model} car`);
    }
    loadState(this.state(), snapshot.state);
    this.clock.setRate(this.spec.step_rate);
  }

  /** Why the state has stopped being finite, or undefined while it is sound. */
  failure(): string | undefined {
    const { x, y, yaw, velocityX, velocityY, yawRate } = this.vehicle.motion();
    if (Number.isFinite(x + y + yaw + velocityX + velocityY + yawRate)) return undefined;
    const warning = modelOf(this.spec)
      .check(this.spec)
      .find(({ severity }) => severity === "warning");
    return warning?.message ?? "a value is too extreme for this car's mass; undo the last change";
  }

  private state(): StatePart[] {
    const clock = fields(this.clock, "since", "steps", "rate", "owed", "blendsAt");
    return [clock, this.earlierPose, this.controls.state(), ...this.vehicle.state()];
  }

  private vehicleAt(start: StartSpec): Vehicle {
    const yaw = start.heading * DEGREE;
    const [x, y] = start.position;
    const vehicle = modelOf(this.spec).create(this.spec, this.world);
    const velocity = { velocityX: start.speed * cos(yaw), velocityY: start.speed * sin(yaw) };
    vehicle.place({ x, y, yaw, ...velocity, yawRate: 0 }, start);
    return vehicle;
  }

  private bindChannels(): void {
    const readers: Readers = { t: () => this.time, ...this.vehicle.readers() };
    this.channels = channelsOf(readers);
    this.readers = new Map(Object.entries(readers));
  }
}
