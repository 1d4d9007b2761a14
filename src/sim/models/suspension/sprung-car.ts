import { GRAVITY } from "../../constants.ts";
import type { Controls } from "../../controls.ts";
import { hypot, square } from "../../math/functions.ts";
import { Vector3 } from "../../math/vector.ts";
import { type StatePart, vectorState } from "../../state.ts";
import { RunningGear } from "../../wheeled/running-gear.ts";
import { substepsFor } from "../../wheeled/substeps.ts";
import type { CarDescription } from "../model.ts";
import { Aero } from "./aero.ts";
import { describeSuspension } from "./describe.ts";
import type { Ground } from "./ground.ts";
import { Hull } from "./hull.ts";
import { SoftBody } from "./lattice/soft-body.ts";
import type { SuspensionSpec } from "./params.ts";
import { RigidBody } from "./rigid-body.ts";
import { springingOf } from "./springs.ts";
import { Strut } from "./strut.ts";
import { Upright } from "./upright.ts";

const force = new Vector3();
const torque = new Vector3();
const earlierVelocity = new Vector3();
const earlierSpin = new Vector3();
const comingVelocity = new Vector3();
const comingSpin = new Vector3();

/** The physics of a body on four springs, on any `Ground`. */
export class SprungCar {
  readonly body = new RigidBody();
  readonly gear = new RunningGear();
  readonly struts: readonly Strut[];
  readonly hull: Hull;
  readonly soft: SoftBody | undefined;
  readonly ground: Ground;
  description: CarDescription;
  substeps = 1;
  /** Over the last substep: in the world's axes, and the spin's in the body's. */
  readonly acceleration = new Vector3();
  readonly spinAcceleration = new Vector3();
  /** Over the last step, in the world's axes: the velocity before it, and all that the ground gave (N·s). */
  readonly startVelocity = new Vector3();
  readonly groundImpulse = new Vector3();
  readonly aero = new Aero();
  private readonly upright = new Upright();

  constructor(spec: SuspensionSpec, ground: Ground) {
    const { front, rear } = springingOf(spec);
    this.ground = ground;
    this.description = describeSuspension(spec);
    this.struts = this.gear.wheels.map((wheel, index) => new Strut(wheel, index < 2 ? front : rear));
    this.soft = this.description.latticeSize > 0 ? new SoftBody(this.description.latticeSize) : undefined;
    this.hull = new Hull(this.soft?.lattice);
    this.configure(spec);
  }

  configure(spec: SuspensionSpec): void {
    const { chassis, step_rate } = spec;
    const description = describeSuspension(spec);
    const { wheelPositions, wheelRadius, wheelWidth } = description;
    const springing = springingOf(spec);
    this.description = description;
    this.struts.forEach((strut, index) => {
      strut.spring = index < 2 ? springing.front : springing.rear;
      strut.shoulder = wheelWidth / 2;
      strut.coreRadius = wheelRadius - strut.shoulder;
      // The mount is wherever the sagged spring leaves the centre of mass at its stated height.
      strut.restMount.set(
        ...wheelPositions[index],
        wheelRadius - chassis.cg_height - strut.spring.restCompression,
      );
      strut.mount.copy(strut.restMount);
    });
    const softRate = this.soft?.configure(spec, description, this.struts) ?? 0;
    this.substeps = substepsFor(Math.max(springing.substepRate, softRate), step_rate);
    const h = 1 / (step_rate * this.substeps);
    this.soft?.lattice.setSubstep(h);
    this.body.configure(chassis.mass, chassis.roll_inertia, chassis.pitch_inertia, chassis.yaw_inertia, h);
    const tipping = square(chassis.cg_height) / Math.min(chassis.roll_inertia, chassis.pitch_inertia);
    this.gear.configure(spec, description, h, tipping);
    const reaches = this.struts.map(({ restMount: { x, y, z } }) => hypot(hypot(x, y), z) + wheelRadius);
    this.hull.configure(description, Math.max(...reaches));
    this.upright.mostTorque = spec.assists.upright * 2 * chassis.mass * GRAVITY * chassis.cg_height;
    this.aero.configure(spec);
  }

  /** Half a move, then forces and whole moves in turn, then the last half: second order in the substep. */
  step(controls: Controls): void {
    const { body, hull, substeps } = this;
    const { x, y, z } = body.velocity;
    this.startVelocity.copy(body.velocity);
    this.groundImpulse.clear();
    hull.reach = 1.1 * hull.radius + (Math.abs(x) + Math.abs(y) + Math.abs(z)) * body.h * (substeps + 1);
    this.ground.survey(body, hull);
    for (let done = 0; done < substeps; done++) {
      body.move(done > 0);
      this.substep(controls);
    }
    body.move(false);
  }

