import { Road } from "../../tracks/road.ts";
import {
  CLEARANCE,
  HILL_CLEARANCE,
  lineThrough,
  roadCorridor,
  roomWithin,
  trackingTolerance,
} from "../course/road-line.ts";
import type { DrivingLine } from "../course.ts";
import type { Corridor } from "../line/smooth.ts";
import type { Path } from "../path.ts";
import type { PathFollower } from "../path-follower.ts";
import { type Plan, planLine } from "../plan.ts";
import type { GameCar } from "./game-car.ts";
import { type GameRoad, groundHeights } from "./road.ts";

/** Lane 0 is the racing line. The next ones each keep to a band of the road, from right to left. */
export const BANDS = 5;
/** The last two run along its edges, to squeeze past something. They keep this share of its width clear. */
export const LANES = BANDS + 3;
const EDGE_CLEARANCE = 0.015;
/** The share of the room across the road that a band has. */
const BAND_WIDTH = 0.1;

export interface Lane extends DrivingLine {
  /** At each station, metres to the left of the lanes' `path`. */
  offsets: Float64Array;
}

/** The road's middle is smoothed within this share of its width. */
const MIDDLE_WIDTH = 0.15;

/** A share of a corridor's width, at a place from 0 on its right to 1 on its left. */
function bandOf({ path, right, left }: Corridor, place: number, width: number): Corridor {
  const from = (1 - width) * place;
  const across = (share: number): Float64Array => right.map((side, at) => side + share * (left[at] - side));
  return { path, right: across(from), left: across(from + width) };
}

/** The lines that one car may take along a game's road, each with its plan. They share their stations. */
export class Lanes {
  /** The middle of the road, which they are measured from. */
  readonly path: Path;
  readonly halfWidth: number;
  /** Of the ground along the road's middle. */
  readonly heights: Float64Array;
  /** Metres along `path` at which an open line ends. */
  readonly finish: number;
  private readonly edges: Corridor;
  private readonly car: GameCar;
  private readonly road: GameRoad;
  private lanes: Lane[] = [];
  private plans: Plan[] = [];
  private madeFor = { width: 0, spec: {}, inputRate: 0, drifts: false };

  constructor(car: GameCar, road: GameRoad) {
    this.car = car;
    this.road = road;
    this.edges = roadCorridor(new Road(road.spec), road.centre);
    this.path = lineThrough(bandOf(this.edges, 0.5, MIDDLE_WIDTH), road.centre);
    this.halfWidth = road.width / 2;
    this.finish = this.path.length - (road.centre.path.length - road.centre.finish);
    this.heights = car.terrain.hasRelief ? groundHeights(road, car.terrain) : road.heights;
  }

  /** Starts a step: notices a retune. Only the racing line has drifts, which leave no room to swerve. */
  update(follower: PathFollower, drifts: boolean): void {
    const { spec, inputRate, description } = this.car;
    const { width } = description;
    const old = this.madeFor;
    if (old.spec === spec && old.inputRate === inputRate && old.drifts === drifts) return;
    if (old.width !== width) this.lanes = this.lanesFor(width);
    this.madeFor = { width, spec, inputRate, drifts };
    this.plans = this.lanes.map((lane, index) =>
      planLine(lane, follower, index === 0 && drifts ? "faster" : "none"),
    );
  }

  offsets(lane: number): Float64Array {
    return this.lanes[lane].offsets;
  }

  plan(lane: number): Plan {
    return this.plans[lane];
  }

  private lanesFor(carWidth: number): Lane[] {
    const { path: from, heights } = this;
    const { centre } = this.road;
    const room = roomWithin(this.edges, carWidth, CLEARANCE.racing + HILL_CLEARANCE, centre);
    const bands = Array.from({ length: BANDS }, (_, band) => bandOf(room, band / (BANDS - 1), BAND_WIDTH));
    const whole = roomWithin(this.edges, carWidth, EDGE_CLEARANCE, centre);
    const edges = [0, 1].map((side) => bandOf(whole, side, BAND_WIDTH / 2));
    return [room, ...bands, ...edges].map((corridor) => {
      const path = lineThrough(corridor, centre);
      const offsets = path.x.map((x, at) => from.offsetOf(at, x, path.y[at]));
      const tolerance = trackingTolerance(centre);
      return { path, offsets, gates: [], tolerance, heights, firstHeight: heights[0] };
    });
  }
}
