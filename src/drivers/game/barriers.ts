import { Ray } from "../../core/ground/ray.ts";
import { atan2, clamp, cos, hypot, sin } from "../../core/math/functions.ts";
import { dot } from "../../core/math/vector.ts";
import type { StateArchive } from "../../core/state.ts";
import { castDownOnFixed, riseOf } from "../ground-rays.ts";
import type { Terrain } from "../terrain.ts";
import { type Footprint, roomBefore } from "./footprint.ts";
import type { GameCar } from "./game-car.ts";
import type { Lanes } from "./lanes.ts";
import { stationsWithin } from "./neighbour.ts";

/** In the car's widths: how far apart the rays are, and how high over the ground. It drives over anything lower. */
const RAY_GAP = 0.6;
const RAY_HEIGHT = 0.25;
const MOST_RAYS = 24;
/** In half widths of the road: the ground is sought from this far above its middle. */
const HEADROOM = 0.6;
/** A face is in the way if the cosine between it and the road is above this. A ramp or a side wall is not. */
const HEAD_ON = 0.65;

type Hit = Pick<Footprint, "x" | "y">;

/** The stations in sight from which the road was found clear to the next, for a car of some width. */
export class ClearStations {
  stations = new Set<number>();
  carWidth = 0;
  private readonly count: number;

  /** It takes the number of the road's stations. */
  constructor(count: number) {
    this.count = count;
  }

  archive(state: StateArchive): void {
    const { stations } = this;
    this.carWidth = state.number(this.carWidth);
    for (let at = 0; at < this.count; at++) {
      if (state.flag(stations.has(at))) stations.add(at);
      else stations.delete(at);
    }
  }
}

/** The fixed things that stand on the road. */
export class Barriers {
  private readonly car: GameCar;
  private readonly lanes: Lanes;
  private readonly ray = new Ray();

  constructor(car: GameCar, lanes: Lanes) {
    this.car = car;
    this.lanes = lanes;
  }

  /**
   * From so many metres before a station to so many after it. A stretch in `clear` is not searched again while it
   * stays in sight.
   */
  near(station: number, behind: number, ahead: number, clear = new ClearStations(0)): Footprint[] {
    const { path } = this.lanes;
    const { terrain, description } = this.car;
    const { width, rides } = description;
    if (!rides) return [];
    const known = width === clear.carWidth ? clear.stations : undefined;
    clear.stations = new Set();
    clear.carWidth = width;
    const [back, on] = stationsWithin(path, behind, ahead);
    const near: Footprint[] = [];
    for (let by = -back; by < on; by++) {
      const at = path.shift(station, by);
      if (at === path.shift(station, by + 1)) continue;
      const found = known?.has(at) ? [] : this.search(at, terrain.castFixedRay);
      if (found.length === 0) clear.stations.add(at);
      near.push(...found);
    }
    return near;
  }

  /** What a car at a station has run into, be it fixed or loose. If nothing is found, it is as wide as the car. */
  atNoseOf(own: Footprint, station: number): Footprint {
    const { path } = this.lanes;
    const { x, y, yaw, length, width } = own;
    const [on] = stationsWithin(path, length);
    const met = Array.from({ length: on + 1 }, (_, by) => path.shift(station, by))
      .flatMap((at) => this.search(at, this.car.terrain.castRay))
      // The car may have slid round, and now lie along the thing.
      .find((thing) => roomBefore({ ...own, yaw: thing.yaw }, thing) < length / 2);
    const reach = (length + width / 2) / 2;
    return met ?? { ...own, x: x + reach * cos(yaw), y: y + reach * sin(yaw), length: width / 2 };
  }

  /** Rays run along the road side by side. Neighbours that are stopped have met one thing. */
  private search(at: number, castRay: Terrain["castRay"]): Footprint[] {
    const { path, heights, halfWidth } = this.lanes;
    if (at === path.shift(at, 1)) return [];
    const { length, width } = this.car.description;
    const span = Math.max(2 * halfWidth - width, 0);
    const gaps = clamp(Math.ceil(span / (RAY_GAP * width)), 1, MOST_RAYS);
    const runs: Hit[][] = [[]];
    for (let index = 0; index <= gaps; index++) {
      const hit = this.cast(at, span * (index / gaps - 0.5), castRay);
      if (hit) runs[runs.length - 1].push(hit);
      else runs.push([]);
    }
    const [alongX, alongY] = [path.tangentX[at], path.tangentY[at]];
    // There is no way round what spans the road, and it may be the far side of a jump.
    return runs
      .filter((run) => run.length > 0 && run.length <= gaps)
      .map((run) => {
        const [first, last] = [run[0], run[run.length - 1]];
        // Only its face is seen, so it is taken to be as long as the car.
        return {
          x: (first.x + last.x + length * alongX) / 2,
          y: (first.y + last.y + length * alongY) / 2,
          z: heights[at],
          yaw: atan2(alongY, alongX),
          velocityX: 0,
          velocityY: 0,
          length,
          width: (run.length * span) / gaps,
        };
      });
  }

  /** Along the ground to the next station, so many metres to the left of the road's middle. */
  private cast(at: number, left: number, castRay: Terrain["castRay"]): Hit | undefined {
    const { ray, car } = this;
    const { path, heights, halfWidth } = this.lanes;
    const [from, to] = [at, path.shift(at, 1)].map((station) => ({
      x: path.x[station] - left * path.tangentY[station],
      y: path.y[station] + left * path.tangentX[station],
    }));
    const ground = castDownOnFixed(car.terrain, ray, from.x, from.y, heights[at] + HEADROOM * halfWidth);
    if (ground === -Infinity) return undefined;
    const { origin, direction, normal } = ray;
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const rise = riseOf(ray, runX, runY);
    ray.length = hypot(hypot(runX, runY), rise);
    origin.set(from.x, from.y, ground + RAY_HEIGHT * car.description.width);
    direction.set(runX / ray.length, runY / ray.length, rise / ray.length);
    if (!castRay(ray) || -dot(normal, direction) < HEAD_ON) return undefined;
    return { x: origin.x + ray.length * direction.x, y: origin.y + ray.length * direction.y };
  }
}
