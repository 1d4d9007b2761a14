import type { TireCarSpec } from "../../schema/models/tire/params.ts";
import { wheeledGeometry } from "../body/geometry.ts";
import type { GroundMotion } from "../body/ground-motion.ts";
import { LoadTransfer } from "../body/load-transfer.ts";
import type { PlanarBody } from "../body/planar-body.ts";
import { PlanarChassis } from "../body/planar-chassis.ts";
import { AIR_DENSITY, GRAVITY } from "../constants.ts";
import type { Controls } from "../controls.ts";
import type { VehicleStatus } from "../events/status.ts";
import type { Ground } from "../ground/ground.ts";
import { NO_SURFACE } from "../ground/surfaces.ts";
import type { WheelPose } from "../host/wheel-pose.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { Placement } from "../placement.ts";
import type { Ride } from "../ride/ride.ts";
import type { StateArchive } from "../state.ts";
import type { WheelContact } from "../wheel-contact.ts";
import { Drivetrain } from "../wheels/drivetrain.ts";
import { BASE_SUBSTEP_RATE, substepsFor } from "../wheels/substeps.ts";
import { isTireQuantity } from "../wheels/wheel.ts";
import { FlatVehicle } from "./flat.ts";

/** A rigid body that slides and turns along the ground, on spinning wheels. */
export class TireVehicle extends FlatVehicle {
  private readonly ground: Ground;
  private readonly chassis: PlanarChassis;
  private readonly body: PlanarBody;
  private readonly ride: Ride | undefined;
  private readonly drivetrain: Drivetrain;
  private readonly transfer: LoadTransfer;
  /** Over the last substep: along the incline's x and y, and in yaw. */
  private readonly acceleration = new Vector3();
  private substeps: int = 1;
  private h = 0;
  private inverseMass = 0;
  private inverseInertia = 0;
  /** Gravity along the ground, m/s², against the body's x and y. */
  private uphillX = 0;
  private uphillY = 0;
  /** The ground's push in this step, as a multiple of that at rest on the incline. */
  private loadShare = 1;
  private frontWeight = 0; // N
  private rearWeight = 0;
  // Per (m/s)²: the drag's deceleration, and the downforce at each end.
  private drag = 0;
  private frontDownforce = 0;
  private rearDownforce = 0;

  constructor(spec: TireCarSpec, ground: Ground) {
    super(wheeledGeometry(spec));
    const geometry = wheeledGeometry(spec);
    this.ground = ground;
    const chassis = new PlanarChassis(spec, geometry, ground, true);
    this.chassis = chassis;
    this.body = chassis.body;
    this.ride = chassis.riding === undefined ? undefined : chassis.riding.ride;
    if (this.ride !== undefined) this.ride.hasTires = true;
    this.drivetrain = new Drivetrain(geometry.axleCount(), ground.surfaces, ground.tires);
    this.transfer = new LoadTransfer(geometry);
    for (const wheel of this.drivetrain.wheels) wheel.surface = ground.surface;
    this.configure(spec);
  }

  override configure(spec: TireCarSpec): void {
    const { chassis, aero } = spec;
    const { slope } = this.body.incline;
    const { weighed } = this.chassis;
    this.geometry = wheeledGeometry(spec);
    this.chassis.weigh(this.geometry, this.transfer, chassis.front_roll_share);
    const { mass } = this.geometry;
    const inertia = weighed ? this.chassis.weight.inertia.z : chassis.yaw_inertia;
    const frontShare = weighed ? this.geometry.frontWeight() : chassis.front_weight;
    const weight = mass * GRAVITY * slope.cos;
    this.substeps = substepsFor(BASE_SUBSTEP_RATE, spec.step_rate);
    this.h = 1 / (spec.step_rate * this.substeps);
    this.drivetrain.configure(spec, this.geometry, this.h, 0);
    if (weighed) this.drivetrain.carry(this.chassis.weight, 0);
    this.chassis.configure(spec, this.geometry, inertia / mass, Infinity);
    this.inverseMass = 1 / mass;
    this.inverseInertia = 1 / inertia;
    this.uphillX = GRAVITY * slope.sin;
    this.frontWeight = weight * frontShare;
    this.rearWeight = weight * (1 - frontShare);
    this.drag = (AIR_DENSITY * aero.drag_area) / (2 * mass);
    if (this.ride !== undefined) this.ride.flight.drag = this.drag;
    this.frontDownforce = (AIR_DENSITY * aero.downforce_area * aero.front_share) / 2;
    this.rearDownforce = (AIR_DENSITY * aero.downforce_area * (1 - aero.front_share)) / 2;
  }

  override place(motion: GroundMotion, drop: number, roll: number): void {
    this.chassis.place(motion, drop, roll);
    this.startRolling();
  }

