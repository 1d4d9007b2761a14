// Track files in TOML. The workbench opens with these alone, and loads the reader of CSV when it meets one.
import { OPEN_GROUND, type TrackSpec } from "../../tracks/track.ts";
import { FileError, type ReadOptions, type SourceLocation, startOf } from "../diagnostic.ts";
import { MAX_TRACK_POINTS } from "../limits.ts";
import { TomlDocument } from "../toml/document.ts";
import type { Path } from "../toml/outline.ts";
import { isTable } from "../toml/syntax.ts";
import { checkListedTriangles, completeMeshes, type LevelLookup, warnOfBuriedMeshes } from "./meshes.ts";
import { checkedRoad, startOn, TOO_MANY_POINTS } from "./road.ts";
import { type StatedTrack, trackFields } from "./schema.ts";
import { groundedStart } from "./start.ts";

const OPENS_A_TABLE = /\{|\[\[?[ \t]?[a-z"']|\.[a-z]/gi;

/** Parsing takes memory for each table, so a text with far too many is refused unparsed. */
function checkTableCount(text: string, file: string): void {
  let tables = 0;
  for (const _ of text.matchAll(OPENS_A_TABLE)) {
    if (++tables > 2 * MAX_TRACK_POINTS) throw new FileError(startOf(file), TOO_MANY_POINTS);
  }
}

/** A road's and a patch's points count, and so does each shape, waypoint and cone. */
function checkPointCount(document: TomlDocument): void {
  let total = 0;
  const count = (list: unknown, path: Path): void => {
    total += Array.isArray(list) ? list.length : 0;
    if (total > MAX_TRACK_POINTS) document.fail(path, TOO_MANY_POINTS);
  };
  const { root } = document;
  if (isTable(root.road)) count(root.road.points, ["road", "points"]);
  for (const name of ["box", "sphere", "cylinder", "waypoint", "cone"]) count(root[name], [name]);
  if (!Array.isArray(root.patch)) return;
  for (const [index, patch] of root.patch.entries()) count(patch.polygon, ["patch", index, "polygon"]);
}

function readStated(document: TomlDocument): StatedTrack {
  if ("model" in document.root || "carparams" in document.root) {
    document.fail(["model"], "this is a car file, but a track is needed here");
  }
  checkPointCount(document);
  checkListedTriangles(document);
  const track = trackFields(document.root, [], document);
  if (track.road) track.road = checkedRoad(track.road, document);
  return track;
}

function withoutMeshes({ mesh: _, ...track }: StatedTrack): TrackSpec {
  const usualStart = track.start?.position ? OPEN_GROUND.start : startOn(track.road);
  return { ...track, start: { ...usualStart, ...track.start } };
}

/** A track's text, checked as far as that can be without the levels that it names. */
export interface TrackDraft {
  /** All but the meshes. */
  readonly outline: TrackSpec;
  /** Each level's `file` as it is written, once, and where that stands. */
  readonly levels: readonly { readonly file: string; locate(): SourceLocation }[];
  /** The whole track. Throws a `FileError`. */
  complete(levelOf: LevelLookup): TrackSpec;
}

/** Throws a `FileError`. */
export function draftTomlTrack(
  text: string,
  { file = "track.toml", onWarning }: ReadOptions = {},
): TrackDraft {
  checkTableCount(text, file);
  const document = new TomlDocument(text, file);
  const stated = readStated(document);
  const outline = withoutMeshes(stated);
  const files = (stated.mesh ?? []).map((mesh) => ("file" in mesh ? mesh.file : undefined));
  return {
    outline,
    levels: [...new Set(files)]
      .filter((name) => name !== undefined)
      .map((name) => ({
        file: name,
        locate: () => document.locationOf(["mesh", files.indexOf(name), "file"]),
      })),
    complete(levelOf) {
      const track = stated.mesh
        ? { ...outline, mesh: completeMeshes(stated.mesh, levelOf, document) }
        : outline;
      warnOfBuriedMeshes(track, document);
      const start = groundedStart(track, stated.start, document);
      for (const warning of document.warnings) onWarning?.(warning);
      return { ...track, start };
    },
  };
}
