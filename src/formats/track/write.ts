import type { RoadSpec, TrackSpec, WaypointSpec } from "../../sim/world/track.ts";
import { isToml } from "../identify.ts";
import {
  appendBlock,
  endOf,
  lineEnd,
  lineStart,
  newlineOf,
  removeValue,
  setValue,
  splice,
} from "../toml/edit.ts";
import { literalOf, type PlainValue, writeLiteral } from "../toml/literal.ts";
import { type Section, sectionsOf } from "../toml/outline.ts";
import { parseTrack } from "./read.ts";

const pairLines = (table: object): string[] =>
  Object.entries<PlainValue | undefined>({ ...table }).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key} = ${writeLiteral(literalOf(value))}`],
  );

const stated = (waypoint: WaypointSpec): Record<keyof WaypointSpec, PlainValue | undefined> => ({
  position: waypoint.position,
  radius: waypoint.radius,
  drift: waypoint.drift || undefined,
  speed: waypoint.speed,
});

const waypointLines = (waypoint: WaypointSpec): string[] => ["[[waypoint]]", ...pairLines(stated(waypoint))];

const roadLines = ({ points, ...rest }: RoadSpec): string[] => [
  "[road]",
  ...pairLines(rest),
  "points = [ # x, y, width to the right, width to the left",
  ...points.map((point) => `  ${writeLiteral(literalOf(point))},`),
  "]",
];

/** A track file that reads back as the same track. */
export function trackToToml(track: TrackSpec): string {
  const { format, name, surface, slope } = track;
  const lists = ["box", "sphere", "cylinder", "patch", "cone"] as const;
  const blocks = [
    [`format = ${format}`, ...pairLines({ name, surface, slope })],
    ["[start]", ...pairLines(track.start)],
    ...lists.flatMap((list) => track[list].map((item) => [`[[${list}]]`, ...pairLines(item)])),
    ...track.waypoint.map(waypointLines),
    ...(track.road ? [roadLines(track.road)] : []),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

const waypointSections = (text: string): Section[] =>
  sectionsOf(text).filter(({ path }) => path.length === 2 && path[0] === "waypoint");

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function changeWaypoint(text: string, index: number, old: WaypointSpec, next: WaypointSpec): string {
  const before = Object.values(stated(old));
  return Object.entries(stated(next)).reduce((edited, [key, value], field) => {
    if (same(value, before[field])) return edited;
    const path = ["waypoint", index, key];
    return value === undefined ? removeValue(edited, path) : setValue(edited, path, literalOf(value));
  }, text);
}

function removeWaypoint(text: string, index: number): string {
  const section = waypointSections(text)[index];
  const end = lineEnd(text, endOf(section));
  const gap = text.slice(end).match(/^(\r\n?|\n){0,2}/)?.[0].length ?? 0;
  return splice(text, lineStart(text, section.start), end + gap);
}

function insertWaypoints(text: string, index: number, waypoints: readonly WaypointSpec[]): string {
  const lines = waypoints.flatMap((waypoint) => ["", ...waypointLines(waypoint)]).slice(1);
  if (lines.length === 0) return text;
  const sections = waypointSections(text);
  if (sections.length === 0) return appendBlock(text, lines);
  const at = index === 0 ? lineStart(text, sections[0].start) : lineEnd(text, endOf(sections[index - 1]));
  return splice(text, at, at, (index === 0 ? [...lines, "", ""] : ["", "", ...lines]).join(newlineOf(text)));
}

/** A track's text with these waypoints, changed only where they differ. A CSV road becomes TOML. */
export function setWaypoints(source: string, waypoints: readonly WaypointSpec[], file?: string): string {
  const track = parseTrack(source, { file });
  if (!isToml(file ?? "", source)) return trackToToml({ ...track, waypoint: waypoints });
  // A list written on one line, `waypoint = [{ … }]`, is replaced by tables.
  let text = removeValue(source, ["waypoint"]);
  const old = text === source ? track.waypoint : [];
  const shared = Math.min(old.length, waypoints.length);
  const matchesFromEnd = (back: number): boolean =>
    same(stated(old[old.length - back]), stated(waypoints[waypoints.length - back]));
  let paired = shared;
  while (paired > 0 && matchesFromEnd(shared - paired + 1)) paired--;
  for (let index = 0; index < paired; index++)
    text = changeWaypoint(text, index, old[index], waypoints[index]);
  for (let extra = old.length - shared; extra > 0; extra--) text = removeWaypoint(text, paired);
  return insertWaypoints(text, paired, waypoints.slice(paired, paired + waypoints.length - shared));
}
