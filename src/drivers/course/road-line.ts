import { EdgeQuery } from "../../core/ground/walls.ts";
import type { Road } from "../../tracks/road.ts";
import { type Corridor, smoothestLine } from "../line/smooth.ts";
import type { Path } from "../path.ts";
import type { CentreLine } from "./centre-line.ts";
import { beyondOwnDeck } from "./deck.ts";

/** The share of the road's width that each driver leaves between the car's side and the edge. */
export const CLEARANCE = { racing: 0.06, waypoints: 0.25 };
/** And this much more among hills, where a car is thrown about and an edge may be a drop. */
export const HILL_CLEARANCE = 0.02;
/** A line does not go out of its way to ease a bend with a radius of this many half widths. */
const EASY_RADIUS = 30;
/** An edge is sought in steps of a quarter of the road's width, and then by halving. */
const SEARCH_STEPS = 5;
const HALVINGS = 12;
/** The share of the road's width that the first, rough line keeps clear at each side. */
const ROUGH_CLEARANCE = 0.25;

const query = new EdgeQuery();

/** How far a car may stray from a line and still be on the road, m. */
export const trackingTolerance = ({ halfWidth }: CentreLine): number => 2 * CLEARANCE.racing * halfWidth;

/** Where each normal of a path leaves the road. */
function edgesFrom(path: Path, road: Road, centre: CentreLine): Corridor {
  const { right, left, deck } = centre;
  const isOnRoad = (at: number, offset: number): boolean => {
    query.x = path.x[at] - offset * path.tangentY[at];
    query.y = path.y[at] + offset * path.tangentX[at];
    return road.covers(query) && (!deck || beyondOwnDeck(centre, at, query.x, query.y) <= 0);
  };
  const edge = (side: number): Float64Array =>
    path.x.map((_, at) => {
      let step = (side * (right[at] + left[at])) / 4;
      let offset = 0;
      for (let steps = 1; steps < SEARCH_STEPS && isOnRoad(at, offset + step); steps++) offset += step;
      for (let halving = 0; halving < HALVINGS; halving++) {
        step /= 2;
        if (isOnRoad(at, offset + step)) offset += step;
      }
      return offset;
    });
  return { path, right: edge(-1), left: edge(1) };
}

/** Where the middle of a car of this width may be, to keep a share of the road's width clear of each edge. */
export function roomWithin(
  edges: Corridor,
  carWidth: number,
  clearance: number,
  centre: CentreLine,
): Corridor {
  const { path, right, left } = edges;
  const inset = left.map((side, at) => {
    const width = centre.right[at] + centre.left[at];
    return Math.min(carWidth / 2 + clearance * width, 0.45 * (side - right[at]));
  });
  return {
    path,
    right: right.map((side, at) => side + inset[at]),
    left: left.map((side, at) => side - inset[at]),
  };
}

export const lineThrough = (room: Corridor, centre: CentreLine): Path =>
  smoothestLine(room, EASY_RADIUS * centre.halfWidth);

/** The smoothest line in that room. */
export const lineWithin = (edges: Corridor, carWidth: number, clearance: number, centre: CentreLine): Path =>
  lineThrough(roomWithin(edges, carWidth, clearance, centre), centre);

/** The road as seen from a rough line, whose normals reach into sharp bends that the centre line's do not. */
export function roadCorridor(road: Road, centre: CentreLine): Corridor {
  const rough = lineWithin(edgesFrom(centre.path, road, centre), 0, ROUGH_CLEARANCE, centre);
  return edgesFrom(rough, road, centre);
}
