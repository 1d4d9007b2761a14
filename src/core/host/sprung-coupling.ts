import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import type { HostGround } from "../ground/host-ground.ts";
import { NO_BODY } from "../ground/ray.ts";
import type { int } from "../math/int.ts";
import { dot } from "../math/vector.ts";
import type { SuspensionVehicle } from "../models/suspension.ts";
import type { StateArchive } from "../state.ts";
import { anyTouching } from "../suspension/sprung-flight.ts";
import { Coupling } from "./coupling.ts";
import type { HostBody } from "./host-body.ts";
import { HostForces } from "./host-forces.ts";
import type { WheelPose } from "./wheel-pose.ts";

/** Of the bodywork. */
const FRICTION = 0.5;
/** A body counts as at least this share of the spec's. A lighter one would need too many substeps. */
const LIGHTEST = 0.02;

/** A `suspension` car on a host's body. Its substeps make its handling the same at any step, so it takes the host's. */
export class SprungCoupling extends Coupling {
  private spec: SuspensionSpec;
  private readonly sprung: SuspensionVehicle;
  private readonly ground: HostGround;
  private readonly forces: HostForces;

  constructor(spec: SuspensionSpec, vehicle: SuspensionVehicle, ground: HostGround) {
    super(vehicle, vehicle.car.body, vehicle.attitude);
    this.spec = spec;
    this.sprung = vehicle;
    this.ground = ground;
    this.forces = new HostForces(this.carrier);
    this.keepsStepRate = false;
    vehicle.car.host = this.forces;
  }

  override configure(spec: SuspensionSpec): void {
    const { shape } = this;
    const { chassis } = spec;
    this.spec = spec;
    shape.setBox(this.sprung.car.hull);
    shape.friction = FRICTION;
    shape.mass = chassis.mass;
    shape.inertia.set(chassis.roll_inertia, chassis.pitch_inertia, chassis.yaw_inertia);
    this.placeSkids();
  }

  override weigh(host: HostBody): void {
    const { shape, center } = this;
    const { car } = this.sprung;
    const { weight } = car;
    // A body that was disabled has no mass until the engine next weighs it.
    if (!(host.mass > 0)) return;
    const mass = Math.max(host.mass, LIGHTEST * shape.mass);
    const roll = Math.max(host.inertia.x, LIGHTEST * shape.inertia.x);
    const pitch = Math.max(host.inertia.y, LIGHTEST * shape.inertia.y);
    const yaw = Math.max(host.inertia.z, LIGHTEST * shape.inertia.z);
    const sameCenter = host.center.x === center.x && host.center.y === center.y && host.center.z === center.z;
    const sameInertia = roll === weight.inertia.x && pitch === weight.inertia.y && yaw === weight.inertia.z;
    if (car.weighed && mass === weight.mass && sameCenter && sameInertia) return;
    car.weighed = true;
    weight.mass = mass;
    weight.center.copy(center.copy(host.center));
    weight.inertia.set(roll, pitch, yaw);
    this.sprung.configure(this.spec);
    this.placeSkids();
  }

  override start(): void {
    const { body, ground } = this;
    const { car } = this.sprung;
    ground.forget();
    ground.survey(body, car.struts, 0);
    // The second cast knows the first's lifts, so the dampers start at rest.
    car.castWheels();
    car.castWheels();
    car.startVelocity.copy(body.velocity);
    car.drivetrain.startRolling(dot(body.velocity, body.frame.forward), body.angularVelocity.z);
    this.attitude.unwrapYaw();
    this.findSupports();
  }

  override canHold(): boolean {
    return anyTouching(this.sprung.car.struts);
  }

  override beginStep(host: HostBody, seconds: number): void {
    const { body, forces } = this;
    const { car } = this.sprung;
    forces.elapsed = 0;
    forces.load.copy(this.load);
    body.frame.toLocal(forces.angularLoad.copy(this.angularLoad));
    if (host.touching) car.flight.air.onBodywork = true;
    if (seconds === 0) return;
    this.ground.survey(body, car.struts, seconds);
    for (let corner: int = 0; corner < forces.skids.length; corner++) {
      forces.skids[corner].survey(this.ground, body, car.struts[corner], seconds);
    }
  }

  override endStep(): void {
    const { carrier } = this;
    if (this.forces.elapsed > 0) this.sprung.car.startVelocity.add(carrier.velocity);
    this.findSupports();
  }

  override findWheelPose(wheel: int, out: WheelPose): void {
    const strut = this.sprung.car.struts[wheel];
    out.hub.copy(strut.restMount).z += strut.compression;
    out.steer = strut.wheel.steerAngle();
    out.tilt = strut.wheel.tilt;
    out.roll = strut.wheel.rollAngle();
  }

  override archive(state: StateArchive): void {
    super.archive(state);
    const { struts } = this.sprung.car;
    this.ground.archive(state, struts.length);
    // A snapshot has the mounts of the load that it then had.
    for (const strut of struts) strut.mount.copy(strut.restMount).subtract(this.center);
  }

  private placeSkids(): void {
    const { car, geometry } = this.sprung;
    const { skids } = this.forces;
    for (let corner: int = 0; corner < skids.length; corner++) {
      skids[corner].configure(
        car.hull,
        car.struts[corner],
        corner < 2,
        this.center,
        geometry.groundClearance,
      );
    }
  }

  private findSupports(): void {
    const { body } = this;
    const { struts } = this.sprung.car;
    for (let wheel: int = 0; wheel < struts.length; wheel++) {
      const support = this.carrier.supports[wheel];
      support.touched = struts[wheel].wheel.load > 0;
      support.id = support.touched ? this.ground.bodyUnder(wheel) : NO_BODY;
      support.point.clear();
      if (support.id === NO_BODY) continue;
      body.frame.toWorld(support.point.copy(struts[wheel].contact)).add(body.position);
      body.frame.toWorld(support.impulse);
    }
  }
}
