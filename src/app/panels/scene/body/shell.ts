import { MathUtils } from "three";
import type { Point, Range, Triple } from "../../../../schema/param.ts";
import { FINISH, type Finish } from "./finishes.ts";
import { type Panels, steps } from "./Panels.ts";
import { along, edgesAt, planOf } from "./plan.ts";
import type { BodySize, Coachwork } from "./styles.ts";

const { clamp, lerp } = MathUtils;

/** Up the side, by the rise from the floor to the waist: the share of the half width. */
const FLANK: readonly Point[] = [
  [0, 0.87],
  [0.13, 0.93],
  [0.3, 0.965],
  [0.5, 0.995],
  [0.6, 1],
  [0.8, 0.985],
  [0.93, 0.95],
  [1, 0.905],
];
/** Up an end, likewise: how far it stands back from the bumper, in lengths. */
const RAKE: readonly Point[] = [
  [0, 0.014],
  [0.13, 0.004],
  [0.3, 0],
  [0.5, 0],
  [0.6, 0.009],
  [0.8, 0.011],
  [1, 0.02],
];
/** Over the bonnet or the boot, inward: the share of the half width, and of the way from the waist to the crown. */
const DECK: readonly Point[] = [
  [0.83, 0.4],
  [0.76, 0.55],
  [0.5, 0.85],
  [0.26, 0.97],
  [0.06, 1],
  [0, 1],
];
/** A section's bands run from the floor's middle round to the deck's. */
const BAND = { sill: 3, bed: FLANK.length + 3, stripe: FLANK.length + 6 };
/** Across an end, from its corner to its middle. */
const END_STEPS = [0.08, 0.25, 0.55, 0.9, 1];
/** How far the corners stand back, and the stretch in which the ends' shape fades out, in lengths. */
const [BOW, END_LENGTH] = [0.016, 0.07];
/** The share of its depth by which the floor rises at the tail, so that the tires show from behind. */
const UPSWEEP = 0.24;
const ARCH_RADIUS = 1.15; // wheel radii
const ARCH_STEPS = [-1.002, ...steps(8, Math.PI, 0).map(Math.cos), 1.002];

const within = ([from, to]: Range, value: number): boolean => value > from && value < to;

/** A range's ends, and the values that lie between them. */
const cut = (range: Range, values: readonly number[]): number[] => [
  range[0],
  ...values.filter((value) => within(range, value)),
  range[1],
];

/**
 * A closed body up to its waist, lofted through cross-sections. Heights are above the ground at rest.
 * A station is a place along the side. It goes on round the corners, to −1 in the middle of the tail and 2 in the nose's.
 */
export class Shell {
  readonly size: BodySize;
  readonly coachwork: Coachwork;
  readonly floor: number;
  readonly arches: readonly { place: number; radius: number; outside: number }[];
  private readonly plan: readonly Point[];
  private readonly stations: readonly number[];
  /** The plan's edges where they were last asked for, since points come a section at a time. */
  private edges: { x?: number; range: Range } = { range: [0, 0] };

  constructor(size: BodySize, coachwork: Coachwork) {
    this.size = size;
    this.coachwork = coachwork;
    this.floor = Math.min(size.groundClearance, 0.6 * size.height);
    this.plan = planOf(size);
    // Wheels that stand clear of the body need no arch.
    this.arches = size.wheelPositions.flatMap(([x, y], wheel) =>
      y >= size.center[1] && y < edgesAt(this.plan, x)[1]
        ? {
            place: this.placeOf(x),
            radius: size.wheelRadii?.[wheel] ?? size.wheelRadius,
            outside: (2 * (y - size.center[1]) + size.wheelWidth) / size.width,
          }
        : [],
    );
    this.stations = this.findStations();
  }

