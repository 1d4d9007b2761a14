import type { Readers } from "../channels.ts";
import { DEGREE, GRAVITY } from "../constants.ts";
import { Angle } from "../math/angle.ts";
import { square } from "../math/functions.ts";
import { Vector3 } from "../math/vector.ts";
import type { CarDescription, GroundMotion } from "../models/model.ts";
import type { CommonSpec } from "../params/common.ts";
import { fields, type StatePart } from "../state.ts";
import { gripBySurface } from "../world/surfaces.ts";
import type { World } from "../world/world.ts";
import { frontWeightOf, LoadTransfer, loadReaders } from "./loads.ts";
import { PlanarBody } from "./planar-body.ts";
import { PlanarWalls } from "./planar-walls.ts";
import { PoseWriter } from "./pose-writer.ts";

const LEVEL = new Angle();
const DRAWN_LOCK = 25 * DEGREE;
const writer = new PoseWriter();
const spot = new Vector3();

/**
 * What the models without wheels share: a body that ignores slopes, the grip under it, walls, wheels
 * that are only drawn, and loads estimated from acceleration. They hold one and do not extend it, so
 * that its methods see a single class and stay fast.
 */
export class Wheelless {
  readonly body = new PlanarBody(LEVEL);
  /** The grip of the surface under the centre of mass. */
  grip = 1;
  /** For the drawn wheels: the share of full lock, and metres rolled. */
  steer = 0;
  rolled = 0;
  /** The part of the forward acceleration that is too brief to move any load, m/s². */
  jitter = 0;
  private readonly world: World;
  private readonly walls = new PlanarWalls();
  private readonly transfer = new LoadTransfer();
  private description: CarDescription;
  private grips: Float64Array = new Float64Array(0);
  private h = 0;

  constructor(world: World, description: CarDescription) {
    this.world = world;
    this.description = description;
  }

  /** `gyration` is yaw inertia per unit of mass (m²), which decides how a wall swings the car. */
  configure(spec: CommonSpec, description: CarDescription, gyration = square(description.length) / 12): void {
    const frontWeight = frontWeightOf(description);
    this.description = description;
    this.h = 1 / spec.step_rate;
    this.body.stepRate = spec.step_rate;
    this.body.height = description.originHeight;
    this.grips = gripBySurface(spec.surfaces);
    this.grip = this.grips[this.world.surface];
    this.walls.configure(description, gyration);
    this.transfer.configure(description, frontWeight);
    this.transfer.front = description.mass * GRAVITY * frontWeight;
    this.transfer.rear = description.mass * GRAVITY * (1 - frontWeight);
  }

  beginStep(): void {
    this.body.beginStep();
    if (!this.world.varied) return;
    spot.x = this.body.x;
    spot.y = this.body.y;
    this.grip = this.grips[this.world.surfaceAt(spot)];
  }

  /** Moves by the velocity. True when a wall changed the velocity and the yaw rate. */
  move(): boolean {
    const { body, h } = this;
    body.x += body.velocityX * h;
    body.y += body.velocityY * h;
    this.rolled += (body.velocityX * body.heading.cos + body.velocityY * body.heading.sin) * h;
    return this.world.walls !== undefined && this.walls.confine(body, this.world.walls);
  }

  /** For models that set the velocity outright: the impulse that this took, then the move. */
  glide(): boolean {
    const { body } = this;
    const changeX = body.velocityX - body.earlierVelocityX;
    const changeY = body.velocityY - body.earlierVelocityY;
    body.lateralImpulse = this.description.mass * (changeY * body.heading.cos - changeX * body.heading.sin);
    const steeredRate = body.yawRate;
    if (!this.move()) return false;
    // These models keep no spin, so a wall turns the heading at once.
    body.heading.radians += (body.yawRate - steeredRate) * this.h;
    body.heading.resolve();
    return true;
  }

  /** As `Vehicle.place` and `motion`, for the pose's origin, which need not be the centre of mass. */
  place(motion: GroundMotion): void {
    this.body.place(motion);
    this.body.x += this.offsetX();
    this.body.y += this.offsetY();
  }

  motion(): GroundMotion {
    return { ...this.body.motion(), x: this.body.x - this.offsetX(), y: this.body.y - this.offsetY() };
  }

  readers(): Readers {
    const { body, transfer } = this;
    const loadOn = (wheelIndex: number): number => {
      transfer.forceX = this.description.mass * (body.forwardAcceleration() - this.jitter);
      transfer.forceY = this.description.mass * body.leftAcceleration();
      transfer.distribute();
      return transfer.loads[wheelIndex];
    };
    return {
      ...body.readers(),
      x: () => body.x - this.offsetX(),
      y: () => body.y - this.offsetY(),
      roll: () => 0,
      pitch: () => 0,
      ...loadReaders(loadOn, () => transfer.rear - transfer.front),
    };
  }

  /** The picture follows a slope, though the motion ignores it. */
  writePose(out: Float64Array): void {
    const { body, description } = this;
    writer.stand(body.x - this.offsetX(), body.y - this.offsetY(), body.yaw(), body.height, this.world.slope);
    writer.writeBody(out);
    for (let index = 0; index < 4; index++) {
      writer.restHub(description, index);
      writer.writeWheel(
        out,
        index,
        index < 2 ? this.steer * DRAWN_LOCK : 0,
        this.rolled / description.wheelRadius,
      );
    }
  }

  state(): StatePart[] {
    return [...this.body.state(), fields(this, "steer", "rolled", "jitter")];
  }

  private offsetX(): number {
    const [forward, left] = this.description.centerOfMass;
    return forward * this.body.heading.cos - left * this.body.heading.sin;
  }

  private offsetY(): number {
    const [forward, left] = this.description.centerOfMass;
    return forward * this.body.heading.sin + left * this.body.heading.cos;
  }
}
