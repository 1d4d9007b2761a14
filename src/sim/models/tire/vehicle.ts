import type { Readers } from "../../channels.ts";
import { LoadTransfer } from "../../chassis/loads.ts";
import { PlanarBody } from "../../chassis/planar-body.ts";
import { PlanarWalls } from "../../chassis/planar-walls.ts";
import { PoseWriter } from "../../chassis/pose-writer.ts";
import { AIR_DENSITY, GRAVITY } from "../../constants.ts";
import type { Controls } from "../../controls.ts";
import { Vector3 } from "../../math/vector.ts";
import { fields, type StatePart, vectorState } from "../../state.ts";
import { describeWheeled } from "../../wheeled/describe.ts";
import { RunningGear } from "../../wheeled/running-gear.ts";
import { BASE_SUBSTEP_RATE, substepsFor } from "../../wheeled/substeps.ts";
import type { World } from "../../world/world.ts";
import type { CarDescription, GroundMotion, Vehicle } from "../model.ts";
import type { TireCarSpec } from "./params.ts";

const writer = new PoseWriter();
const scratch = new Vector3();

/** A rigid body on the ground's plane, with four spinning wheels. */
export class TireVehicle implements Vehicle<TireCarSpec> {
  private readonly world: World;
  private readonly body: PlanarBody;
  private readonly gear = new RunningGear();
  private readonly transfer = new LoadTransfer();
  private readonly walls = new PlanarWalls();
  /** Over the last substep: along the plane's x and y, and in yaw. */
  private readonly acceleration = new Vector3();
  private description: CarDescription;
  private substeps = 1;
  private h = 0;
  private inverseMass = 0;
  private inverseInertia = 0;
  private downhill = 0; // m/s²
  private frontWeight = 0; // N
  private rearWeight = 0;
  // Per (m/s)²: the drag's deceleration, and each axle's downforce.
  private drag = 0;
  private frontDownforce = 0;
  private rearDownforce = 0;

  constructor(spec: TireCarSpec, world: World) {
    this.world = world;
    this.body = new PlanarBody(world.slope);
    this.description = describeWheeled(spec);
    this.gear.surfaces.fill(world.surface);
    this.configure(spec);
  }

  configure(spec: TireCarSpec): void {
    const { chassis, aero } = spec;
    const weight = chassis.mass * GRAVITY * this.world.slope.cos;
    this.description = describeWheeled(spec);
    this.substeps = substepsFor(BASE_SUBSTEP_RATE, spec.step_rate);
    this.h = 1 / (spec.step_rate * this.substeps);
    this.body.stepRate = spec.step_rate;
    this.body.height = chassis.cg_height;
    this.gear.configure(spec, this.description, this.h, 0);
    this.transfer.configure(this.description, chassis.front_roll_share);
    this.walls.configure(this.description, chassis.yaw_inertia / chassis.mass);
    this.inverseMass = 1 / chassis.mass;
    this.inverseInertia = 1 / chassis.yaw_inertia;
    this.downhill = GRAVITY * this.world.slope.sin;
    this.frontWeight = weight * chassis.front_weight;
    this.rearWeight = weight * (1 - chassis.front_weight);
    this.drag = (AIR_DENSITY * aero.drag_area) / (2 * chassis.mass);
    this.frontDownforce = (AIR_DENSITY * aero.downforce_area * aero.front_share) / 2;
    this.rearDownforce = (AIR_DENSITY * aero.downforce_area * (1 - aero.front_share)) / 2;
  }

  place(motion: GroundMotion): void {
    const { body, gear } = this;
    body.place(motion);
    gear.velocity.set(body.forwardSpeed(), body.leftSpeed(), 0);
    gear.startRolling(body.forwardSpeed(), body.yawRate);
    this.acceleration.x = -this.downhill;
    this.distributeLoad();
  }

  /** Half a move, then forces and whole moves in turn, then the last half: second order in the substep. */
  step(controls: Controls): void {
    const { body, gear, world } = this;
    body.beginStep();
    body.lateralImpulse = 0;
    for (let done = 0; done < this.substeps; done++) {
      this.move(done > 0);
      if (world.varied) this.findSurfaces();
      gear.velocity.x = body.velocityX * body.heading.cos + body.velocityY * body.heading.sin;
      gear.velocity.y = body.velocityY * body.heading.cos - body.velocityX * body.heading.sin;
      gear.steer(controls);
      this.distributeLoad();
      this.findContactVelocities();
      gear.roll(controls);
      this.accelerate();
    }
    this.move(false);
    if (world.walls) this.walls.confine(body, world.walls);
  }

