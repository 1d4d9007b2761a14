import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { ContactSolver } from "../body/contact-solver.ts";
import type { Geometry } from "../body/geometry.ts";
import { Hull } from "../body/hull.ts";
import { MassProperties } from "../body/mass-properties.ts";
import { Nitro } from "../body/nitro.ts";
import { RigidBody } from "../body/rigid-body.ts";
import type { SoftBody } from "../body/soft-body.ts";
import { GRAVITY } from "../constants.ts";
import type { Controls } from "../controls.ts";
import { Bumps } from "../ground/bumps.ts";
import type { Ground } from "../ground/ground.ts";
import { NO_SURFACE } from "../ground/surfaces.ts";
import type { HostForces } from "../host/host-forces.ts";
import { hypot, square } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { StateArchive } from "../state.ts";
import { Drivetrain } from "../wheels/drivetrain.ts";
import { substepsFor } from "../wheels/substeps.ts";
import { Aero } from "./aero.ts";
import { Linkage } from "./linkage.ts";
import { SpringRates } from "./springs.ts";
import { SprungFlight } from "./sprung-flight.ts";
import { Strut } from "./strut.ts";
import { UprightAssist } from "./upright-assist.ts";

/** The physics of a body on springs, on any `Ground`. */
export class SprungCar {
  readonly body = new RigidBody();
  readonly drivetrain: Drivetrain;
  /** One for each wheel, in the same order. */
  readonly struts: readonly Strut[];
  readonly ground: Ground;
  substeps: int = 1;
  /** Over the last substep: the first in the world's axes, and the second in the body's. */
  readonly acceleration = new Vector3();
  readonly angularAcceleration = new Vector3();
  /** Over the last step, in the world's axes: the velocity before it, and all that the ground gave (N·s). */
  readonly startVelocity = new Vector3();
  readonly groundImpulse = new Vector3();
  /** The part of that which came through the bodywork. */
  readonly contactImpulse = new Vector3();
  readonly aero = new Aero();
  readonly flight = new SprungFlight();
  /** In another engine's world: its moving ground and its pushes. */
  host: HostForces | undefined = undefined;
  /** The spec's, unless `weighed`: a host's body may carry a load. The springs and tires stay the spec's. */
  readonly weight = new MassProperties();
  weighed = false;
  private readonly linkage: Linkage;
  private readonly nitro = new Nitro();
  private readonly bumps = new Bumps();
  private readonly upright = new UprightAssist();
  // Working vectors of one substep.
  private readonly force = new Vector3();
  private readonly torque = new Vector3();
  private readonly previousVelocity = new Vector3();
  private readonly previousAngularVelocity = new Vector3();
  private readonly predictedVelocity = new Vector3();
  private readonly predictedAngularVelocity = new Vector3();
  readonly hull: Hull;
  readonly softBody: SoftBody | undefined;
  private readonly contactSolver: ContactSolver;

  /** Call `configure` next. Without a soft body, it is rigid. */
  constructor(axleCount: int, ground: Ground, softBody: SoftBody | undefined) {
    this.drivetrain = new Drivetrain(axleCount, ground.surfaces, ground.tires);
    this.linkage = new Linkage(axleCount);
    const struts = new Array<Strut>(2 * axleCount);
    for (let index: int = 0; index < struts.length; index++) {
      struts[index] = new Strut(this.drivetrain.wheels[index]);
    }
    this.struts = struts;
    this.ground = ground;
    this.softBody = softBody;
    this.hull = new Hull(softBody);
    this.contactSolver = new ContactSolver();
  }

  configure(spec: SuspensionSpec, geometry: Geometry): void {
    const { chassis } = spec;
    const { softBody, weight } = this;
    const { center, inertia } = weight;
    if (!this.weighed) {
      weight.mass = chassis.mass;
      inertia.set(chassis.roll_inertia, chassis.pitch_inertia, chassis.yaw_inertia);
    }
    const springs = new SpringRates(spec, geometry);
    let wheelReach = 0;
    for (let index: int = 0; index < this.struts.length; index++) {
      const strut = this.struts[index];
      const { x, y } = geometry.wheels[index];
      strut.spring = springs.axles[index >> 1];
      const radius = geometry.radiusOf(index);
      strut.shoulder = geometry.wheelWidth() / 2;
      strut.discRadius = radius - strut.shoulder;
      // The mount is wherever the sagged spring leaves the centre of mass at its stated height.
      const z = radius - chassis.cg_height - strut.spring.restCompression;
      strut.mount.copy(strut.restMount.set(x, y, z)).subtract(center);
      wheelReach = Math.max(wheelReach, hypot(hypot(x, y), z) + radius);
    }
    const softRate = softBody === undefined ? 0 : softBody.configure(spec, geometry, this.struts);
    this.substeps = substepsFor(Math.max(springs.substepRateFor(weight), softRate), spec.step_rate);
    const h = 1 / (spec.step_rate * this.substeps);
    if (softBody !== undefined) softBody.setSubstep(h);
    this.body.configure(weight.mass, inertia.x, inertia.y, inertia.z, h);
    this.linkage.configure(spec, geometry);
    const tipping =
      square((chassis.cg_height + center.z) * this.linkage.leverage) / Math.min(inertia.x, inertia.y);
    this.drivetrain.configure(spec, geometry, h, tipping);
    this.drivetrain.restingRearBias = chassis.mass * GRAVITY * (1 - 2 * springs.shares[0]);
    if (this.weighed) this.drivetrain.carry(weight, tipping);
    this.hull.configure(geometry, wheelReach);
    this.upright.maxTorque = spec.assists.upright * 2 * chassis.mass * GRAVITY * chassis.cg_height;
    this.aero.configure(spec, weight);
    this.flight.air.configure(spec, geometry);
    this.nitro.configure(spec, Infinity);
  }

