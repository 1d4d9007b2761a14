import type { RoadSpec, TrackSpec, WaypointSpec } from "../../tracks/track.ts";
import { type PlainValue, writeValue } from "../toml/literal.ts";
import { meshLines } from "./write-mesh.ts";

export const pairLines = (table: object): string[] =>
  Object.entries<PlainValue | undefined>({ ...table }).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key} = ${writeValue(value)}`],
  );

/** A waypoint's keys as its file has them. One that is undefined is left out. */
export const waypointTable = (
  waypoint: WaypointSpec,
): Record<keyof WaypointSpec, PlainValue | undefined> => ({
  position: waypoint.position,
  radius: waypoint.radius,
  drift: waypoint.drift || undefined,
  speed: waypoint.speed,
});

const waypointLines = (waypoint: WaypointSpec): string[] => [
  "[[waypoint]]",
  ...pairLines(waypointTable(waypoint)),
];

const NUMBERS_A_LINE = 10;

function numberLines(key: string, values: readonly number[] | undefined): string[] {
  if (!values) return [];
  const lines = Array.from({ length: Math.ceil(values.length / NUMBERS_A_LINE) }, (_, line) =>
    values.slice(line * NUMBERS_A_LINE, (line + 1) * NUMBERS_A_LINE).map(writeValue),
  );
  return [`${key} = [`, ...lines.map((line) => `  ${line.join(", ")},`), "]"];
}

const roadLines = ({ points, heights, banks, ...rest }: RoadSpec): string[] => [
  "[road]",
  ...pairLines(rest),
  "points = [ # x, y, width to the right, width to the left",
  ...points.map((point) => `  ${writeValue(point)},`),
  "]",
  ...numberLines("heights", heights),
  ...numberLines("banks", banks),
];

/** A track file that reads back as the same track. */
export function trackToToml(track: TrackSpec): string {
  const { format, name, surface, slope, ground } = track;
  const lists = ["box", "sphere", "cylinder", "patch", "cone"] as const;
  const blocks = [
    [`format = ${format}`, ...pairLines({ name, surface, slope, ground })],
    ["[start]", ...pairLines(track.start)],
    ...lists.flatMap((list) => track[list].map((item) => [`[[${list}]]`, ...pairLines(item)])),
    ...track.waypoint.map(waypointLines),
    ...(track.road ? [roadLines(track.road)] : []),
    ...(track.mesh ?? []).map(meshLines),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A track file that opens with these comments. */
export function withComments(track: TrackSpec, lines: readonly string[]): string {
  const comments = lines.map((line) => `${line.replace(/\p{Cc}/gu, " ")}\n`);
  // The format stays first, since it marks the text as TOML under a name that ends in .csv.
  return trackToToml(track).replace("\n", () => `\n${comments.join("")}`);
}

/** A road from CSV as TOML, with the file's comments, which may hold its source and licence. */
export const centreLineToToml = (track: TrackSpec, csv: string): string =>
  withComments(track, csv.match(/^#.*/gm) ?? []);