  /** Finds the ground under each wheel, and each tire's load. */
  castWheels(): void {
    const { struts, gear, body } = this;
    for (let index = 0; index < 4; index++) {
      struts[index].earlierLift = struts[index].lift;
      struts[index].lift = 0;
    }
    this.ground.castWheels(body, struts);
    this.predictMotion();
    for (let index = 0; index < 4; index++) struts[index].followBar(struts[index ^ 1]);
    for (let index = 0; index < 4; index++) {
      const strut = struts[index];
      if (strut.lift > 0 && strut.lift === strut.compression) {
        strut.touch(comingVelocity, comingSpin);
        strut.findLoad(struts[index ^ 1], body);
      } else strut.hang(comingVelocity);
      gear.surfaces[index] = strut.wheel.load > 0 ? strut.surface : -1;
    }
  }

  state(): StatePart[] {
    const vectors = [this.acceleration, this.spinAcceleration, this.startVelocity, this.groundImpulse];
    return [
      ...this.body.state(),
      ...this.gear.state(),
      ...this.struts.flatMap((strut) => strut.state()),
      ...vectors.map(vectorState),
      ...(this.soft?.lattice.state() ?? []),
    ];
  }

  private substep(controls: Controls): void {
    const { body, gear, hull, soft, struts } = this;
    earlierVelocity.copy(body.velocity);
    earlierSpin.copy(body.spin);
    body.frame.toLocal(gear.velocity.copy(body.velocity));
    gear.steer(controls);
    this.castWheels();
    gear.roll(controls);
    this.sumWheelForces();
    this.accelerate();
    if (this.aero.acts) this.aero.apply(body, gear.velocity);
    if (gear.stability.strength > 0) {
      gear.stability.update(gear.rear.left, gear.velocity, body.spin);
      if (gear.rear.left.load + gear.rear.right.load > 0) body.spin.z *= gear.stability.kept;
    }
    if (this.upright.mostTorque > 0) this.upright.apply(body, gear);
    body.limitMotion();
    soft?.carryWheelForces(struts);
    hull.begin(body);
    this.ground.touchBody(body, hull, struts);
    if (hull.count > 0) {
      hull.solve(body);
      this.groundImpulse.add(hull.impulse);
    }
    soft?.deform(struts, hull.count > 0);
    this.noteAcceleration();
  }

  /** The motion in the body's axes after this substep, if the last forces went on acting. */
  private predictMotion(): void {
    const { acceleration, spinAcceleration } = this;
    const { velocity, spin, frame, h } = this.body;
    comingVelocity.x = velocity.x + acceleration.x * h;
    comingVelocity.y = velocity.y + acceleration.y * h;
    comingVelocity.z = velocity.z + acceleration.z * h;
    frame.toLocal(comingVelocity);
    comingSpin.x = spin.x + spinAcceleration.x * h;
    comingSpin.y = spin.y + spinAcceleration.y * h;
    comingSpin.z = spin.z + spinAcceleration.z * h;
  }

  /** An axle at a time, so that a mirrored drive gives exactly the mirrored result. */
  private sumWheelForces(): void {
    force.clear();
    torque.clear();
    for (let index = 0; index < 4; index += 2) {
      this.struts[index].sumForce();
      this.struts[index + 1].sumForce();
      const { force: left, contact: leftAt } = this.struts[index];
      const { force: right, contact: rightAt } = this.struts[index + 1];
      force.x += left.x + right.x;
      force.y += left.y + right.y;
      force.z += left.z + right.z;
      torque.x += leftAt.y * left.z - leftAt.z * left.y + (rightAt.y * right.z - rightAt.z * right.y);
      torque.y += leftAt.z * left.x - leftAt.x * left.z + (rightAt.z * right.x - rightAt.x * right.z);
      torque.z += leftAt.x * left.y - leftAt.y * left.x + (rightAt.x * right.y - rightAt.y * right.x);
    }
  }

  private accelerate(): void {
    const { body, groundImpulse } = this;
    const { velocity, spin, inverseInertia, h } = body;
    const { gravity } = this.ground;
    body.frame.toWorld(force);
    groundImpulse.x += force.x * h;
    groundImpulse.y += force.y * h;
    groundImpulse.z += force.z * h;
    velocity.x += h * (force.x * body.inverseMass + gravity.x);
    velocity.y += h * (force.y * body.inverseMass + gravity.y);
    velocity.z += h * (force.z * body.inverseMass + gravity.z);
    body.precess();
    spin.x += h * torque.x * inverseInertia.x;
    spin.y += h * torque.y * inverseInertia.y;
    spin.z += h * torque.z * inverseInertia.z;
  }

  private noteAcceleration(): void {
    const { acceleration, spinAcceleration } = this;
    const { velocity, spin, rate } = this.body;
    acceleration.x = (velocity.x - earlierVelocity.x) * rate;
    acceleration.y = (velocity.y - earlierVelocity.y) * rate;
    acceleration.z = (velocity.z - earlierVelocity.z) * rate;
    spinAcceleration.x = (spin.x - earlierSpin.x) * rate;
    spinAcceleration.y = (spin.y - earlierSpin.y) * rate;
    spinAcceleration.z = (spin.z - earlierSpin.z) * rate;
  }
}
