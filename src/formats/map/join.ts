// A map such as OpenStreetMap has a circuit in many pieces, with a pit lane and short cuts among them.

import { gapBetween } from "../../tracks/polyline.ts";
import { type Fix, toMetres } from "../track/geographic.ts";
import { turnOf } from "../track/survey/station.ts";
import type { MapLine } from "./line.ts";

/** Where more pieces than this meet, they are laps from one line and no junction. */
const MOST_AT_A_JUNCTION = 16;

const PIT_LANE = /\bpits?\b(?! straight)|pit.?lane|boxengasse|corsia (dei )?box|voie des stands/i;

export interface Chain {
  readonly pieces: readonly MapLine[];
  readonly fixes: readonly Fix[];
  readonly length: number;
}

/** One end of a piece, with the piece's fixes from that end on. */
interface End {
  readonly piece: MapLine;
  readonly fixes: readonly Fix[];
  far?: End;
  joined?: End;
}

const keyOf = ({ longitude, latitude }: Fix): string => `${longitude.toFixed(6)},${latitude.toFixed(6)}`;
const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function lengthOf(fixes: readonly Fix[]): number {
  const places = toMetres(fixes);
  return sumOf(places.slice(1).map((place, index) => gapBetween(places[index], place)));
}

/** The turn from one piece into another, in radians. A pit lane comes last, even where it is the way straight on. */
function costOf(one: End, other: End): number {
  const [before, at, after] = toMetres([one.fixes[1], one.fixes[0], other.fixes[1]]);
  const isPitLane = [one, other].some(({ piece }) => PIT_LANE.test(piece.name ?? ""));
  return Math.abs(turnOf(before, at, after)) + (isPitLane ? Math.PI : 0);
}

/** Pairs the ends that meet at a junction, straightest first. */
function joinEnds(ends: readonly End[]): void {
  const pairs = ends.flatMap((one, index) =>
    ends.slice(index + 1).map((other) => ({ one, other, cost: costOf(one, other) })),
  );
  for (const { one, other } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (!one.joined && !other.joined) [one.joined, other.joined] = [other, one];
  }
}

/** The end at which each piece is entered, along the whole chain that this piece is in. */
function chainThrough(start: End): End[] {
  let first = start;
  for (let end = start.joined?.far; end; end = end.joined?.far) {
    first = end;
    if (end === start) break;
  }
  const entries = [first];
  for (let end = first.far?.joined; end && end !== first; end = end.far?.joined) entries.push(end);
  return entries;
}

/** The pieces joined end to end, as straight on as each junction allows. The longest comes first. */
export function chainsOf(lines: readonly MapLine[]): Chain[] {
  const junctions = new Map<string, End[]>();
  const starts = lines.map((piece) => {
    const start: End = { piece, fixes: piece.fixes };
    start.far = { piece, fixes: piece.fixes.toReversed(), far: start };
    const keys = [start, start.far].map((end) => ({ end, key: keyOf(end.fixes[0]) }));
    // A piece that closes on itself is whole.
    for (const { end, key } of keys[0].key === keys[1].key ? [] : keys) {
      const ends = junctions.get(key) ?? [];
      if (ends.length < MOST_AT_A_JUNCTION) junctions.set(key, [...ends, end]);
    }
    return start;
  });
  for (const ends of junctions.values()) joinEnds(ends);
  const used = new Set<MapLine>();
  const chains = starts.flatMap((start): Chain[] => {
    if (used.has(start.piece)) return [];
    const entries = chainThrough(start);
    for (const { piece } of entries) used.add(piece);
    const fixes = entries.flatMap((entry, index) => entry.fixes.slice(index === 0 ? 0 : 1));
    return [{ pieces: entries.map(({ piece }) => piece), fixes, length: lengthOf(fixes) }];
  });
  return chains.sort((a, b) => b.length - a.length);
}
