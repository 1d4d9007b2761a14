import { GRAVITY } from "../core/constants.ts";
import { atan2, clamp, wrapAngle } from "../core/math/functions.ts";
import type { Vehicle } from "../core/models/vehicle.ts";
import { type Input, NEUTRAL_INPUT } from "../schema/input.ts";
import type { CarSpec } from "../schema/models/index.ts";
import { REFERENCE_CAR_LENGTH } from "../tracks/road-scale.ts";
import { type DrivenCar, inputRateOf } from "./driven-car.ts";
import { Envelope } from "./envelope.ts";
import { steerInAir } from "./flying.ts";
import { Demand, type Handling } from "./handling/handling.ts";
import { handlingOf } from "./handling/index.ts";
import { Cursor, type Path, turnBetween } from "./path.ts";
import { slopePullOf } from "./riding.ts";
import { Sensors } from "./sensors.ts";
import { PathOnSlope } from "./slope.ts";
import { stickFor } from "./steer-curve.ts";

/** How fast a wrong speed is corrected, 1/s. */
const SPEED_GAIN = 5;
/** A wrong direction is corrected no quicker than this, s. */
const MIN_LOOK_AHEAD_TIME = 0.15;
/** Being beside the line is corrected over this many times that distance, which damps it well. */
const TURNS_TO_RETURN = 2.6;

/** A car that is slower than planned may gain this much speed on its way back to the line, m/s. */
const MAX_SPEED_RISE = 25;
/** The same while it dodges, and the share of its wheelbase that it then looks ahead at the least. */
const DODGING = { speedRise: 2, lookAhead: 0.5 };

/** A car that is stopping slows by at least this, m/s², and holds its brake below this speed, m/s. */
const LEAST_BRAKING = 3;
const STANDING = 1;

/** How far on a car aims to rejoin a line that it is `aside` from: no more steeply than it can straighten out. */
export function returnDistance(aside: number, lookAhead: number, radius: number): number {
  const least = TURNS_TO_RETURN * lookAhead;
  return Math.sqrt(least * least + Math.abs(aside) * radius);
}

/** Turns a path or a curvature, and a speed, into inputs, for any model. */
export class PathFollower {
  readonly car: DrivenCar;
  readonly demand = new Demand();
  /** Where the car is on the path that it follows. */
  readonly cursor = new Cursor();

  /** Metres to the left of that path, and the turn that would head the car back to it, rad. */
  crossTrackError = 0;
  headingError = 0;
  /** Of the ground along that path, 1/m; negative over a crest. */
  verticalCurvature = 0;
  /** It is getting round something, and so makes for that path more steeply. */
  dodging = false;
  /** The most that it adds to the path's curvature to turn toward it, 1/m. */
  maxSwerve = Infinity;
  handling: Handling;
  sensors: Sensors;
  private readonly output: Required<Input> = { ...NEUTRAL_INPUT };
  private readonly onSlope = new PathOnSlope();
  private spec: CarSpec;
  private vehicle: Vehicle;
  private inputRate: number;
  /** By grip, while gripping and while drifting. */
  private readonly envelopes = [new Map<number, Envelope>(), new Map<number, Envelope>()];

  constructor(car: DrivenCar) {
    this.car = car;
    this.spec = car.spec;
    this.vehicle = car.vehicle;
    this.inputRate = inputRateOf(car);
    this.handling = handlingOf(car);
    this.sensors = new Sensors(car, this.handling);
    this.sensors.update();
  }

  /** Drives a circle, or a straight line. */
  hold(curvature: number, speed: number): Required<Input> {
    this.readSensors();
    this.demand.curvature = curvature;
    return this.control(speed);
  }

  /** How fast this car corners on a surface; by default, the one under it. */
  envelope(grip = this.sensors.motion.grip, drifting = false): Envelope {
    const known = this.envelopes[drifting ? 1 : 0];
    let envelope = known.get(grip);
    if (!envelope) {
      envelope = new Envelope(this.handling, grip, drifting);
      known.set(grip, envelope);
    }
    return envelope;
  }

  /** Starts a step: notices a retune, reads the car, and clears the demand. */
  readSensors(): void {
    const { car, demand } = this;
    if (car.spec !== this.spec || car.vehicle !== this.vehicle || inputRateOf(car) !== this.inputRate) {
      this.spec = car.spec;
      this.vehicle = car.vehicle;
      this.inputRate = inputRateOf(car);
      this.handling = handlingOf(car);
      this.sensors = new Sensors(car, this.handling);
      for (const known of this.envelopes) known.clear();
    }
    this.sensors.update();
    demand.drift = false;
    demand.hopSide = 0;
    demand.turn = 0;
    this.verticalCurvature = 0;
  }