  /** Half a move, then forces and whole moves in turn, then the last half: second order in the substep. */
  step(controls: Controls): void {
    const { body, hull, substeps, flight } = this;
    this.startVelocity.copy(body.velocity);
    if (flight.air.acts) flight.beginStep(body, this.ground, this.struts, controls);
    if (this.nitro.fitted) this.nitro.update(controls);
    const { x, y, z } = body.velocity;
    this.groundImpulse.clear();
    this.contactImpulse.clear();
    hull.reach = 1.1 * hull.radius + (Math.abs(x) + Math.abs(y) + Math.abs(z)) * body.h * (substeps + 1);
    this.ground.broadPhase(body, hull);
    for (let done: int = 0; done < substeps; done++) {
      body.move(done > 0);
      this.substep(controls);
    }
    body.move(false);
    flight.air.onBodywork = hull.count > 0;
    if (this.ground.surfaces.drags) this.applySurfaceDrag();
  }

  /** Finds the ground under each wheel, and each tire's load. */
  castWheels(): void {
    const { struts, body, host, predictedVelocity, predictedAngularVelocity } = this;
    for (let index: int = 0; index < struts.length; index++) {
      const strut = struts[index];
      strut.previousLift = strut.lift;
      strut.lift = 0;
    }
    this.ground.castWheels(body, struts);
    if (this.ground.surfaces.rough) {
      for (let index: int = 0; index < struts.length; index++)
        struts[index].roughen(body, this.bumps, this.ground.surfaces);
    }
    if (this.flight.jumping) this.flight.followJump(body, struts);
    this.predictMotion();
    for (let index: int = 0; index < struts.length; index += 2) {
      const left = struts[index];
      const right = struts[index + 1];
      left.findCompression(right);
      right.findCompression(left);
    }
    for (let index: int = 0; index < struts.length; index++) {
      const strut = struts[index];
      if (strut.lift > 0 && strut.lift === strut.compression && !this.flight.jumping) {
        if (host === undefined) strut.findContact(predictedVelocity, predictedAngularVelocity);
        else host.findContact(index, strut, body, predictedVelocity, predictedAngularVelocity);
        // index ^ 1 is the other wheel of the same axle.
        strut.findLoad(struts[index ^ 1], body);
      } else strut.hang(predictedVelocity);
      strut.wheel.surface = strut.wheel.load > 0 ? strut.surface : NO_SURFACE;
    }
    if (this.linkage.leans) this.linkage.findLeans(struts);
    if (this.linkage.carries) this.linkage.carry(struts);
  }

  archive(state: StateArchive): void {
    this.body.archive(state);
    this.drivetrain.archive(state);
    for (const strut of this.struts) strut.archive(state);
    this.flight.archive(state);
    this.nitro.archive(state);
    state.vector(this.acceleration);
    state.vector(this.angularAcceleration);
    state.vector(this.startVelocity);
    state.vector(this.groundImpulse);
    if (this.softBody !== undefined) this.softBody.archive(state);
  }

  private substep(controls: Controls): void {
    const { body, drivetrain, hull, softBody, struts } = this;
    this.previousVelocity.copy(body.velocity);
    this.previousAngularVelocity.copy(body.angularVelocity);
    body.frame.toLocal(drivetrain.velocity.copy(body.velocity));
    if (this.linkage.aligns) this.linkage.align(drivetrain.axles, struts);
    drivetrain.steer(controls);
    this.castWheels();
    drivetrain.solve(controls);
    this.sumWheelForces();
    this.accelerate();
    if (this.host !== undefined) this.host.apply(body, struts);
    if (this.flight.air.acts) this.flight.apply(body, this.ground, struts, controls);
    if (this.nitro.fitted) this.applyNitro();
    if (this.aero.acts()) this.aero.apply(body, drivetrain.velocity);
    if (drivetrain.stability.strength > 0) this.applyStabilityControl();
    if (this.upright.maxTorque > 0) this.upright.apply(body, drivetrain.axles);
    body.limitMotion();
    if (softBody !== undefined) softBody.applyWheelForces(struts);
    hull.beginSubstep(body);
    this.ground.collide(body, hull, struts);
    if (this.host !== undefined) this.host.collide(body, hull);
    if (hull.count > 0) {
      this.contactSolver.solve(body, hull.contacts, hull.count);
      this.groundImpulse.add(this.contactSolver.totalImpulse);
      this.contactImpulse.add(this.contactSolver.totalImpulse);
    }
    if (softBody !== undefined) softBody.deform(struts, hull.count > 0);
    this.measureAcceleration();
  }

