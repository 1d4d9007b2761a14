import { DEGREE } from "../../core/constants.ts";
import { Ray } from "../../core/ground/ray.ts";
import { atan2, clamp, hypot } from "../../core/math/functions.ts";
import { distanceToSegment } from "../../tracks/polyline.ts";
import type { Place, WaypointSpec } from "../../tracks/track.ts";
import type { CarDimensions, Course, DriverKind, DrivingLine, ResetPose } from "../course.ts";
import { castDown, riseOf } from "../ground-rays.ts";
import { LruCache } from "../line/lru-cache.ts";
import type { CourseLocation } from "./course-location.ts";
import { lineThroughWaypoints } from "./waypoint-line.ts";

/** A step that jumps clean over a waypoint reaches it only if it passes within this share of its radius. */
const JUMPED = 0.8;
/** A car is off the course when this many radii from the leg. */
const LEG_WIDTH = 3;
/** A waypoint's ground goes on as a plane, give or take this share of the distance and this many metres. */
const UNEVENNESS = 0.1;
const DECK_DEPTH = 1.5;

const ray = new Ray();

/** Whether a car is on or above the ground that a waypoint's height means, with no other deck between. */
function isOnDeckOf({ position }: WaypointSpec, { world, x, y, z }: CourseLocation, gap: number): boolean {
  if (!world || position.length === 2) return true;
  const ground = castDown(world, ray, ...position);
  if (ground === -Infinity) return true;
  const expected = ground + riseOf(ray, x - position[0], y - position[1]);
  const tolerance = DECK_DEPTH + UNEVENNESS * gap;
  return z > expected - tolerance && world.heightAt(x, y, z) < expected + tolerance;
}

/** The share of the last step at which it entered the waypoint's circle. */
function entryShare({ x, y, lastX, lastY }: CourseLocation, { position, radius }: WaypointSpec): number {
  const [runX, runY, offX, offY] = [x - lastX, y - lastY, lastX - position[0], lastY - position[1]];
  const closing = -(offX * runX + offY * runY);
  const excess = offX * offX + offY * offY - radius * radius;
  if (excess <= 0) return 0;
  return (
    excess / (closing + Math.sqrt(Math.max(closing * closing - (runX * runX + runY * runY) * excess, 0)))
  );
}

/** A lap through waypoints in order. It ends on reaching the last. */
export class WaypointCourse implements Course {
  readonly kind = "waypoints";
  readonly length: number;
  readonly closed = true;
  readonly waypoints: readonly WaypointSpec[];
  /** Metres along the lap at which the leg to each waypoint starts, and then the lap's length. */
  private readonly legStarts = [0];
  private readonly lines = new LruCache<DrivingLine | undefined>();

  constructor(waypoints: readonly WaypointSpec[]) {
    this.waypoints = waypoints;
    waypoints.forEach(({ position: [x, y], radius }, index) => {
      const [fromX, fromY] = this.before(index).position;
      this.legStarts.push(this.legStarts[index] + (hypot(x - fromX, y - fromY) || radius));
    });
    this.length = this.legStarts[waypoints.length];
  }

  enter(location: CourseLocation): void {
    if (location.waypoint >= this.waypoints.length) location.waypoint = 0;
    this.updateDistance(location);
  }

  advance(location: CourseLocation): void {
    const { waypoints } = this;
    const last = waypoints[waypoints.length - 1];
    // Without this, waypoints that all overlap would give a lap every few steps to a parked car.
    if (hypot(location.x - last.position[0], location.y - last.position[1]) > last.radius)
      location.finishArmed = 1;
    const aim = waypoints[location.waypoint];
    const [x, y] = aim.position;
    const gap = hypot(location.x - x, location.y - y);
    const jumped =
      hypot(location.lastX - x, location.lastY - y) > aim.radius &&
      distanceToSegment(x, y, location.lastX, location.lastY, location.x, location.y) < JUMPED * aim.radius;
    const finishing = location.waypoint === waypoints.length - 1;
    const reached = (gap <= aim.radius || jumped) && isOnDeckOf(aim, location, gap);
    if (reached && (!finishing || location.finishArmed === 1)) {
      if (finishing) {
        location.finish = entryShare(location, aim);
        location.finishArmed = 0;
      }
      location.waypoint = finishing ? 0 : location.waypoint + 1;
      location.legX = location.x;
      location.legY = location.y;
      location.legZ = location.z;
    }
    this.updateDistance(location);
  }

  resetPose({ waypoint, legX, legY, legZ, world }: CourseLocation): ResetPose {
    const [x, y] = this.waypoints[waypoint].position;
    let position: Place = world ? [legX, legY, legZ] : [legX, legY];
    // It may have been in the air over nothing when it reached the last one.
    if (world?.heightAt(legX, legY, legZ) === -Infinity) position = this.before(waypoint).position;
    return { position, heading: atan2(y - position[1], x - position[0]) / DEGREE };
  }

  line(kind: DriverKind, dimensions: CarDimensions): DrivingLine | undefined {
    // A car that cannot steer has no turning radius.
    const turnRadius = Math.min(dimensions.turnRadius || this.length, this.length);
    const make = (): DrivingLine | undefined =>
      lineThroughWaypoints(this.waypoints, this.length, kind, turnRadius);
    return this.lines.get(`${kind} ${turnRadius}`, make);
  }

  private before(index: number): WaypointSpec {
    return this.waypoints[(index || this.waypoints.length) - 1];
  }

  /** Each leg counts for its length, in step with how much of the gap to its waypoint has been closed. */
  private updateDistance(location: CourseLocation): void {
    const { position, radius } = this.waypoints[location.waypoint];
    const [x, y] = position;
    const left =
      (hypot(location.x - x, location.y - y) - radius) /
      Math.max(hypot(location.legX - x, location.legY - y) - radius, 1e-9);
    const [start, end] = [this.legStarts[location.waypoint], this.legStarts[location.waypoint + 1]];
    location.distance = end - clamp(left, 0, 1) * (end - start);
    location.outside =
      distanceToSegment(location.x, location.y, location.legX, location.legY, x, y) - LEG_WIDTH * radius;
  }
}
