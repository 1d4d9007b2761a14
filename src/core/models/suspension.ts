import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { Attitude } from "../body/attitude.ts";
import { wheeledGeometry } from "../body/geometry.ts";
import type { GroundMotion } from "../body/ground-motion.ts";
import type { SoftBody } from "../body/soft-body.ts";
import type { Controls } from "../controls.ts";
import type { VehicleStatus } from "../events/status.ts";
import type { Ground } from "../ground/ground.ts";
import type { int } from "../math/int.ts";
import type { Vector3 } from "../math/vector.ts";
import type { Placement } from "../placement.ts";
import { PoseWriter } from "../pose.ts";
import type { StateArchive } from "../state.ts";
import { placeOnGround } from "../suspension/placement.ts";
import { SprungCar } from "../suspension/sprung-car.ts";
import { anyTouching } from "../suspension/sprung-flight.ts";
import { findStrutContact } from "../suspension/strut-contact.ts";
import type { WheelContact } from "../wheel-contact.ts";
import { isTireQuantity } from "../wheels/wheel.ts";
import { Vehicle } from "./vehicle.ts";

/** A body on springs, with its channels and its pose. */
export class SuspensionVehicle extends Vehicle {
  readonly car: SprungCar;
  readonly attitude: Attitude;
  private readonly writer = new PoseWriter();

  /** Without a soft body it is rigid, whatever the spec's `chassis.body`. */
  constructor(spec: SuspensionSpec, ground: Ground, softBody: SoftBody | undefined) {
    super(wheeledGeometry(spec));
    this.car = new SprungCar(2 + spec.axle.length, ground, softBody);
    this.attitude = new Attitude(this.car.body, ground.incline.normal);
    this.configure(spec);
  }

  override configure(spec: SuspensionSpec): void {
    this.geometry = wheeledGeometry(spec);
    this.car.configure(spec, this.geometry);
  }

  override place(motion: GroundMotion, drop: number, roll: number): void {
    placeOnGround(this.car, this.geometry, motion, drop, roll);
    this.attitude.reset(motion.yaw);
  }

  override step(controls: Controls): void {
    this.car.step(controls);
    this.attitude.unwrapYaw();
  }

  override letGo(placement: Placement): void {
    const { car } = this;
    car.body.position.copy(placement.position);
    car.body.frame.setRotation(car.body.rotation.copy(placement.rotation));
    car.startVelocity.copy(car.body.velocity.copy(placement.velocity));
    car.ground.broadPhase(car.body, car.hull);
    car.castWheels();
    this.attitude.reset(0);
  }

  override findContact(wheel: int, out: WheelContact): void {
    findStrutContact(this.car.struts[wheel], this.car.body, out);
  }

  override suggestedShift(): int {
    return this.car.drivetrain.engine.suggestedShift(this.readBody("vx"));
  }

  override report(status: VehicleStatus): void {
    const { car } = this;
    const { engine } = car.drivetrain;
    const { x, y, z } = car.contactImpulse;
    status.airborne = !anyTouching(car.struts);
    if (status.airborne) status.follow(car.body);
    status.gear = engine.geared ? engine.gearbox.gear : 0;
    status.impact = Math.sqrt(x * x + y * y + z * z) * car.body.inverseMass;
  }

  override motion(): GroundMotion {
    return this.attitude.motion();
  }

  override writePose(out: Float64Array): void {
    const { writer } = this;
    const { body, struts } = this.car;
    const { center } = this.car.weight;
    this.findOrigin();
    writer.rotation.copy(body.rotation);
    writer.writeBody(out);
    for (let index: int = 0; index < struts.length; index++) {
      const { mount, compression, wheel } = struts[index];
      writer.writeWheel(
        out,
        index,
        mount.x + center.x,
        mount.y + center.y,
        mount.z + center.z + compression,
        wheel.steerAngle(),
        wheel.rollAngle(),
        wheel.tilt,
      );
    }
  }

  override archive(state: StateArchive): void {
    this.car.archive(state);
    this.attitude.archive(state);
  }

  override has(channel: string): boolean {
    return this.car.drivetrain.engine.has(channel) || super.has(channel);
  }

  override hasWheelQuantity(quantity: string): boolean {
    return quantity === "compression" || isTireQuantity(quantity);
  }

  override readWheel(quantity: string, wheel: int): number {
    const strut = this.car.struts[wheel];
    return quantity === "compression" ? strut.compression : strut.wheel.read(quantity);
  }

  protected override readBody(channel: string): number {
    const { car, attitude } = this;
    const { velocity } = car.body;
    const { engine } = car.drivetrain;
    switch (channel) {
      case "x":
        return this.findOrigin().x;
      case "y":
        return this.findOrigin().y;
      case "z":
        return this.findOrigin().z;
      case "ax":
        return (attitude.forwardPart(velocity) - attitude.forwardPart(car.startVelocity)) * this.stepRate();
      case "ay":
        return (attitude.leftPart(velocity) - attitude.leftPart(car.startVelocity)) * this.stepRate();
      case "lateral_impulse":
        return attitude.leftPart(car.groundImpulse);
      case "airborne":
        return anyTouching(car.struts) ? 0 : 1;
      default:
        return engine.has(channel) ? engine.read(channel) : attitude.read(channel);
    }
  }

  protected override restingRearBias(): number {
    return this.car.drivetrain.restingRearBias * this.car.flight.air.restingLoad();
  }

  /** The pose's origin, into the writer. It is the spec's centre of mass, from which a load moves the body's. */
  private findOrigin(): Vector3 {
    const { body, weight, weighed } = this.car;
    const { position } = this.writer;
    if (!weighed) return position.copy(body.position);
    return body.frame.toWorld(position.clear().subtract(weight.center)).add(body.position);
  }

  private stepRate(): number {
    return this.car.body.rate / this.car.substeps;
  }
}