  /** The motion in the body's axes after this substep, if the last forces went on acting. */
  private predictMotion(): void {
    const { acceleration, angularAcceleration, predictedVelocity, predictedAngularVelocity } = this;
    const { velocity, angularVelocity, frame, h } = this.body;
    predictedVelocity.x = velocity.x + acceleration.x * h;
    predictedVelocity.y = velocity.y + acceleration.y * h;
    predictedVelocity.z = velocity.z + acceleration.z * h;
    frame.toLocal(predictedVelocity);
    predictedAngularVelocity.x = angularVelocity.x + angularAcceleration.x * h;
    predictedAngularVelocity.y = angularVelocity.y + angularAcceleration.y * h;
    predictedAngularVelocity.z = angularVelocity.z + angularAcceleration.z * h;
  }

  /** An axle at a time, so that a mirrored drive gives exactly the mirrored result. */
  private sumWheelForces(): void {
    const { struts, force, torque } = this;
    let forceX = 0;
    let forceY = 0;
    let forceZ = 0;
    let torqueX = 0;
    let torqueY = 0;
    let torqueZ = 0;
    for (let index: int = 0; index < struts.length; index += 2) {
      const leftStrut = struts[index];
      const rightStrut = struts[index + 1];
      leftStrut.sumForce();
      rightStrut.sumForce();
      const left = leftStrut.force;
      const leftAt = leftStrut.contact;
      const right = rightStrut.force;
      const rightAt = rightStrut.contact;
      forceX += left.x + right.x;
      forceY += left.y + right.y;
      forceZ += left.z + right.z;
      torqueX += leftAt.y * left.z - leftAt.z * left.y + (rightAt.y * right.z - rightAt.z * right.y);
      torqueY += leftAt.z * left.x - leftAt.x * left.z + (rightAt.z * right.x - rightAt.x * right.z);
      torqueZ += leftAt.x * left.y - leftAt.y * left.x + (rightAt.x * right.y - rightAt.y * right.x);
    }
    force.x = forceX;
    force.y = forceY;
    force.z = forceZ;
    torque.x = torqueX;
    torque.y = torqueY;
    torque.z = torqueZ;
  }

  private accelerate(): void {
    const { body, groundImpulse, force, torque } = this;
    const { velocity, angularVelocity, inverseMass, inverseInertia, h } = body;
    const { gravity } = this.ground;
    const { x, y, z } = body.frame.toWorld(force);
    groundImpulse.x += x * h;
    groundImpulse.y += y * h;
    groundImpulse.z += z * h;
    velocity.x += h * (x * inverseMass + gravity.x);
    velocity.y += h * (y * inverseMass + gravity.y);
    velocity.z += h * (z * inverseMass + gravity.z);
    body.applyGyroscopicTorque();
    angularVelocity.x += h * torque.x * inverseInertia.x;
    angularVelocity.y += h * torque.y * inverseInertia.y;
    angularVelocity.z += h * torque.z * inverseInertia.z;
  }

  private applyNitro(): void {
    const { velocity, frame, h } = this.body;
    const gain = this.nitro.push * h;
    velocity.x += frame.forward.x * gain;
    velocity.y += frame.forward.y * gain;
    velocity.z += frame.forward.z * gain;
  }

  private applySurfaceDrag(): void {
    const { velocity } = this.body;
    if (!this.drivetrain.applySurfaceDrag()) return;
    const kept = this.drivetrain.surfaceDrag.kept.value;
    velocity.x *= kept;
    velocity.y *= kept;
    velocity.z *= kept;
  }

  /** It acts through the rear tires, so not while they are in the air. */
  private applyStabilityControl(): void {
    const { axles, stability, velocity } = this.drivetrain;
    const omega = this.body.angularVelocity;
    const rear = axles[1];
    const scale = stability.yawRateScale(rear.left, velocity, omega.z);
    if (rear.left.load + rear.right.load > 0) omega.z *= scale;
  }

  private measureAcceleration(): void {
    const { acceleration, angularAcceleration, previousVelocity, previousAngularVelocity } = this;
    const { velocity, angularVelocity, rate } = this.body;
    acceleration.x = (velocity.x - previousVelocity.x) * rate;
    acceleration.y = (velocity.y - previousVelocity.y) * rate;
    acceleration.z = (velocity.z - previousVelocity.z) * rate;
    angularAcceleration.x = (angularVelocity.x - previousAngularVelocity.x) * rate;
    angularAcceleration.y = (angularVelocity.y - previousAngularVelocity.y) * rate;
    angularAcceleration.z = (angularVelocity.z - previousAngularVelocity.z) * rate;
  }
}
