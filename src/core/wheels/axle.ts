import type { AlignmentSpec } from "../../schema/wheeled/alignment.ts";
import { DEGREE } from "../constants.ts";
import { Angle } from "../math/angle.ts";
import type { StateArchive } from "../state.ts";
import { Differential } from "./differential.ts";
import { Tire } from "./tire.ts";
import { Wheel } from "./wheel.ts";

/** Two wheels that share a tire, a steering angle and a differential. */
export class Axle {
  private tire = new Tire();
  readonly left = new Wheel(this.tire);
  readonly right = new Wheel(this.tire);
  readonly differential = new Differential();
  /** The steering's. Set its `radians` before `steer`. */
  readonly angle = new Angle();
  /** ackermann × half the track ÷ wheelbase */
  ackermann = 0;
  /** For a further axle, its share of the front's angle. */
  steerShare = 0;
  /** At rest, rad: positive is in, and has the top out. */
  toe = 0;
  camber = 0;
  /** Each wheel's share of the drive, as a force at its own radius. */
  driveShare = 0;
  /** Each wheel's full brake and handbrake, N. */
  brakeForce = 0;
  handbrakeForce = 0;
  /** The angle that the wheels were last turned to. Infinity makes the next `steer` turn them afresh. */
  turnedTo = 0;

  steer(): void {
    const { angle, left, right } = this;
    this.turnedTo = angle.radians;
    angle.sincos();
    const { sin, cos } = angle;
    // Each wheel points square to its line to the turn's centre: cot δ differs by track ÷ wheelbase.
    const leftCos = cos - this.ackermann * sin;
    const rightCos = cos + this.ackermann * sin;
    const parallel = this.ackermann === 0;
    const leftScale = parallel ? 1 : 1 / Math.sqrt(leftCos * leftCos + sin * sin);
    const rightScale = parallel ? 1 : 1 / Math.sqrt(rightCos * rightCos + sin * sin);
    left.steerSin = sin * leftScale;
    left.steerCos = leftCos * leftScale;
    right.steerSin = sin * rightScale;
    right.steerCos = rightCos * rightScale;
    if (left.toe === 0 && right.toe === 0) return;
    left.addToe();
    right.addToe();
  }

  setTire(tire: Tire): void {
    this.tire = tire;
    this.left.tire = tire;
    this.right.tire = tire;
  }

  /** As its wheels stand at rest. */
  align(spec: AlignmentSpec): void {
    const { left, right } = this;
    this.toe = spec.toe * DEGREE;
    this.camber = spec.camber * DEGREE;
    left.toe = -this.toe;
    right.toe = this.toe;
    left.tilt = this.camber;
    right.tilt = 0 - this.camber;
    left.lean = left.tilt;
    right.lean = right.tilt;
    if (!this.tire.flexes) {
      left.camberSlip = 0;
      right.camberSlip = 0;
    }
    this.turnedTo = Infinity;
  }

  archive(state: StateArchive): void {
    this.turnedTo = state.number(this.turnedTo);
    this.left.archive(state);
    this.right.archive(state);
  }
}