  motion(): GroundMotion {
    return this.body.motion();
  }

  readers(): Readers {
    return { ...this.body.readers(), ...this.gear.readers() };
  }

  writePose(out: Float64Array): void {
    const { body, gear } = this;
    writer.stand(body.x * body.slope.cos, body.y, body.yaw(), body.height, body.slope);
    writer.writeBody(out);
    for (let index = 0; index < 4; index++) {
      writer.restHub(this.description, index);
      writer.writeWheel(out, index, gear.steerAngle(index), gear.wheels[index].rolled / gear.radius);
    }
  }

  state(): StatePart[] {
    const own = [vectorState(this.acceleration), fields(this.transfer, "forceX", "forceY")];
    return [...this.body.state(), ...this.gear.state(), ...own];
  }

  private move(whole: boolean): void {
    const { body } = this;
    const time = whole ? this.h : this.h / 2;
    body.x += body.velocityX * time;
    body.y += body.velocityY * time;
    body.heading.radians += body.yawRate * time;
    body.heading.resolve();
  }

  private findSurfaces(): void {
    const { body, gear } = this;
    const { sin, cos } = body.heading;
    for (let index = 0; index < 4; index++) {
      const { x, y } = gear.wheels[index];
      scratch.x = (body.x + x * cos - y * sin) * body.slope.cos + body.height * body.slope.sin;
      scratch.y = body.y + x * sin + y * cos;
      gear.surfaces[index] = this.world.surfaceAt(scratch);
    }
  }

  private distributeLoad(): void {
    const { transfer, gear } = this;
    const airflow = gear.velocity.x * gear.velocity.x;
    transfer.front = this.frontWeight + this.frontDownforce * airflow;
    transfer.rear = this.rearWeight + this.rearDownforce * airflow;
    transfer.distribute();
    for (let index = 0; index < 4; index++) gear.wheels[index].load = transfer.loads[index];
  }

  private findContactVelocities(): void {
    const { body, gear, acceleration, h } = this;
    const { sin, cos } = body.heading;
    const forward = gear.velocity.x + h * (acceleration.x * cos + acceleration.y * sin);
    const left = gear.velocity.y + h * (acceleration.y * cos - acceleration.x * sin);
    const yawRate = body.yawRate + h * acceleration.z;
    for (let index = 0; index < 4; index++) {
      const wheel = gear.wheels[index];
      const x = forward - yawRate * wheel.y;
      const y = left + yawRate * wheel.x;
      wheel.u = x * wheel.steerCos + y * wheel.steerSin;
      wheel.w = y * wheel.steerCos - x * wheel.steerSin;
    }
  }

  private accelerate(): void {
    const { body, gear, acceleration, transfer, h } = this;
    const { front, rear } = gear;
    const { sin, cos } = body.heading;
    // Summed an axle at a time, so that a mirrored drive gives exactly the mirrored result.
    const frontY = front.left.forceY + front.right.forceY;
    const rearY = rear.left.forceY + rear.right.forceY;
    const forceX = front.left.forceX + front.right.forceX + (rear.left.forceX + rear.right.forceX);
    const uneven = front.right.forceX - front.left.forceX + (rear.right.forceX - rear.left.forceX);
    const forceY = frontY + rearY;
    transfer.forceX = forceX;
    transfer.forceY = forceY;
    body.lateralImpulse += forceY * h;
    acceleration.x = (forceX * cos - forceY * sin) * this.inverseMass - this.downhill;
    acceleration.y = (forceX * sin + forceY * cos) * this.inverseMass;
    acceleration.z =
      (frontY * front.left.x + rearY * rear.left.x + uneven * front.left.y) * this.inverseInertia;
    if (this.drag > 0) this.applyDrag();
    if (gear.stability.strength > 0) this.resistSpin();
    body.velocityX += acceleration.x * h;
    body.velocityY += acceleration.y * h;
    body.yawRate += acceleration.z * h;
  }

  /** Against the velocity at the end of the substep, so that even a parachute cannot reverse the car. */
  private applyDrag(): void {
    const { acceleration } = this;
    const { velocityX, velocityY } = this.body;
    const rate = this.drag * Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    const kept = 1 / (1 + rate * this.h);
    acceleration.x = (acceleration.x - rate * velocityX) * kept;
    acceleration.y = (acceleration.y - rate * velocityY) * kept;
  }

  private resistSpin(): void {
    const { gear, body, acceleration, h } = this;
    scratch.z = body.yawRate;
    gear.stability.update(gear.rear.left, gear.velocity, scratch);
    acceleration.z += ((gear.stability.kept - 1) * (body.yawRate + acceleration.z * h)) / h;
  }
}