  override startRolling(): void {
    const { body, drivetrain } = this;
    if (this.ride !== undefined) this.feelGround(this.ride);
    drivetrain.velocity.set(body.forwardSpeed(), body.leftSpeed(), 0);
    drivetrain.startRolling(body.forwardSpeed(), body.yawRate);
    this.acceleration.x = -this.uphillX;
    this.acceleration.y = 0 - this.uphillY;
    this.transfer.forceX = 0;
    this.transfer.forceY = 0;
    this.distributeLoad();
  }

  override step(controls: Controls): void {
    const { chassis, body, ride } = this;
    body.lateralImpulse = 0;
    if (chassis.beginStep(controls)) {
      if (ride !== undefined) this.feelGround(ride);
      this.driveOnGround(controls);
    } else this.spinWheels(controls);
    chassis.endStep(controls);
  }

  override letGo(placement: Placement): void {
    this.chassis.letGo(placement);
    if (this.ride !== undefined) for (const wheel of this.drivetrain.wheels) wheel.load = 0;
  }

  override findContact(wheel: int, out: WheelContact): void {
    this.chassis.findContact(wheel, out);
    out.findTireSkid(this.drivetrain.wheels[wheel]);
  }

  override suggestedShift(): int {
    return this.drivetrain.engine.suggestedShift(this.readBody("vx"));
  }

  override report(status: VehicleStatus): void {
    const { engine } = this.drivetrain;
    this.chassis.report(status);
    status.gear = engine.geared ? engine.gearbox.gear : 0;
  }

  override planarChassis(): PlanarChassis {
    return this.chassis;
  }

  override findWheelAngles(wheel: int, out: WheelPose): void {
    out.steer = this.drivetrain.wheels[wheel].steerAngle();
    out.roll = this.drivetrain.wheels[wheel].rollAngle();
    out.tilt = this.drivetrain.wheels[wheel].tilt;
  }

  override motion(): GroundMotion {
    return this.chassis.motion();
  }

  override writePose(out: Float64Array): void {
    const { wheels } = this.drivetrain;
    this.chassis.writeBody(out);
    for (let index: int = 0; index < wheels.length; index++) {
      this.chassis.writeWheel(
        out,
        index,
        wheels[index].steerAngle(),
        wheels[index].rollAngle(),
        wheels[index].tilt,
      );
    }
  }

  override archive(state: StateArchive): void {
    this.chassis.archive(state);
    state.vector(this.drivetrain.velocity);
    this.drivetrain.archive(state);
    state.vector(this.acceleration);
    this.transfer.forceX = state.number(this.transfer.forceX);
    this.transfer.forceY = state.number(this.transfer.forceY);
  }

  override has(channel: string): boolean {
    return this.drivetrain.engine.has(channel) || super.has(channel);
  }

  override hasWheelQuantity(quantity: string): boolean {
    return isTireQuantity(quantity);
  }

  override readWheel(quantity: string, wheel: int): number {
    return this.drivetrain.wheels[wheel].read(quantity);
  }

  protected override readBody(channel: string): number {
    const { engine } = this.drivetrain;
    return engine.has(channel) ? engine.read(channel) : this.chassis.read(channel);
  }

  protected override restingRearBias(): number {
    return this.drivetrain.restingRearBias * this.chassis.restingLoad();
  }

  /** Half a move, then forces and whole moves in turn, then the last half: second order in the substep. */
  private driveOnGround(controls: Controls): void {
    const { body, drivetrain, ground } = this;
    for (let done: int = 0; done < this.substeps; done++) {
      this.move(done > 0);
      if (ground.varied && this.ride === undefined) this.findSurfaces();
      drivetrain.velocity.x = body.velocityX * body.heading.cos + body.velocityY * body.heading.sin;
      drivetrain.velocity.y = body.velocityY * body.heading.cos - body.velocityX * body.heading.sin;
      drivetrain.steer(controls);
      this.distributeLoad();
      this.findContactVelocities();
      drivetrain.solve(controls);
      this.accelerate();
    }
    this.move(false);
    if (ground.surfaces.drags && drivetrain.applySurfaceDrag()) {
      body.velocityX *= drivetrain.surfaceDrag.kept.value;
      body.velocityY *= drivetrain.surfaceDrag.kept.value;
    }
  }

  /** A wheel that hangs over an edge keeps its share of the load, on the surface under the car. */
  private feelGround(ride: Ride): void {
    const { wheels } = this.drivetrain;
    const { surfaces, surface } = ride.floor;
    this.uphillX = 0 - ride.downhill.x;
    this.uphillY = 0 - ride.downhill.y;
    this.loadShare = ride.load / GRAVITY;
    for (let index: int = 0; index < wheels.length; index++) {
      wheels[index].surface = surfaces[index] === NO_SURFACE ? surface : surfaces[index];
    }
  }

