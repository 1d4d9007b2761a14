// Lengths are metres at life size. Markers stand well apart, so that no row of them looks like a wall.
import { DEGREE } from "../../../../core/constants.ts";
import type { Triple } from "../../../../schema/param.ts";
import { blend, gapBetween } from "../../../../tracks/polyline.ts";
import { across, edgeOffset, type Section, SIDES } from "../../../../tracks/road-section.ts";
import { boundsOf } from "../camera/courseMap.ts";
import { type PropKind, REACH, type Site } from "./Site.ts";
import { stationsAlong } from "./stations.ts";

/** Two legs, and a beam between them over a timing line. */
export interface Gantry {
  /** The left leg's, and the right's. */
  feet: Triple[];
  /** The z of the beam's underside. */
  clearance: number;
  scale: number;
}

const SPACING = 11;
const MOST_STATIONS = 3000;
/** From the road's edge. */
const SETBACK = { post: 1.8, board: 3.2, flag: 4, gantry: 2 };
/** A marker needs ground within this of the road's level, which a bridge lacks. */
const MOST_DROP = 1.5;
/** A bend that turns this much from one station to the next is a corner. */
const CORNER = 9 * DEGREE;
/** In stations: the straight that a corner needs before it to have a countdown, and the flags each way from the start. */
const APPROACH = 7;
const FLAGS = 5;
const HEADROOM = 7.5;
const BOUNDARY = { setback: 10, spacing: 14, mostASide: 100 };

function footBeside(
  site: Site,
  section: Section,
  side: number,
  setback: number,
  reach: number,
): Triple | undefined {
  const { scale } = site;
  const [x, y] = across(section, edgeOffset(section, side) + side * setback * scale);
  const foot = site.footAt(x, y, (reach + 0.5) * scale);
  const [, , level] = across(section, edgeOffset(section, side));
  return foot && Math.abs(foot[2] - level) < MOST_DROP * scale ? foot : undefined;
}

/** Posts along both edges, flags by the start, and boards before and round the outside of each corner. */
export function placeMarkers(site: Site): void {
  const { road, scale, track } = site;
  if (!road) return;
  const stations = stationsAlong(road.sections, SPACING * scale, MOST_STATIONS);
  // For each station, the side to which the road turns sharply there, or 0.
  const corners = stations.map(({ heading }, at) => {
    const turn = ((stations[at + 1]?.heading ?? heading) - (stations[at - 1]?.heading ?? heading)) / 2;
    return Math.abs(turn) > CORNER ? Math.sign(turn) : 0;
  });
  const endsStraight = (at: number): boolean =>
    at >= APPROACH && Boolean(corners[at]) && !corners.slice(at - APPROACH, at).some(Boolean);
  const lap = track.road?.closed === false ? Infinity : (road.sections.at(-1)?.distance ?? 0);
  stations.forEach((section, at) => {
    const bars = [1, 2, 3].find((count) => endsStraight(at + 2 * count));
    const fromLine = Math.min(
      lap - section.distance,
      ...road.lines.map(({ distance }) => Math.abs(distance - section.distance)),
    );
    for (const side of SIDES) {
      const put = (kind: PropKind, setback: number, variant: number): void => {
        const foot = footBeside(site, section, side, setback, REACH[kind]);
        if (foot) site.props.push({ kind, foot, heading: section.heading, scale, variant });
      };
      if (fromLine < 0.4 * SPACING * scale) continue;
      if (corners[at] === -side) put("chevron", SETBACK.board, corners[at]);
      else if (bars && corners[at + 2 * bars] === -side) put("countdown", SETBACK.board, bars);
      else if (fromLine < FLAGS * SPACING * scale) put("flag", SETBACK.flag, at);
      else if (!track.road?.walls) put("post", SETBACK.post, at);
    }
  });
}

/** Flags round a course that has no road, well outside all that it holds. */
export function placeBoundary(site: Site): void {
  const { track, scale } = site;
  const { min, max } = boundsOf(track).expandByScalar(BOUNDARY.setback * scale);
  const corners = [
    [min.x, min.y],
    [max.x, min.y],
    [max.x, max.y],
    [min.x, max.y],
  ];
  corners.forEach((from, side) => {
    const to = corners[(side + 1) % corners.length];
    const count = Math.min(Math.ceil(gapBetween(from, to) / (BOUNDARY.spacing * scale)), BOUNDARY.mostASide);
    for (let at = 0; at < count; at++) {
      const [x, y] = blend(from, to, at / count);
      const foot = site.footAt(x, y, REACH.flag * scale);
      if (foot)
        site.props.push({ kind: "flag", foot, heading: (side * Math.PI) / 2 + 0.6, scale, variant: at });
    }
  });
}

/** One over each timing line that has ground on both sides, and no other road above it. */
export function placeGantries(site: Site): Gantry[] {
  const { road, scale, world } = site;
  return (road?.lines ?? []).flatMap((line) => {
    const feet = SIDES.map((side) => footBeside(site, line, side, SETBACK.gantry, 0.5)).filter(
      (foot) => foot !== undefined,
    );
    const top = Math.max(...SIDES.map((side) => across(line, edgeOffset(line, side))[2]));
    const isOpen = world.heightAt(line.x, line.y) < top + scale;
    return feet.length === 2 && isOpen ? [{ feet, clearance: top + HEADROOM * scale, scale }] : [];
  });
}
