import { square } from "../core/math/functions.ts";
import type { Triple } from "../schema/param.ts";
import type { Crossings } from "./road-crossings.ts";
import { LAND_GRADE, type Land } from "./road-land.ts";
import { across, edgeOffset, roomBeside, type Section } from "./road-section.ts";

/** In road widths: the verge beside each edge, and how far into the land an embankment's foot goes. */
export const VERGE = 0.25;
const FOOT_DEPTH = 0.002;
/** Embankments are found in steps of this many road widths, and are so many steps wide at most. */
const EMBANKMENT_STEP = 0.25;
const EMBANKMENT_STEPS = 12;
/** One is as gentle as the land while it is low, and its grade grows by this times the square of its steps. */
const STEEPENING = 0.008;
/** How fast it may widen along the road, so that it ends in a cone at a bridge. */
const FLARE = 1;

/** The point so far beyond an edge, on a verge that has half the road's bank and is then level. */
export function beside(section: Section, sign: number, out: number, width: number): Triple {
  const [x, y, z] = across(section, edgeOffset(section, sign) + sign * out);
  return [x, y, z - sign * section.tilt * (out - Math.min(out, VERGE * width) / 2)];
}

/** The ground that joins a road's edges to the land. None of it covers any road, so a bridge has none. */
export class Verges {
  private readonly sections: readonly Section[];
  private readonly width: number;
  private readonly crossings: Crossings;
  private readonly land: Land;

  constructor(sections: readonly Section[], width: number, crossings: Crossings, land: Land) {
    this.sections = sections;
    this.width = width;
    this.crossings = crossings;
    this.land = land;
  }

  /** For each section, the verge's outer edge on one side and the foot of the embankment below it; or nothing. */
  along(sign: number): Triple[][] {
    const { sections } = this;
    const reaches = sections.map((_, index) => this.reachAt(index, sign));
    for (const step of [1, -1]) {
      for (let at = step > 0 ? 1 : sections.length - 2; sections[at]; at += step) {
        const run = Math.abs(sections[at].distance - sections[at - step].distance);
        reaches[at] = Math.min(reaches[at], reaches[at - step] + FLARE * run);
      }
    }
    return sections.map((section, index) => {
      const reach = reaches[index];
      const rim = beside(section, sign, Math.min(VERGE * this.width, reach / 2), this.width);
      return reach > 0 ? [rim, this.footAt(beside(section, sign, reach, this.width))] : [];
    });
  }

  /** The foot of the slope from a point of a stage's far end, if it has room. */
  pastEnd([x, y, z]: readonly number[], end: Section, inner: Section): Triple | undefined {
    const share = (2 * VERGE * this.width) / Math.abs(end.distance - inner.distance);
    const out = (part: number): Triple => [
      x + part * share * (end.x - inner.x),
      y + part * share * (end.y - inner.y),
      z,
    ];
    return [0.1, 0.5, 1].some((part) => this.crossings.covers(out(part))) ? undefined : this.footAt(out(1));
  }

  /** In the land at a point, but no higher than it. */
  private footAt([x, y, z]: Triple): Triple {
    return [x, y, Math.min(z, this.land.heightAt(x, y) - FOOT_DEPTH * this.width)];
  }

  /** How far beyond its edge a section meets the land, or must stop. */
  private reachAt(index: number, sign: number): number {
    const { width, crossings } = this;
    const section = this.sections[index];
    const room = roomBeside(this.sections, index, sign) - sign * edgeOffset(section, sign);
    let reach = Math.min(VERGE * width, room / 2);
    const rim = beside(section, sign, reach, width);
    if (
      room <= 0 ||
      crossings.covers(beside(section, sign, 0, width), crossings.headroom / 4) ||
      crossings.covers(rim)
    )
      return 0;
    for (let step = 1; step <= EMBANKMENT_STEPS && reach < room; step++) {
      const out = Math.min((VERGE + step * EMBANKMENT_STEP) * width, room);
      const [x, y, ground] = this.footAt(beside(section, sign, out, width));
      const z = rim[2] - step * EMBANKMENT_STEP * width * (LAND_GRADE + STEEPENING * square(step));
      if (crossings.covers([x, y, Math.max(z, ground)])) break;
      reach = out;
      if (z < ground) break;
    }
    return reach;
  }
}
