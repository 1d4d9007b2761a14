import { cos, sin, square } from "../../core/math/functions.ts";
import { Cursor, type Path } from "../path.ts";
import type { Footprint } from "./footprint.ts";
import type { Lanes } from "./lanes.ts";

/** A footprint as it lies along and across the road. */
export class Neighbour {
  readonly footprint: Footprint;
  readonly cursor = new Cursor();
  /** Metres along the lanes' path, and to the left of it. */
  readonly along: number;
  readonly offset: number;
  /** How fast those change, m/s. */
  readonly speed: number;
  readonly sideSpeed: number;
  /** How far it reaches from its middle, along the road and across it; m. */
  readonly halfLength: number;
  readonly halfWidth: number;
  /** The cosine of the angle between its nose and the road. */
  readonly facing: number;

  constructor(footprint: Footprint, { path }: Lanes, station: number) {
    const { cursor } = this;
    const { yaw, velocityX, velocityY, length, width } = footprint;
    this.footprint = footprint;
    cursor.station = station;
    cursor.project(path, footprint);
    const [alongX, alongY] = [cursor.read(path, path.tangentX), cursor.read(path, path.tangentY)];
    const [x, y] = [footprint.x - cursor.read(path, path.x), footprint.y - cursor.read(path, path.y)];
    this.along = cursor.distance(path) + alongX * x + alongY * y;
    this.offset = alongX * y - alongY * x;
    this.speed = alongX * velocityX + alongY * velocityY;
    this.sideSpeed = alongX * velocityY - alongY * velocityX;
    this.facing = alongX * cos(yaw) + alongY * sin(yaw);
    const [straight, across] = [Math.abs(this.facing), Math.sqrt(Math.max(1 - square(this.facing), 0))];
    this.halfLength = (length * straight + width * across) / 2;
    this.halfWidth = (width * straight + length * across) / 2;
  }
}

/** How many stations each distance covers, up to half of a loop. */
export function stationsWithin(path: Path, ...distances: number[]): number[] {
  const most = path.closed ? Math.floor(path.count / 2) : path.count;
  return distances.map((metres) => Math.min(Math.ceil((metres * path.count) / path.length), most));
}

/** The station nearest to a footprint, of those from `behind` metres before one to `ahead` metres after it. */
export function stationNear(
  footprint: Footprint,
  { path }: Lanes,
  from: number,
  behind: number,
  ahead: number,
): number {
  const [back, on] = stationsWithin(path, behind, ahead);
  return path.nearest(footprint, from - back, back + on + 1);
}
