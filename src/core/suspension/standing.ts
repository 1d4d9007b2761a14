import type { Geometry } from "../body/geometry.ts";
import type { GroundMotion } from "../body/ground-motion.ts";
import type { Hull } from "../body/hull.ts";
import type { RigidBody } from "../body/rigid-body.ts";
import type { Ground } from "../ground/ground.ts";
import { Ray } from "../ground/ray.ts";
import { Angle } from "../math/angle.ts";
import { atan, atan2, hypot } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";

/** Ground this little over a height still counts as at it, m. Files round their heights. */
const AT_HEIGHT = 0.01;
/** A face whose normal has less than this upward is no bank to stand on. */
const STEEPEST = 0.2;
/** On one with less than this that the wheels cannot share, a level car would be buried, so it starts above it. */
const CLIFF = 0.7;

/** What it takes to stand a car of any springs on its ground. */
export class Footing {
  readonly body: RigidBody;
  readonly hull: Hull;
  readonly ground: Ground;

  constructor(body: RigidBody, hull: Hull, ground: Ground) {
    this.body = body;
    this.hull = hull;
    this.ground = ground;
  }
}

/** Whether the place may have several decks or none, which the ground's relief does not tell. */
export function needsRays(footing: Footing, motion: GroundMotion): boolean {
  return footing.ground.hasTerrain || motion.z < Infinity;
}

function lookAround(footing: Footing): void {
  footing.hull.reach = footing.hull.radius;
  footing.ground.broadPhase(footing.body, footing.hull);
}

/**
 * Tilts the body as the ground is under its first two axles, and returns how high it must then stand.
 * `relief` is the ground's height under each wheel, and `middle` that under the belly.
 */
function tilt(footing: Footing, geometry: Geometry, relief: Float64Array, middle: number): number {
  const { body } = footing;
  const { wheels } = geometry;
  let climb = (relief[0] + relief[1] - relief[2] - relief[3]) / (2 * geometry.wheelbase);
  let bank = (relief[0] + relief[2] - relief[1] - relief[3]) / (geometry.trackWidth + geometry.trackOf(2));
  if (Math.abs(climb) + Math.abs(bank) >= 1) {
    // A wheel on top of a wall is no slope to stand on: start level, above it all.
    climb = 0;
    bank = 0;
  }
  let base = middle - geometry.groundClearance;
  for (let i: int = 0; i < wheels.length; i++) {
    base = Math.max(base, relief[i] - climb * wheels[i].x - bank * wheels[i].y);
  }
  body.rotation.pitch(-atan(climb)).roll(atan(bank));
  body.frame.setRotation(body.rotation);
  return base;
}

/** Stands the car on the highest ground under its wheels. */
export function standOnRelief(footing: Footing, geometry: Geometry, motion: GroundMotion): void {
  const { body, ground } = footing;
  const { wheels } = geometry;
  const { x, y } = motion;
  const yaw = new Angle().set(motion.yaw);
  body.position.set(x, y, 0);
  lookAround(footing);
  const relief = new Float64Array(wheels.length);
  for (let i: int = 0; i < wheels.length; i++) {
    const wheel = wheels[i];
    relief[i] = ground.reliefAt(
      x + wheel.x * yaw.cos - wheel.y * yaw.sin,
      y + wheel.x * yaw.sin + wheel.y * yaw.cos,
    );
  }
  ground.incline.align(body.rotation, motion.yaw);
  const base = tilt(footing, geometry, relief, ground.reliefAt(x, y));
  body.position.z = ground.incline.heightAt(x, 0) + base + geometry.cgHeight / body.frame.up.z;
}

/** Stands the car on the first ground at or under the motion's height. Over nothing, it is put there and is false. */
export function standByRays(footing: Footing, geometry: Geometry, motion: GroundMotion): boolean {
  const { ground } = footing;
  const { x, y, z } = motion;
  const open = ground.incline.heightAt(x, 0);
  const up = new Vector3().set(0, 0, 1);
  const ray = new Ray();
  ray.origin.set(x, y, Math.min(z + AT_HEIGHT, open + ground.top + 1));
  ray.direction.z = -1;
  ray.length = Infinity;
  // A height under the endless plane means the plane.
  let met = ground.castRay(ray);
  if (!met && z < open) {
    ray.origin.z = open + AT_HEIGHT;
    met = ground.castRay(ray) && ray.length < 2 * AT_HEIGHT;
  }
  let floor = met ? ray.origin.z - ray.length : z < Infinity ? z : open;
  // The face under its middle is the ground's own slope only if every wheel finds ground along it.
  if (met && ray.normal.z > STEEPEST && standOnFace(footing, geometry, motion, floor, ray.normal) === 0)
    return true;
  if (met && ray.normal.z < CLIFF)
    floor = Math.max(floor, highestUnderWheels(footing, geometry, motion, ray));
  return standOnFace(footing, geometry, motion, floor, up) < geometry.wheels.length || met;
}

/** The z of the highest ground under any wheel, looking down from where the ray starts. */
function highestUnderWheels(footing: Footing, geometry: Geometry, motion: GroundMotion, ray: Ray): number {
  const { sin, cos } = new Angle().set(motion.yaw);
  let highest = -Infinity;
  for (const wheel of geometry.wheels) {
    ray.origin.x = motion.x + wheel.x * cos - wheel.y * sin;
    ray.origin.y = motion.y + wheel.x * sin + wheel.y * cos;
    ray.length = Infinity;
    if (footing.ground.castRay(ray)) highest = Math.max(highest, ray.origin.z - ray.length);
  }
  return highest;
}

/** Stands it on the ground near a plane through `floor`, and returns how many wheels found none. */
function standOnFace(
  footing: Footing,
  geometry: Geometry,
  motion: GroundMotion,
  floor: number,
  normal: Vector3,
): int {
  const { body, ground } = footing;
  const { frame, position } = body;
  const { wheels, cgHeight } = geometry;
  const yaw = new Angle().set(motion.yaw);
  const ahead = normal.x * yaw.cos + normal.y * yaw.sin;
  const right = normal.x * yaw.sin - normal.y * yaw.cos;
  body.rotation
    .identity()
    .yaw(motion.yaw)
    .pitch(atan2(ahead, normal.z))
    .roll(atan2(right, hypot(ahead, normal.z)));
  frame.setRotation(body.rotation);
  position.set(motion.x, motion.y, floor + cgHeight / normal.z);
  lookAround(footing);
  // The wheels look down from no higher than the roof, so that they never find a deck above.
  const reach = Math.min(geometry.height, geometry.wheelbase / 2);
  const relief = new Float64Array(wheels.length);
  const ray = new Ray();
  ray.direction.subtract(normal);
  let missed: int = 0;
  for (let i: int = 0; i < wheels.length; i++) {
    frame.toWorld(ray.origin.set(wheels[i].x, wheels[i].y, reach - cgHeight)).add(position);
    ray.length = 2 * reach;
    if (ground.castRay(ray)) relief[i] = reach - ray.length;
    else missed++;
  }
  const base = tilt(footing, geometry, relief, 0);
  position.z += base / normal.z;
  return missed;
}
