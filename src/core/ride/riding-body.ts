import type { FlatSpec } from "../../schema/common.ts";
import { Attitude } from "../body/attitude.ts";
import type { Geometry } from "../body/geometry.ts";
import type { GroundMotion } from "../body/ground-motion.ts";
import type { Nitro } from "../body/nitro.ts";
import type { PlanarBody } from "../body/planar-body.ts";
import { DEGREE } from "../constants.ts";
import type { Controls } from "../controls.ts";
import type { Ground } from "../ground/ground.ts";
import { Ray } from "../ground/ray.ts";
import { NO_SURFACE } from "../ground/surfaces.ts";
import { cos, sin } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { Placement } from "../placement.ts";
import type { PoseWriter } from "../pose.ts";
import type { StateArchive } from "../state.ts";
import type { WheelContact } from "../wheel-contact.ts";
import { Ride } from "./ride.ts";
import { findGroundUnder, standOn } from "./standing.ts";

/** How often a new car is fitted to the ground under its wheels. */
const FITS: int = 4;

/** A `Ride` as a vehicle shows it: its placing, its pose and its channels. */
export class RidingBody {
  readonly ride: Ride;
  private readonly ground: Ground;
  private readonly planar: PlanarBody;
  readonly attitude: Attitude;
  /** From the centre of mass to the pose's origin, in the body's axes. */
  private readonly origin = new Vector3();
  /** Before the last step. */
  readonly startVelocity = new Vector3();
  private readonly point = new Vector3();

  constructor(geometry: Geometry, ground: Ground, planar: PlanarBody, nitro: Nitro) {
    this.ride = new Ride(geometry, ground, planar, nitro);
    this.ground = ground;
    this.planar = planar;
    this.attitude = new Attitude(this.ride.body, ground.incline.normal);
  }

  configure(spec: FlatSpec, geometry: Geometry, gyration: number): void {
    this.ride.configure(spec, geometry, gyration);
    this.origin.set(0 - geometry.centerOfMass.x, 0 - geometry.centerOfMass.y, 0);
  }

  /** After the planar body is placed. It is then rolled (°) and raised (m). Over nothing, it falls. */
  place(motion: GroundMotion, drop: number, roll: number): void {
    const { ride } = this;
    const { body, floor } = ride;
    const ray = new Ray();
    if (!findGroundUnder(motion, this.ground, ray)) {
      ray.origin.z = motion.z < Infinity ? motion.z : 0;
      ray.normal.set(0, 0, 1);
    }
    standOn(body, ray.normal, motion.yaw);
    body.position.z = ray.origin.z + floor.cgHeight / ray.normal.z;
    this.moveOver(motion);
    this.restOnWheels(motion);
    ride.start();
    if (floor.touching === 0 || drop > 0 || roll % 360 !== 0) ride.takeOff();
    if (roll % 360 !== 0) this.rollOver(roll * DEGREE);
    body.position.z += drop;
    this.startVelocity.copy(body.velocity);
    this.attitude.reset(motion.yaw);
  }

  /** As `Vehicle.letGo`. */
  letGo(placement: Placement): void {
    const { body } = this.ride;
    this.ride.takeOff();
    body.frame.setRotation(body.rotation.copy(placement.rotation));
    const offset = body.frame.toWorld(this.point.copy(this.origin));
    body.position.copy(placement.position).subtract(offset);
    this.startVelocity.copy(body.velocity.copy(placement.velocity));
    this.attitude.reset(0);
  }

  /** As `Ride.resume`. */
  resume(): void {
    this.ride.resume();
    this.startVelocity.copy(this.ride.body.velocity);
    this.attitude.unwrapYaw();
  }

  /** All but the skid. */
  findContact(wheel: int, out: WheelContact): void {
    const { body, floor, grounded } = this.ride;
    out.surface = grounded ? floor.surfaces[wheel] : NO_SURFACE;
    out.grounded = out.surface !== NO_SURFACE;
    out.point.x = floor.xs[wheel];
    out.point.y = floor.ys[wheel];
    out.point.z = (out.grounded ? floor.heights[wheel] : -floor.droop) - floor.cgHeight;
    body.frame.toWorld(out.point).add(body.position);
    out.normal.copy(body.frame.up);
  }