  /** The distance over which a wrong direction is corrected, m. */
  lookAheadDistance(speed = this.sensors.motion.speed): number {
    const time = Math.max(
      this.handling.settlingTime(speed),
      MIN_LOOK_AHEAD_TIME / this.frequencyScale(),
      2.5 / this.inputRate,
    );
    return Math.max(speed * time, (this.dodging ? DODGING.lookAhead : 1) * this.car.description.wheelbase);
  }

  /** Asks for the path's curvature where the car will have responded, plus what brings it onto the path. */
  steerAlong(path: Path, speedSquared: Float64Array): void {
    const { cursor, sensors } = this;
    const { speed } = sensors.motion;
    cursor.project(path, sensors);
    const preview = speed * this.handling.lag(speed, sensors.motion.grip) || 0;

    const alongX = cursor.read(path, path.tangentX);
    const alongY = cursor.read(path, path.tangentY);
    const spacing = path.spacing[cursor.station];
    // The curve bulges out from the chord between two stations.
    const bulge =
      (cursor.read(path, path.curvature) * spacing * spacing * cursor.share * (1 - cursor.share)) / 2;
    this.crossTrackError =
      alongX * (sensors.y - cursor.read(path, path.y)) -
      alongY * (sensors.x - cursor.read(path, path.x)) +
      bulge;
    const distance = this.lookAheadDistance();
    const radius = this.returnRadius(Math.sqrt(speedSquared[cursor.station]));
    const approach = atan2(-this.crossTrackError, returnDistance(this.crossTrackError, distance, radius));
    this.headingError = wrapAngle(
      turnBetween(sensors.courseAngle.cos, sensors.courseAngle.sin, alongX, alongY) + approach,
    );
    const correction = this.headingError / distance;
    const swerve = correction * this.crossTrackError < 0 ? this.maxSwerve : Infinity;
    this.demand.curvature =
      path.curvatureAt(cursor.station, cursor.share * spacing + preview) + clamp(correction, -swerve, swerve);
  }

  /** The curve on which it can straighten out, at the speed that it will have by then; m. */
  returnRadius(plannedSpeed: number): number {
    const { speed } = this.sensors.motion;
    const rise = this.dodging ? DODGING.speedRise : MAX_SPEED_RISE;
    const soon = clamp(plannedSpeed, speed, speed + rise / this.frequencyScale());
    return this.envelope().radiusAt(soon) + 2 * TURNS_TO_RETURN * this.lookAheadDistance(soon);
  }

  /** Ends a step: the inputs for the demand, at a speed that is changing by `acceleration` (m/s²). */
  control(speed: number, acceleration = 0): Required<Input> {
    const { demand, output, spec } = this;
    const { motion } = this.sensors;
    const current = motion.reversing ? -motion.speed : motion.speed;
    demand.speed = speed;
    demand.acceleration = acceleration + this.speedGain() * (speed - current);
    this.allowForGround(current);
    this.handling.control(motion, demand, output);
    steerInAir(this.sensors, spec, output);
    output.steer = stickFor(output.steer || 0, spec);
    output.throttle = clamp(output.throttle || 0, -1, 1);
    output.brake = clamp(output.brake || 0, 0, 1);
    output.shift = this.car.vehicle.suggestedShift();
    return output;
  }

  /** Ends a step at full throttle, straight on. */
  flatOut(): Required<Input> {
    return Object.assign(this.output, NEUTRAL_INPUT, {
      throttle: 1,
      shift: this.car.vehicle.suggestedShift(),
    });
  }

  /** Ends a step of slowing at `braking` (m/s²), or of standing once that is done. */
  stop(braking: number): Required<Input> {
    const { speed } = this.sensors.motion;
    const slowing = Math.max(braking, LEAST_BRAKING);
    const output = this.control(Math.max(speed - slowing / this.speedGain(), 0));
    if (speed < STANDING && !this.car.description.brakeReverses)
      Object.assign(output, NEUTRAL_INPUT, { brake: 1, shift: output.shift });
    return output;
  }

  private speedGain(): number {
    return Math.min(SPEED_GAIN * this.frequencyScale(), this.inputRate / 2);
  }

  /** Lays the demand, which was made on the map, onto the ground under the car. */
  private allowForGround(velocity: number): void {
    const { demand, onSlope } = this;
    const { motion, slope } = this.sensors;
    if (motion.drag > 0) demand.acceleration += motion.drag * velocity;
    if (slope.level && this.verticalCurvature === 0) {
      demand.load = GRAVITY;
      demand.pullLeft = 0;
      return;
    }
    onSlope.set(slope, demand.curvature, this.verticalCurvature, velocity);
    const pull = slopePullOf(this.spec);
    demand.curvature = onSlope.curvature;
    demand.load = onSlope.load;
    demand.pullLeft = pull * onSlope.pullLeft;
    demand.acceleration -= pull * onSlope.pullForward;
  }

  /** Things happen this many times faster to a small car. */
  private frequencyScale(): number {
    return Math.max(Math.sqrt(REFERENCE_CAR_LENGTH / this.car.description.length), 1);
  }
}
