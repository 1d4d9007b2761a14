import type { Triple } from "../../../../schema/param.ts";
import { Bounds, Grid } from "../../../../tracks/grid.ts";
import { distanceToSegment } from "../../../../tracks/polyline.ts";
import { across, type Section } from "../../../../tracks/road-section.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import type { World } from "../../../../tracks/world.ts";

/** All the ground within `radius` of a line on the map. */
interface Capsule {
  from: readonly number[];
  to: readonly number[];
  radius: number;
}

/** Sections closer than this share of the road's width add nothing to its outline. */
const FINEST = 1 / 16;

function roadCapsules(sections: readonly Section[]): Capsule[] {
  const capsules: Capsule[] = [];
  const middleOf = (section: Section): Triple => across(section, (section.left - section.right) / 2);
  const widthOf = ({ left, right }: Section): number => left + right;
  let [from] = sections;
  for (const to of sections) {
    const isNear =
      to.distance - from.distance < FINEST * widthOf(to) && Math.abs(to.heading - from.heading) < 0.1;
    if (isNear && to !== sections.at(-1)) continue;
    capsules.push({
      from: middleOf(from),
      to: middleOf(to),
      radius: Math.max(widthOf(from), widthOf(to)) / 2,
    });
    from = to;
  }
  return capsules;
}

const gapTo = ({ from, to, radius }: Capsule, x: number, y: number): number =>
  distanceToSegment(x, y, from[0], from[1], to[0], to[1]) - radius;

/** The ground that a track uses, on which no scenery may stand: its road, its course and all that it places. */
export class Clearing {
  private readonly capsules: readonly Capsule[];
  /** Those of the capsules, and then the boxes that are kept clear whole. */
  private readonly boxes: readonly Bounds[];
  private readonly grid: Grid;

  constructor(track: TrackSpec, world: World, sections: readonly Section[]) {
    const { waypoint, cone, start, patch } = track;
    this.capsules = [
      ...roadCapsules(sections),
      ...waypoint.map(({ position, radius }, index) => ({
        from: (waypoint.at(index - 1) ?? start).position,
        to: position,
        radius,
      })),
      ...waypoint.slice(0, 1).map(({ position, radius }) => ({ from: start.position, to: position, radius })),
      ...[start, ...cone].map(({ position }) => ({ from: position, to: position, radius: 0 })),
    ];
    this.boxes = [
      ...this.capsules.map(({ from, to, radius }) =>
        new Bounds().include(from[0], from[1], radius, radius).include(to[0], to[1], radius, radius),
      ),
      ...patch.map(({ polygon }) => polygon.reduce((box, [x, y]) => box.include(x, y), new Bounds())),
      ...[...world.shapes, ...world.meshes.filter(({ isRoad }) => !isRoad)].map(({ bounds }) => bounds),
    ];
    this.grid = new Grid(this.boxes);
  }

  /** Whether a place is at least `margin` from all of it. */
  isFree(x: number, y: number, margin: number): boolean {
    const { grid, capsules } = this;
    const count = grid.search(new Bounds().include(x, y, margin, margin));
    return grid.found
      .subarray(0, count)
      .every((at) => at < capsules.length && gapTo(capsules[at], x, y) >= margin);
  }
}
