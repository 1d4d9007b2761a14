import { MathUtils } from "three";
import type { Section } from "../../../../tracks/road-section.ts";

const BLENDED = ["x", "y", "z", "distance", "heading", "right", "left", "tilt", "grade"] as const;

/** The section at a share of the way from one to the next. */
function sectionBetween(from: Section, to: Section, share: number): Section {
  const section = { ...from };
  for (const key of BLENDED) section[key] = MathUtils.lerp(from[key], to[key], share);
  return section;
}

/** The section so far along a road, which must be that long. */
export function sectionAt(sections: readonly Section[], distance: number): Section {
  const next = Math.max(
    sections.findIndex((section) => section.distance > distance),
    1,
  );
  const [from, to] = [sections[next - 1], sections[next]];
  return sectionBetween(from, to, MathUtils.inverseLerp(from.distance, to.distance, distance));
}

/** Sections at even steps along a road: `spacing` apart, or further if there would be more than `most`. */
export function stationsAlong(sections: readonly Section[], spacing: number, most: number): Section[] {
  const start = sections[0].distance;
  const length = sections[sections.length - 1].distance - start;
  const count = Math.min(Math.floor(length / spacing), most);
  let next = 1;
  return Array.from({ length: count }, (_, station) => {
    const distance = start + (station * length) / count;
    while (sections[next].distance <= distance) next++;
    const [from, to] = [sections[next - 1], sections[next]];
    return sectionBetween(from, to, MathUtils.inverseLerp(from.distance, to.distance, distance));
  });
}
