import type { FileKind } from "./limits.ts";

/** How much of a file's start tells its format. */
export const HEAD_BYTES = 4096;
/** How far into a text its CSV header or its first TOML key may stand. */
export const HEADER_CHARACTERS = 64 * 1024;

export const GEOJSON =
  /^\s*(\[\s*)?\{.*(?<!\\)"(type"\s*:\s*"(Feature(Collection)?|(Multi)?(LineString|Polygon))"|coordinates"\s*:\s*\[)/is;
export const XML_MAP = /^\s*<([?!].*<)?(\w+:)?(gpx|kml)\b/is;

/** Whether a text is GeoJSON, GPX or KML, or is named so and has not been made a track file. */
export const isMap = (text: string, file = ""): boolean =>
  (/\.(geojson|gpx|kml)$/i.test(file) && !text.startsWith("format = ")) ||
  [GEOJSON, XML_MAP].some((pattern) => pattern.test(text.slice(0, HEAD_BYTES)));

const extensionOf = (name: string): string => name.match(/\.(\w+)$/)?.[1].toLowerCase() ?? "";

export const isLevelName = (name: string): boolean => ["glb", "gltf"].includes(extensionOf(name));

/** A texture, or the data of a .gltf file. */
export const isModelPartName = (name: string): boolean =>
  ["png", "jpg", "jpeg", "webp", "avif", "ktx2", "bin"].includes(extensionOf(name));

/** Whether a text is TOML and not CSV. A road that was opened from CSV and then edited is TOML. */
export function isToml(name: string, text: string): boolean {
  const head = text.slice(0, HEADER_CHARACTERS);
  const extension = extensionOf(name);
  if (extension === "toml" || /^format = /.test(head)) return true;
  if (extension === "csv" || extension === "tsv") return false;
  return /^[ \t\uFEFF]*(\[|(?!sep=)[\w.]+[ \t]*=)/m.test(head) || !/^[^#\r\n]*[,;\t]/m.test(head);
}

const CAR_MARK = /^[ \t\uFEFF]*(["']?model["']?[ \t]*=|\[[ \t]*carparams|carparams[ \t]*[.=])/m;
const TRACK_MARK =
  /^[ \t\uFEFF]*(\[+[ \t]*(start|road|box|sphere|cylinder|patch|waypoint|cone|mesh)\b|(surface|slope|start|road|waypoint|ground|mesh)[ \t]*[.=])/m;
/** A time column, or an input for a drive whose time has another name. */
const DRIVE_COLUMN = /(^|[,;\t|])[ "#\uFEFF]{0,9}(t|throttle|steer\w*)[ "]{0,9}([,;\t|([]|$)/im;
/** A logger's own names, which a road may also have beside its x and y. */
const LOGGER_COLUMN =
  /(^|[,;\t|])[ "#\uFEFF]{0,9}((elapsed|session)[ _]?time|time|throttle)[^\r\n]{0,40}?[,;\t|]/im;
const X_COLUMN = /(^|[,;\t|])[ "#\uFEFF]{0,9}x([ _-]m)?[ "]{0,9}([,;\t|([]|$)/im;

/** How their exports begin. */
const LOGGER_MARK = /^.{0,60}(using RaceChrono|RaceRender Data|(MoTeC|AiM) CSV File)/im;

const isDrive = (head: string): boolean =>
  LOGGER_MARK.test(head) || DRIVE_COLUMN.test(head) || (LOGGER_COLUMN.test(head) && !X_COLUMN.test(head));

const TRACK_EXTENSIONS = ["toml", "geojson", "json", "gpx", "kml", "xml"];

/** The most that a file of this name can be, for checking its size before reading it. */
export function largestKind(name: string): FileKind {
  const extension = extensionOf(name);
  if (extension === "tscn") return "scene";
  return extension === "tir" ? "tire" : TRACK_EXTENSIONS.includes(extension) ? "track" : "telemetry";
}

/** What a file holds, judged without parsing it so that a broken file gets its own reader's error. */
export function identifyFile(name: string, text: string): FileKind {
  if (extensionOf(name) === "tir") return "tire";
  if (extensionOf(name) === "tscn") return "scene";
  if (isMap(text, name)) return "track";
  if (!isToml(name, text)) return isDrive(text.slice(0, HEADER_CHARACTERS)) ? "telemetry" : "track";
  return TRACK_MARK.test(text) && !CAR_MARK.test(text) ? "track" : "car";
}
