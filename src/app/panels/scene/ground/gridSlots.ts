import type { Triple } from "../../../../schema/param.ts";
import { across, type Section } from "../../../../tracks/road-section.ts";
import type { RoadShape } from "../../../../tracks/road-shape.ts";
import { sectionsAt } from "../trackside/stations.ts";

const SLOTS = 6;
/** In road widths. */
const SLOT = { spacing: 0.5, width: 0.2, depth: 0.1, line: 0.012 };

/** The painted brackets of a starting grid, on alternate sides of a loop before its line. */
export function gridSlots({ sections, width }: RoadShape): Triple[][] {
  const lap = sections.at(-1)?.distance ?? 0;
  if (lap < 4 * SLOTS * SLOT.spacing * width) return [];
  return Array.from({ length: SLOTS }, (_, slot) => {
    const front = lap - (slot + 1) * SLOT.spacing * width;
    const [head, neck, tail] = sectionsAt(
      sections,
      [0, SLOT.line, SLOT.depth].map((back) => front - back * width),
    );
    const middle = slot % 2 ? -head.right / 2 : head.left / 2;
    const [half, line] = [SLOT.width / 2, SLOT.line].map((share) => share * (head.left + head.right));
    const bar = (end: Section, from: number, to: number): Triple[] => [
      across(end, middle + from),
      across(head, middle + from),
      across(head, middle + to),
      across(end, middle + to),
    ];
    return [bar(neck, -half, half), bar(tail, -half, line - half), bar(tail, half - line, half)];
  }).flat();
}