  /** A point at a place along the body, and a share of the way from its middle to its left edge. */
  at(place: number, across: number, z: number): Triple {
    const x = this.size.center[0] + (place - 0.5) * this.size.length;
    if (this.edges.x !== x) this.edges = { x, range: edgesAt(this.plan, x) };
    const [right, left] = this.edges.range;
    return [x, lerp(right, left, (across + 1) / 2), z];
  }

  /** A point on the side or an end. `rise` is the share of the way from the floor to the waist. */
  onSide(station: number, side: number, rise: number): Triple {
    const waist = this.waistAt(clamp(station, 0, 1));
    return this.shaped(station, side * along(FLANK, rise), lerp(this.floor, waist, rise), waist);
  }

  /** The top of the side, which swells over a wheel that would come through it. */
  waistAt(place: number): number {
    const swells = this.arches.map(({ place: middle, radius }) => {
      const offset = ((place - middle) * this.size.length) / radius;
      return Math.min(radius * (ARCH_RADIUS + 1.27), 0.85 * this.size.height) - 0.1 * radius * offset ** 2;
    });
    return Math.max(this.profileAt(place), ...swells);
  }

  /** The middle of the bonnet or the boot. */
  crownAt(place: number): number {
    return this.profileAt(place) + 0.04 * (this.size.height - this.floor);
  }

  draw(panels: Panels, paint: Finish): void {
    const { stations, coachwork } = this;
    const sections = stations.map((station) => this.halfSection(clamp(station, 0, 1)));
    const finishOf = (row: number, band: number): Finish => {
      const station = (stations[row] + stations[row + 1]) / 2;
      if (band < BAND.sill) return FINISH.underside;
      if (band === BAND.sill || (band > BAND.bed && coachwork.bed && within(coachwork.bed, station)))
        return FINISH.trim;
      return band === BAND.stripe && coachwork.stripes && within([0, 1], station) ? FINISH.stripe : paint;
    };
    panels.pair(
      (side) =>
        sections.map(({ points, waist }, row) =>
          points.map(([across, z]) => this.shaped(stations[row], side * across, z, waist)),
        ),
      finishOf,
    );
    for (const arch of this.arches) this.drawFlare(panels, arch, coachwork.rugged ? FINISH.trim : paint);
  }

  /** A patch on both sides, over a range of stations. It tapers if it ends with another range of rises. */
  decal(panels: Panels, finish: Finish, range: Range, rises: Range, layer = 1, endRises = rises): void {
    const levels = cut(
      rises,
      FLANK.map(([rise]) => rise),
    );
    const gridOn = (side: number): Triple[][] =>
      cut(range, this.stations).map((station) => {
        const [low, high] = [0, 1].map((end) =>
          MathUtils.mapLinear(station, ...range, rises[end], endRises[end]),
        );
        return levels.map((level) =>
          this.onSide(station, side, MathUtils.mapLinear(level, ...rises, low, high)),
        );
      });
    panels.pair(gridOn, finish, 0.0014 * layer * this.size.length);
  }

  /** The lip round a wheel arch, which reaches out over the tire. */
  private drawFlare(
    panels: Panels,
    { place, radius, outside }: Shell["arches"][number],
    finish: Finish,
  ): void {
    const { size, floor } = this;
    if (size.outline || floor > radius * ARCH_RADIUS) return;
    const edge = clamp(outside, 1, 1.15) + 0.02;
    // As [wheel radii beyond the arch, share of the half width].
    const section = [
      [-0.02, 0.9],
      [-0.02, edge],
      [0.07, edge],
      [0.15, edge - 0.02],
      [0.23, 0.93],
    ];
    // It ends near the hub's height, and leaves the tire in view from behind.
    const start = Math.asin((Math.max(floor / radius, 0.9) - 1) / ARCH_RADIUS);
    panels.pair(
      (side) =>
        steps(12, Math.PI - start, start).map((angle) =>
          section.map(([beyond, across]) => {
            const reach = radius * (ARCH_RADIUS + beyond);
            const z = clamp(radius + reach * Math.sin(angle), floor, 0.85 * size.height);
            return this.at(clamp(place + (reach * Math.cos(angle)) / size.length, 0, 1), side * across, z);
          }),
        ),
      (_, band) => (band === 0 ? FINISH.underside : finish),
    );
  }

