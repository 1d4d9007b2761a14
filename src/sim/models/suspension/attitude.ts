import type { Readers } from "../../channels.ts";
import { velocityReaders } from "../../chassis/motion-readers.ts";
import { atan2, hypot } from "../../math/functions.ts";
import { dot, Vector3 } from "../../math/vector.ts";
import { fields, type StatePart } from "../../state.ts";
import type { SprungCar } from "./sprung-car.ts";

const left = new Vector3();
const scratch = new Vector3();

/** A sprung body's pose and motion as channels: Euler angles, and velocities along the ground. */
export class Attitude {
  /** Whole turns of yaw, counted so that it does not wrap, and where the nose last pointed. */
  turns = 0;
  noseX = 1;
  noseY = 0;
  private readonly car: SprungCar;
  private readonly groundNormal: Vector3;

  constructor(car: SprungCar, groundNormal: Vector3) {
    this.car = car;
    this.groundNormal = groundNormal;
  }

  /** Starts counting from the turn that `yaw` is in. */
  reset(yaw: number): void {
    const { x, y } = this.car.body.frame.forward;
    this.noseX = x;
    this.noseY = y;
    this.turns = Math.round((yaw - atan2(y, x)) / (2 * Math.PI));
  }

  /** After each step: counts a turn when the nose has swung across −x. */
  follow(): void {
    const { x, y } = this.car.body.frame.forward;
    if (y < 0 !== this.noseY < 0) {
      const swing = this.noseX * y - this.noseY * x;
      if (y < 0 && swing > 0) this.turns++;
      if (y >= 0 && swing < 0) this.turns--;
    }
    this.noseX = x;
    this.noseY = y;
  }

  yaw(): number {
    const { x, y } = this.car.body.frame.forward;
    return atan2(y, x) + 2 * Math.PI * this.turns;
  }

  yawRate(): number {
    const { frame, spin } = this.car.body;
    return dot(frame.toWorld(scratch.copy(spin)), this.groundNormal);
  }

  /** A world vector's part along the ground in the car's heading, and to the left of that. */
  forwardPart(vector: Vector3): number {
    return dot(scratch.cross(this.left(), this.groundNormal), vector);
  }

  leftPart(vector: Vector3): number {
    return dot(this.left(), vector);
  }

  readers(): Readers {
    const { car } = this;
    const { position, velocity, frame } = car.body;
    const stepRate = (): number => car.body.rate / car.substeps;
    return {
      x: () => position.x,
      y: () => position.y,
      z: () => position.z,
      roll: () => atan2(frame.left.z, frame.up.z),
      pitch: () => atan2(0 - frame.forward.z, hypot(frame.forward.x, frame.forward.y)),
      yaw: () => this.yaw(),
      ...velocityReaders(
        () => this.forwardPart(velocity),
        () => this.leftPart(velocity),
      ),
      yaw_rate: () => this.yawRate(),
      ax: () => (this.forwardPart(velocity) - this.forwardPart(car.startVelocity)) * stepRate(),
      ay: () => (this.leftPart(velocity) - this.leftPart(car.startVelocity)) * stepRate(),
      lateral_impulse: () => this.leftPart(car.groundImpulse),
    };
  }

  state(): StatePart {
    return fields(this, "turns", "noseX", "noseY");
  }

  private left(): Vector3 {
    return left.cross(this.groundNormal, this.car.body.frame.forward).normalize();
  }
}
