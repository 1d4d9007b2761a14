// Lengths are metres at life size.
import { Vector2 } from "three";
import { across, edgeOffset, SIDES } from "../../../../tracks/road-section.ts";
import { boundsOf } from "../camera/courseMap.ts";
import { hash, valueNoise } from "../drawing/noise.ts";
import { isBareEarth, isGrassy, kindOf } from "../ground/surfaceKind.ts";
import { type PropKind, REACH, type Site } from "./Site.ts";
import { stationsAlong } from "./stations.ts";

/** No tree's crown comes nearer than this to the road or the course, so that there is room to run wide. */
export const RUN_OFF = 8;
/** Trees grow one to a square of this side, in woods about `size` across, and as far as `depth` from the course. */
const WOODS = { square: 8, size: 55, depth: 75 };
const MOST = { stations: 1200, tufts: 1500 };
const TUFT_SPACING = 3;

/** Lines that run away from the course, each as its start and its bearing. */
function raysOut({ road, track, scale }: Site): [x: number, y: number, bearing: number][] {
  const spacing = WOODS.square * scale;
  if (road) {
    return stationsAlong(road.sections, spacing, MOST.stations).flatMap((section) =>
      SIDES.map((side): [number, number, number] => {
        const [x, y] = across(section, edgeOffset(section, side));
        return [x, y, section.heading + (side * Math.PI) / 2];
      }),
    );
  }
  // Without a road, cars may go anywhere among the track's things, so the trees stand round them all.
  const bounds = boundsOf(track);
  const [middle, size] = [bounds.getCenter(new Vector2()), bounds.getSize(new Vector2())];
  const count = Math.min(Math.ceil((4 * size.length()) / spacing), MOST.stations);
  return Array.from({ length: count }, (_, ray) => {
    const bearing = (2 * Math.PI * ray) / count;
    const far = new Vector2(Math.cos(bearing), Math.sin(bearing)).multiply(size).add(middle);
    bounds.clampPoint(far, far);
    return [far.x, far.y, bearing];
  });
}

function placeTrees(site: Site, evergreen: boolean): void {
  const { scale, track } = site;
  const square = WOODS.square * scale;
  // Squares count from the track's own start, so that it looks the same wherever it lies.
  const [originX, originY] = track.road?.points[0] ?? track.start.position;
  const visited = new Set<string>();
  const plant = (column: number, row: number, out: number): void => {
    const noise = (size: number, seed: number): number =>
      valueNoise((column * WOODS.square) / size, (row * WOODS.square) / size, seed);
    const inWood = noise(WOODS.size, 1) > 0.56;
    if (hash(column, row, 2) > (inWood ? 0.75 - (0.35 * out) / WOODS.depth : 0.05)) return;
    const isPine = evergreen || noise(2 * WOODS.size, 3) + 0.4 * hash(column, row, 4) > 0.68;
    const isBush = hash(column, row, 5) < (inWood ? 0.08 : 0.45);
    const kind: PropKind = isBush ? "bush" : isPine ? "pine" : "broadleaf";
    const size = scale * (0.75 + 0.6 * hash(column, row, 6));
    const [x, y] = [column + 0.8 * hash(column, row, 7), row + 0.8 * hash(column, row, 8)];
    const foot = site.footAt(
      originX + x * square,
      originY + y * square,
      RUN_OFF * scale + REACH[kind] * size,
    );
    const variant = Math.floor(1000 * hash(column, row, 9));
    if (foot) site.props.push({ kind, foot, heading: variant, scale: size, variant });
  };
  for (const [x, y, bearing] of raysOut(site)) {
    for (let out = RUN_OFF; out < WOODS.depth; out += WOODS.square) {
      const column = Math.floor((x - originX + out * scale * Math.cos(bearing)) / square);
      const row = Math.floor((y - originY + out * scale * Math.sin(bearing)) / square);
      if (!visited.has(`${column} ${row}`)) plant(column, row, out);
      visited.add(`${column} ${row}`);
    }
  }
}

/** Small and close to the road, where they pass fastest. */
function placeTufts(site: Site): void {
  const { road, scale } = site;
  stationsAlong(road?.sections ?? [], TUFT_SPACING * scale, MOST.tufts).forEach((section, at) => {
    for (const side of SIDES) {
      const out = (1 + 9 * hash(at, side, 1) ** 1.6) * scale;
      const [x, y] = across(section, edgeOffset(section, side) + side * out);
      const size = scale * (0.7 + 0.6 * hash(at, side, 2));
      const foot = site.footAt(x, y, REACH.tuft * size);
      const variant = Math.floor(1000 * hash(at, side, 3));
      if (foot) site.props.push({ kind: "tuft", foot, heading: variant, scale: size, variant });
    }
  });
}

/** What grows depends on the open ground. Nothing does on tarmac, ice or a surface that is not known. */
export function placePlants(site: Site): void {
  const { surface } = site.track;
  if (isGrassy(surface) || isBareEarth(surface) || kindOf(surface) === "snow")
    placeTrees(site, !isGrassy(surface));
  if (isGrassy(surface) && site.road) placeTufts(site);
}
