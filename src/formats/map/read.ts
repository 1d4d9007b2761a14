// A circuit from a map, as a track file. It is stored as that, so it stays the same road in every later release.

import { excerpt, FileError, fileWarner, type ReadOptions, startOf, type Warn } from "../diagnostic.ts";
import { baseName, stemOf } from "../file-name.ts";
import { checkText, MAX_MAP_POINTS } from "../limits.ts";
import { roadFromFixes } from "../track/geographic.ts";
import { DEFAULT_HALF_WIDTH, roadProblem, roadTrack } from "../track/road.ts";
import { withComments } from "../track/write.ts";
import { readGeoJson } from "./geojson.ts";
import { chainsOf } from "./join.ts";
import type { MapContents, MapLine } from "./line.ts";
import { readXmlMap } from "./xml.ts";

const WIDEST = 100;

function contentsOf(text: string, file: string): MapContents {
  try {
    return (/^\s*</.test(text) ? readXmlMap : readGeoJson)(text, file);
  } catch (error) {
    // Both parsers recurse, so deep nesting overflows the stack.
    throw error instanceof RangeError ? new FileError(startOf(file), "the map is nested too deeply") : error;
  }
}

function linesOf({ lines, places }: MapContents, file: string, warn: Warn): readonly MapLine[] {
  const count = lines.reduce((sum, { fixes }) => sum + fixes.length, places.length);
  if (count > MAX_MAP_POINTS) {
    const [found, limit] = [count, MAX_MAP_POINTS].map((each) => each.toLocaleString("en"));
    throw new FileError(startOf(file), `the map has ${found} points, and the limit is ${limit}`);
  }
  const drawn = lines.filter(({ fixes }) => fixes.length > 1);
  if (drawn.length > 0) return drawn;
  if (places.length < 3)
    throw new FileError(
      startOf(file),
      "the map has no line to make a road of: no path, track, route or outline",
    );
  warn(`the map has no line, so the road goes through its ${places.length} places, in their order`);
  return [{ fixes: places }];
}

/** GeoJSON, GPX or KML as the text of a track file. Throws a `FileError`. */
export function mapToTrackText(text: string, { file = "map", onWarning }: ReadOptions = {}): string {
  checkText(text, file, "track");
  const warn = fileWarner(file, onWarning);
  const contents = contentsOf(text, file);
  const lines = linesOf(contents, file, warn);
  const [{ pieces, fixes, length }] = chainsOf(lines);
  const named = pieces.find(({ name }) => name)?.name;
  if (pieces.length < lines.length) {
    const longest = `${named ? `${excerpt(named)}, ` : ""}${Math.round(length).toLocaleString("en")} m`;
    warn(
      `the road is the map's longest line (${longest}), and ${lines.length - pieces.length} of its ` +
        `${lines.length} lines are left out; for another, save that one alone`,
    );
  }
  const stated = pieces.find(({ width = 0 }) => width > 0 && width <= WIDEST)?.width;
  const road = roadFromFixes(fixes, warn, stated && stated / 2);
  const problem = roadProblem(road);
  if (problem) throw new FileError(startOf(file), problem);
  if (!stated)
    warn(`the map gives no width, so the road has the default of ${DEFAULT_HALF_WIDTH} m to each side`);
  const [{ latitude, longitude }] = fixes;
  return withComments(roadTrack(road, named ?? contents.name ?? stemOf(baseName(file))), [
    `# x is east and y is north, in metres from latitude ${latitude}, longitude ${longitude}.`,
    ...(contents.credit ? [`# ${contents.credit}`] : []),
  ]);
}
