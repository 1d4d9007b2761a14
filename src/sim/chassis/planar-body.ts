import type { Readers } from "../channels.ts";
import { Angle } from "../math/angle.ts";
import { atan2, hypot } from "../math/functions.ts";
import type { GroundMotion } from "../models/model.ts";
import { angleState, fields, type StatePart } from "../state.ts";
import { velocityReaders } from "./motion-readers.ts";
import { headingOnSlope, yawOnSlope } from "./slope.ts";

/** A centre of mass and a heading in the ground's plane. x runs up the slope, if the model feels it. */
export class PlanarBody {
  x = 0;
  y = 0;
  readonly heading = new Angle();
  velocityX = 0;
  velocityY = 0;
  yawRate = 0;
  /** N·s, over the last step. */
  lateralImpulse = 0;
  stepRate = 0;
  height = 0;
  readonly slope: Angle;
  earlierVelocityX = 0;
  earlierVelocityY = 0;

  constructor(slope: Angle) {
    this.slope = slope;
  }

  beginStep(): void {
    this.earlierVelocityX = this.velocityX;
    this.earlierVelocityY = this.velocityY;
  }

  place({ x, y, yaw, velocityX, velocityY, yawRate }: GroundMotion): void {
    const level = new Angle().set(yaw);
    const forward = velocityX * level.cos + velocityY * level.sin;
    const left = velocityY * level.cos - velocityX * level.sin;
    const { sin, cos } = this.heading.set(headingOnSlope(yaw, this.slope.cos));
    this.x = x / this.slope.cos;
    this.y = y;
    this.velocityX = forward * cos - left * sin;
    this.velocityY = forward * sin + left * cos;
    this.yawRate = yawRate;
    this.beginStep();
  }

  motion(): GroundMotion {
    const { radians: yaw, sin, cos } = new Angle().set(this.yaw());
    const forward = this.forwardSpeed();
    const left = this.leftSpeed();
    const velocity = { velocityX: forward * cos - left * sin, velocityY: forward * sin + left * cos };
    return { x: this.x * this.slope.cos, y: this.y, yaw, ...velocity, yawRate: this.yawRate };
  }

  yaw(): number {
    return yawOnSlope(this.heading.radians, this.slope.cos);
  }

  forwardSpeed(): number {
    return this.velocityX * this.heading.cos + this.velocityY * this.heading.sin;
  }

  leftSpeed(): number {
    return this.velocityY * this.heading.cos - this.velocityX * this.heading.sin;
  }

  forwardAcceleration(): number {
    const earlier = this.earlierVelocityX * this.heading.cos + this.earlierVelocityY * this.heading.sin;
    return (this.forwardSpeed() - earlier) * this.stepRate;
  }

  leftAcceleration(): number {
    const earlier = this.earlierVelocityY * this.heading.cos - this.earlierVelocityX * this.heading.sin;
    return (this.leftSpeed() - earlier) * this.stepRate;
  }

  readers(): Readers {
    const { slope, heading } = this;
    return {
      x: () => this.x * slope.cos,
      y: () => this.y,
      z: () => this.x * slope.sin + this.height / slope.cos,
      roll: () => atan2(-slope.sin * heading.sin, slope.cos),
      pitch: () => atan2(-slope.sin * heading.cos, hypot(slope.cos * heading.cos, heading.sin)),
      yaw: () => this.yaw(),
      ...velocityReaders(
        () => this.forwardSpeed(),
        () => this.leftSpeed(),
      ),
      yaw_rate: () => this.yawRate,
      ax: () => this.forwardAcceleration(),
      ay: () => this.leftAcceleration(),
      lateral_impulse: () => this.lateralImpulse,
    };
  }

  state(): StatePart[] {
    return [
      fields(this, "x", "y", "velocityX", "velocityY", "yawRate", "lateralImpulse"),
      fields(this, "earlierVelocityX", "earlierVelocityY"),
      angleState(this.heading),
    ];
  }
}