  /** As `Ride.beginStep`. */
  beginStep(controls: Controls): boolean {
    this.startVelocity.copy(this.ride.body.velocity);
    return this.ride.beginStep(controls);
  }

  move(controls: Controls): void {
    this.ride.move(controls);
    this.attitude.unwrapYaw();
  }

  motion(): GroundMotion {
    const motion = this.attitude.motion();
    const { x, y, z } = this.posePosition();
    motion.x = x;
    motion.y = y;
    motion.z = z;
    return motion;
  }

  /** One of the channels of pose and motion. */
  read(channel: string): number {
    const { ride, attitude, startVelocity } = this;
    const { velocity } = ride.body;
    switch (channel) {
      case "x":
        return this.posePosition().x;
      case "y":
        return this.posePosition().y;
      case "z":
        return this.posePosition().z;
      case "roll":
        return this.poseAttitude().roll();
      case "pitch":
        return this.poseAttitude().pitch();
      case "ax":
        return (attitude.forwardPart(velocity) - attitude.forwardPart(startVelocity)) * this.planar.stepRate;
      case "ay":
        return (attitude.leftPart(velocity) - attitude.leftPart(startVelocity)) * this.planar.stepRate;
      case "lateral_impulse":
        return ride.grounded ? this.planar.lateralImpulse : 0;
      case "airborne":
        return ride.grounded ? 0 : 1;
      default:
        return attitude.read(channel);
    }
  }

  findPose(writer: PoseWriter): void {
    writer.position.copy(this.posePosition());
    writer.rotation.copy(this.ride.lean.pose.rotation);
  }

  /** How far above its usual place a wheel is drawn. */
  wheelLift(wheel: int): number {
    const { floor } = this.ride;
    return this.ride.grounded ? floor.wheelLift(wheel) : -floor.droop;
  }

  archive(state: StateArchive): void {
    this.ride.archive(state);
    this.attitude.archive(state);
    state.vector(this.startVelocity);
  }

  private posePosition(): Vector3 {
    const { ride } = this;
    const pose = ride.lean.findPose(ride.body, ride.floor);
    return pose.frame.toWorld(this.point.copy(this.origin)).add(pose.position);
  }

  private poseAttitude(): Attitude {
    const { ride } = this;
    ride.lean.findPose(ride.body, ride.floor);
    return ride.lean.attitude;
  }

  /** Puts the pose's origin at the motion's x and y. */
  private moveOver(motion: GroundMotion): void {
    const { position, frame } = this.ride.body;
    const offset = frame.toWorld(this.point.copy(this.origin));
    position.x = motion.x - offset.x;
    position.y = motion.y - offset.y;
  }

  /** From the face under the car's middle to the plane under its wheels. */
  private restOnWheels(motion: GroundMotion): void {
    const { ride } = this;
    const { body, floor } = ride;
    for (let fit: int = 0; fit < FITS; fit++) {
      floor.sight.beginSubstep(body);
      floor.castWheels(body, this.ground);
      if (floor.touching === 0) return;
      floor.fitPlane(body);
      ride.tiltToFloor();
      body.position.z -= Math.max(floor.gap, 0);
      this.moveOver(motion);
    }
  }

  /** Raises the rolled body until its lowest point is where its wheels stood. */
  private rollOver(radians: number): void {
    const { body, floor, collider } = this.ride;
    const { high, rounding } = collider.hull;
    const up = cos(radians);
    const depth = Math.abs(sin(radians)) * high.y + (up > 0 ? up * floor.cgHeight : -up * high.z) + rounding;
    body.position.z += depth - floor.cgHeight;
    body.frame.setRotation(body.rotation.roll(radians));
  }
}