  /** As `at`, with the ends bowed and raked. A body with an outline keeps to it. */
  private shaped(station: number, across: number, z: number, waist: number): Triple {
    const place = clamp(station, 0, 1);
    const narrowed = across * (1 - Math.abs(station - place));
    const [x, y] = this.at(place, narrowed, z);
    const nearness = Math.max(1 - Math.min(place, 1 - place) / END_LENGTH, 0);
    const bow = this.size.outline ? 0 : BOW * narrowed ** 2;
    const rise = Math.min((z - this.floor) / (waist - this.floor), 1);
    const setBack = Math.sign(0.5 - place) * (bow + along(RAKE, rise)) * this.size.length;
    const upsweep = place < 0.5 ? UPSWEEP * (1 - rise) * (waist - this.floor) : 0;
    return [x + nearness * setBack, y, z + nearness * upsweep];
  }

  private placeOf(x: number): number {
    return (x - this.size.center[0]) / this.size.length + 0.5;
  }

  private profileAt(place: number): number {
    // The profiles are drawn for a floor at an eighth of the height.
    return MathUtils.mapLinear(along(this.coachwork.waist, place), 0.125, 1, this.floor, this.size.height);
  }

  /** Every station at which the shape or its colour changes. */
  private findStations(): number[] {
    const { size, coachwork } = this;
    const places = [
      ...this.arches.flatMap(({ place, radius }) =>
        ARCH_STEPS.map((step) => place + (step * ARCH_RADIUS * radius) / size.length),
      ),
      ...this.plan.map(([x]) => this.placeOf(x)),
      ...coachwork.waist.map(([place]) => place),
      ...(coachwork.bed?.flatMap((place) => [place - 0.002, place + 0.002]) ?? []),
      0.5,
    ].map((place) => Math.round(clamp(place, 0, 1) * 1e5) / 1e5);
    return [...new Set(places), ...END_STEPS.flatMap((step) => [-step, 1 + step])].sort((a, b) => a - b);
  }

  private archAt(place: number): number {
    const tops = this.arches.map(({ place: middle, radius }) => {
      const offset = (Math.abs(place - middle) * this.size.length) / (ARCH_RADIUS * radius);
      return offset > 1.001 ? 0 : radius * (1 + ARCH_RADIUS * Math.sqrt(Math.max(1 - offset * offset, 0)));
    });
    return clamp(Math.max(0, ...tops), this.floor, 0.8 * this.size.height);
  }

  /** Its points are [share of the half width, height]. */
  private halfSection(place: number): { points: Point[]; waist: number } {
    const { size, coachwork, floor } = this;
    const [arch, waist] = [this.archAt(place), this.waistAt(place)];
    const wheelInside =
      Math.min(1, ...this.arches.map(({ outside }) => outside)) - (3 * size.wheelWidth) / size.width;
    const well = clamp(wheelInside, 0.2, 0.75);
    const side = FLANK.map(([level]): Point => {
      const z = Math.max(lerp(floor, waist, level), arch);
      return [along(FLANK, (z - floor) / (waist - floor)), z];
    });
    const bed =
      coachwork.bed &&
      within(coachwork.bed, place) &&
      Math.max(lerp(floor, waist, 0.55), 2.2 * size.wheelRadius);
    const crown = this.crownAt(place);
    const deck = DECK.map(([across, rise], index): Point => {
      // Over the wheels it stays as high as the waist, even where the bonnet lies lower.
      const z = lerp(waist, across > well ? Math.max(crown, waist + 0.02 * size.height) : crown, rise);
      return [across, bed && index > 0 ? Math.min(bed, z) : z];
    });
    return { points: [[0, floor], [well, floor], [well, arch], ...side, ...deck], waist };
  }
}
