import type { Angle } from "../math/angle.ts";
import { Frame } from "../math/frame.ts";
import { Quaternion } from "../math/quaternion.ts";
import { Vector3 } from "../math/vector.ts";
import type { CarDescription } from "../models/model.ts";
import { packTransform } from "../pose.ts";
import { headingOnSlope } from "./slope.ts";

/** Writes a body's pose, then its wheels' poses from where they are on it. */
export class PoseWriter {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** A wheel's centre in the body's axes; set it before `writeWheel`. */
  readonly hub = new Vector3();
  private readonly frame = new Frame();
  private readonly wheelRotation = new Quaternion();

  /** Stands the body on sloping ground. */
  stand(x: number, y: number, yaw: number, height: number, slope: Angle): void {
    this.position.set(x, y, (x * slope.sin + height) / slope.cos);
    this.rotation.identity().pitch(-slope.radians).yaw(headingOnSlope(yaw, slope.cos));
  }

  /** Sets `hub` to where a wheel is at rest. */
  restHub({ wheelPositions, wheelRadius, originHeight }: CarDescription, index: number): void {
    this.hub.set(wheelPositions[index][0], wheelPositions[index][1], wheelRadius - originHeight);
  }

  writeBody(out: Float64Array): void {
    this.frame.follow(this.rotation);
    packTransform(out, 0, this.position, this.rotation);
  }

  writeWheel(out: Float64Array, index: number, steer: number, rolled: number): void {
    this.wheelRotation.copy(this.rotation).yaw(steer).pitch(rolled);
    packTransform(out, index + 1, this.frame.toWorld(this.hub).add(this.position), this.wheelRotation);
  }
}