  /** In the air. The assists still compare the rims with the speed at take-off. */
  private spinWheels(controls: Controls): void {
    const { drivetrain } = this;
    const { wheels, velocity } = drivetrain;
    for (let index: int = 0; index < wheels.length; index++) {
      const wheel = wheels[index];
      wheel.velocityX = velocity.x;
      wheel.velocityY = 0;
      wheel.load = 0;
      wheel.surface = NO_SURFACE;
    }
    drivetrain.steer(controls);
    for (let done: int = 0; done < this.substeps; done++) drivetrain.solve(controls);
    this.acceleration.clear();
    this.transfer.forceX = 0;
    this.transfer.forceY = 0;
  }

  private move(whole: boolean): void {
    const { body } = this;
    const time = whole ? this.h : this.h / 2;
    body.x += body.velocityX * time;
    body.y += body.velocityY * time;
    body.heading.radians += body.yawRate * time;
    body.heading.sincos();
  }

  private findSurfaces(): void {
    const { wheels } = this.drivetrain;
    for (let index: int = 0; index < wheels.length; index++)
      wheels[index].surface = this.chassis.surfaceUnder(index);
  }

  private distributeLoad(): void {
    const { transfer } = this;
    const { wheels, velocity } = this.drivetrain;
    const airflow = velocity.x * velocity.x;
    transfer.front = this.frontWeight * this.loadShare + this.frontDownforce * airflow;
    transfer.rear = this.rearWeight * this.loadShare + this.rearDownforce * airflow;
    transfer.distribute();
    for (let index: int = 0; index < wheels.length; index++) wheels[index].load = transfer.loads[index];
  }

  private findContactVelocities(): void {
    const { body, acceleration, h } = this;
    const { wheels, velocity } = this.drivetrain;
    const { sin, cos } = body.heading;
    const forward = velocity.x + h * (acceleration.x * cos + acceleration.y * sin);
    const left = velocity.y + h * (acceleration.y * cos - acceleration.x * sin);
    const yawRate = body.yawRate + h * acceleration.z;
    for (let index: int = 0; index < wheels.length; index++) {
      const wheel = wheels[index];
      const x = forward - yawRate * wheel.y;
      const y = left + yawRate * wheel.x;
      wheel.velocityX = x * wheel.steerCos + y * wheel.steerSin;
      wheel.velocityY = y * wheel.steerCos - x * wheel.steerSin;
    }
  }

  private accelerate(): void {
    const { body, acceleration, transfer, h } = this;
    const { axles, stability } = this.drivetrain;
    const { sin, cos } = body.heading;
    // An axle at a time, so that a mirrored drive gives exactly the mirrored result.
    const front = axles[0];
    const rear = axles[1];
    const frontY = front.left.forceY + front.right.forceY;
    const rearY = rear.left.forceY + rear.right.forceY;
    const forceX = front.left.forceX + front.right.forceX + (rear.left.forceX + rear.right.forceX);
    const forceY = frontY + rearY;
    const rightLessLeft =
      front.right.forceX - front.left.forceX + (rear.right.forceX - rear.left.forceX) * transfer.rearReach;
    let torque = frontY * front.left.x + rearY * rear.left.x;
    transfer.forceX = forceX;
    transfer.forceY = forceY;
    body.lateralImpulse += forceY * h;
    acceleration.x = (forceX * cos - forceY * sin) * this.inverseMass - this.uphillX;
    acceleration.y = (forceX * sin + forceY * cos) * this.inverseMass - this.uphillY;
    torque += (rightLessLeft * this.geometry.trackWidth) / 2;
    if (this.chassis.weighed) torque += forceX * this.geometry.centerOfMass.y;
    acceleration.z = torque * this.inverseInertia;
    if (this.chassis.nitro.fitted) this.applyNitro();
    if (this.drag > 0) this.applyDrag();
    if (stability.strength > 0) this.applyStabilityControl();
    body.velocityX += acceleration.x * h;
    body.velocityY += acceleration.y * h;
    body.yawRate += acceleration.z * h;
  }

  private applyNitro(): void {
    const { push } = this.chassis.nitro;
    this.acceleration.x += push * this.body.heading.cos;
    this.acceleration.y += push * this.body.heading.sin;
  }

  /** Against the velocity at the end of the substep, so that even a parachute cannot reverse the car. */
  private applyDrag(): void {
    const { acceleration } = this;
    const { velocityX, velocityY } = this.body;
    const rate = this.drag * Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    const scale = 1 / (1 + rate * this.h);
    acceleration.x = (acceleration.x - rate * velocityX) * scale;
    acceleration.y = (acceleration.y - rate * velocityY) * scale;
  }

  private applyStabilityControl(): void {
    const { body, acceleration, h } = this;
    const { axles, stability, velocity } = this.drivetrain;
    const scale = stability.yawRateScale(axles[1].left, velocity, body.yawRate);
    acceleration.z += ((scale - 1) * (body.yawRate + acceleration.z * h)) / h;
  }
}
