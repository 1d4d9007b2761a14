import { type Readers, wheelReaders } from "../../channels.ts";
import { PoseWriter } from "../../chassis/pose-writer.ts";
import type { Controls } from "../../controls.ts";
import { cos, sin } from "../../math/functions.ts";
import type { Vector3 } from "../../math/vector.ts";
import type { StatePart } from "../../state.ts";
import type { StartSpec } from "../../world/track.ts";
import type { World } from "../../world/world.ts";
import type { GroundMotion, Vehicle } from "../model.ts";
import { Attitude } from "./attitude.ts";
import type { Ground } from "./ground.ts";
import type { SuspensionSpec } from "./params.ts";
import { placeOnTrack } from "./placement.ts";
import { SprungCar } from "./sprung-car.ts";
import { TrackGround } from "./track-ground.ts";

const writer = new PoseWriter();

/** A sprung car with its channels and pose, on any ground. Whoever owns the ground places it. */
export class SprungVehicle {
  readonly car: SprungCar;
  readonly attitude: Attitude;
  readonly particles: Float64Array | undefined;

  /** Speeds are read along the plane that has `groundNormal`. */
  constructor(spec: SuspensionSpec, ground: Ground, groundNormal: Vector3) {
    this.car = new SprungCar(spec, ground);
    this.attitude = new Attitude(this.car, groundNormal);
    this.particles = this.car.soft?.lattice.positions;
  }

  configure(spec: SuspensionSpec): void {
    this.car.configure(spec);
  }

  step(controls: Controls): void {
    this.car.step(controls);
    this.attitude.follow();
  }

  motion(): GroundMotion {
    const { attitude } = this;
    const { position, velocity } = this.car.body;
    const yaw = attitude.yaw();
    const [forward, left] = [attitude.forwardPart(velocity), attitude.leftPart(velocity)];
    const velocityX = forward * cos(yaw) - left * sin(yaw);
    const velocityY = forward * sin(yaw) + left * cos(yaw);
    return { x: position.x, y: position.y, yaw, velocityX, velocityY, yawRate: attitude.yawRate() };
  }

  readers(): Readers {
    const { gear, struts } = this.car;
    const compression = wheelReaders("compression", (index) => struts[index].compression);
    return { ...this.attitude.readers(), ...gear.readers(), ...compression };
  }

  writePose(out: Float64Array): void {
    const { body, gear, struts } = this.car;
    writer.position.copy(body.position);
    writer.rotation.copy(body.rotation);
    writer.writeBody(out);
    for (let index = 0; index < 4; index++) {
      writer.hub.copy(struts[index].mount).z += struts[index].compression;
      writer.writeWheel(out, index, gear.steerAngle(index), gear.wheels[index].rolled / gear.radius);
    }
  }

  state(): StatePart[] {
    return [...this.car.state(), this.attitude.state()];
  }
}

/** A sprung car on one of our tracks. */
export class SuspensionVehicle extends SprungVehicle implements Vehicle<SuspensionSpec> {
  private readonly ground: TrackGround;

  constructor(spec: SuspensionSpec, world: World) {
    const ground = new TrackGround(world);
    super(spec, ground, ground.normal);
    this.ground = ground;
  }

  place(motion: GroundMotion, start: Pick<StartSpec, "drop" | "roll">): void {
    placeOnTrack(this.car, this.ground, motion, start);
    this.attitude.reset(motion.yaw);
  }
}
