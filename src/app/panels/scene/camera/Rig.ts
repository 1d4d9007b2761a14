import { type Fog, MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from "three";
import { DEGREE } from "../../../../core/constants.ts";
import { wrapAngle } from "../../../../core/math/functions.ts";
import type { CarDescription } from "../../../../schema/description.ts";
import type { Sample } from "../../../state/playback/types.ts";
import type { CameraMode } from "../../../state/store/viewSettings.ts";
import { Sightline, type Solids } from "../drawing/Sightline.ts";
import type { Aim } from "./aim.ts";
import { Boom, CLEARANCE } from "./Boom.ts";
import type { CourseMap } from "./courseMap.ts";
import { Follower, shareOf, UP } from "./Follower.ts";

const FIELD_OF_VIEW = 50; // degrees, upright
export const CHASE_ABOVE = 21 * DEGREE;
/** In car sizes. */
const DISTANCE = { chase: 2.5, orbit: 1.65, top: 5 };
/** The horizon stays level on ground that tilts less than this, and turns with ground that tilts more than that. */
const HORIZON_TILT = { level: 15 * DEGREE, turned: 70 * DEGREE };
/** How far ahead the top camera looks for a roof, and how long it takes to cut one away, s. */
const ROOF = { foresight: 0.3, lag: 0.1 };

interface Framing {
  mode: Exclude<CameraMode, "course">;
  time: number;
  aim: Aim;
  aspect: number;
  solids: Solids;
  /** How far the track's hills and buildings should be seen from, m. */
  sight: number;
}

/** The length that a camera frames a car by, m. */
export const sizeOf = (car: CarDescription): number =>
  Math.max(car.length, 1.9 * car.width, 2.4 * car.height);

const [focus, scratch] = [new Vector3(), new Vector3()];

/** One view's cameras. They follow in simulated time, so a paused picture is still and slow motion looks the same. */
export class Rig {
  private readonly following = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly overhead = new OrthographicCamera();
  private readonly follower = new Follower();
  private readonly boom = new Boom();
  private readonly line = new Sightline();
  private last: Framing | undefined;
  /** The top camera shows nothing that is further than this above the car, m. */
  private ceiling = 0;

  /** The middle of the car that was last followed. */
  get subject(): Vector3 {
    return this.follower.pivot;
  }

  follow(sample: Sample, car: CarDescription, view: Framing, fog: Fog): PerspectiveCamera {
    const { following: camera, follower } = this;
    const { mode, aim, aspect } = view;
    follower.follow(sample, car, view.solids, view.time, mode === "chase" ? 0.7 : 0);
    const elapsed = follower.elapsed + this.timeToMove(view);
    this.last = view;
    // A narrow view stands back, so that the car and its forces fit across it.
    const distance = (DISTANCE[mode] * sizeOf(car) * Math.max(1, 0.85 / aspect)) / 2 ** aim.zoom;
    if (mode === "top") this.lookDown(car, view, distance, elapsed);
    else this.lookFromBoom(car, view, distance, elapsed);
    const sight = Math.max(40 * distance, 90, view.sight);
    Object.assign(fog, { near: 1.2 * distance, far: sight });
    Object.assign(camera, { aspect, far: 1.6 * sight });
    camera.updateProjectionMatrix();
    return camera;
  }

  /** `relief` is how far anything lies above or below the track's plane, m. */
  overlook(
    { center: [x, y], metresAPixel, size }: CourseMap,
    gradient: number,
    relief: number,
    fog: Fog,
  ): OrthographicCamera {
    const [right, top] = [(size.width * metresAPixel) / 2, (size.height * metresAPixel) / 2];
    const clearance = 100 + relief + Math.hypot(right, top) * (1 + Math.abs(gradient));
    const camera = Object.assign(this.overhead, {
      left: -right,
      right,
      top,
      bottom: -top,
      far: 2 * clearance,
    });
    camera.position.set(x, y, x * gradient + clearance);
    camera.updateProjectionMatrix();
    Object.assign(fog, { near: 2 * clearance, far: 3 * clearance });
    return camera;
  }

  /** The user's own move of the camera counts as time, so that it gives way to walls while paused too. */
  private timeToMove({ mode, aim, solids, aspect }: Framing): number {
    const { last } = this;
    if (last?.mode !== mode || last.solids !== solids) return Infinity;
    const turned = Math.abs(wrapAngle(aim.around - last.aim.around)) + Math.abs(aim.above - last.aim.above);
    return 2 * (turned + Math.abs(aim.zoom - last.aim.zoom) + Math.abs(aspect - last.aspect));
  }

  private lookFromBoom(
    car: CarDescription,
    { mode, aim, solids }: Framing,
    distance: number,
    elapsed: number,
  ): void {
    const { following: camera, follower } = this;
    const { around, above } = mode === "orbit" ? aim : { around: 0, above: CHASE_ABOVE };
    const mount = { follower, solids, around, above, distance, width: car.width, strict: car.rides };
    const sag = follower.sag(car);
    this.boom.place(mount, elapsed, sag, camera.position, camera.up);
    const reach = camera.position.distanceTo(follower.pivot);
    const level = 1 - MathUtils.smoothstep(follower.up.angleTo(UP), HORIZON_TILT.level, HORIZON_TILT.turned);
    camera.up.addScaledVector(scratch.subVectors(UP, follower.up), level * camera.up.dot(follower.up));
    focus.copy(follower.pivot).addScaledVector(follower.up, (sag * reach) / distance);
    // Looking over the car shows the road ahead, and the horizon.
    if (mode === "chase") focus.addScaledVector(camera.up, 0.17 * reach);
    camera.lookAt(focus);
    camera.near = Math.min(0.6 * CLEARANCE * distance, reach / 4);
  }

  /** Coming down under a bridge would leave no view, so the near plane cuts away what is over the car. */
  private lookDown(car: CarDescription, { solids }: Framing, distance: number, elapsed: number): void {
    const { following: camera, follower, line } = this;
    const { pivot, velocity } = follower;
    const headroom = (from: Vector3): number =>
      Math.min(0.9 * line.cast(solids, from, UP, distance), distance);
    const way = ROOF.foresight * velocity.length();
    const isOpen = way > 0 && line.cast(solids, pivot, scratch.copy(velocity).normalize(), way) === Infinity;
    const ahead = isOpen ? headroom(scratch.multiplyScalar(way).add(pivot)) : distance;
    this.ceiling += (ahead - this.ceiling) * shareOf(elapsed, ROOF.lag);
    this.ceiling = Math.max(Math.min(this.ceiling, headroom(pivot)), 0.45 * car.height);
    const height = distance + follower.sag(car);
    camera.up.set(0, 1, 0);
    camera.position.copy(pivot).setZ(pivot.z + height);
    camera.lookAt(pivot);
    camera.near = Math.max(height - this.ceiling, distance / 12);
  }
}
