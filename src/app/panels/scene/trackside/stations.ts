import { MathUtils } from "three";
import { intervalAt } from "../../../../tracks/polyline.ts";
import type { Section } from "../../../../tracks/road-section.ts";

const BLENDED = ["x", "y", "z", "distance", "heading", "right", "left", "tilt", "grade"] as const;

/** A road's sections at these distances along it, each blended from the two about it. */
export function sectionsAt(sections: readonly Section[], distances: readonly number[]): Section[] {
  const known = sections.map(({ distance }) => distance);
  return distances.map((distance) => {
    const [index, share] = intervalAt(known, distance);
    const section = { ...sections[index] };
    for (const key of BLENDED) section[key] = MathUtils.lerp(section[key], sections[index + 1][key], share);
    return section;
  });
}

/** Sections at even steps along a road: `spacing` apart, or further if there would be more than `most`. */
export function stationsAlong(sections: readonly Section[], spacing: number, most: number): Section[] {
  const start = sections[0].distance;
  const length = sections[sections.length - 1].distance - start;
  const count = Math.min(Math.floor(length / spacing), most);
  return sectionsAt(
    sections,
    Array.from({ length: count }, (_, station) => start + (station * length) / count),
  );
}
