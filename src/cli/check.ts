import { basename } from "node:path";
import { type Command, Option } from "commander";
import { courseOf } from "../drivers/course-of.ts";
import { readCar } from "../formats/car/read.ts";
import { excerpt, FileError, fileWarner, formatDiagnostic } from "../formats/diagnostic.ts";
import { identifyFile, isLevelName, isToml, largestKind } from "../formats/identify.ts";
import { checkSize, type FileKind } from "../formats/limits.ts";
import type { Log } from "../formats/log/interpret.ts";
import { fastestOf } from "../formats/log/laps.ts";
import { canReplay, missingControls, NO_REPLAY, readLog } from "../formats/log/read.ts";
import { trackOfLog } from "../formats/log/road.ts";
import { tireCarText } from "../formats/tir/fit.ts";
import { parseTir } from "../formats/tir/read.ts";
import { triangleCount } from "../formats/track/meshes.ts";
import { clockWarnings, interpretInputs } from "../lab/tuner/match/units/inputs.ts";
import { Interpretation } from "../lab/tuner/match/units/interpret.ts";
import type { CarSpec } from "../schema/models/index.ts";
import type { TrackSpec } from "../tracks/track.ts";
import { checkCarModel } from "./car-models.ts";
import { loadText } from "./files.ts";
import { carOfScene } from "./import.ts";
import { columnOption, describeLogLap, type LogFlags } from "./log.ts";
import { onWarning, print, reportError, warnAbout } from "./output.ts";
import { warnOfSurfaces } from "./pairing.ts";
import { loadBareLevel, trackOfText } from "./tracks.ts";

/** The cars and tracks that were checked together. */
interface Seen {
  readonly cars: Map<string, CarSpec>;
  readonly tracks: TrackSpec[];
  /** What --column says of the logs among them. */
  readonly columns?: readonly string[];
}

function describeTrack(track: TrackSpec, seen: Seen): string {
  seen.tracks.push(track);
  const { road, waypoint, mesh = [] } = track;
  const triangles = mesh.reduce((sum, each) => sum + triangleCount(each), 0);
  const parts = [
    triangles && `${triangles.toLocaleString("en")} solid triangles`,
    road && `a road of ${road.points.length} points`,
    waypoint.length && `${waypoint.length} waypoints`,
    !road && !waypoint.length && "no course",
  ];
  const levels = mesh
    .filter((each) => "file" in each)
    .map(
      ({ file, geometry }) =>
        `\n  materials of ${basename(file)}: ${geometry.materials.map(excerpt).join(", ")}`,
    );
  return `a track with ${parts.filter(Boolean).join(" and ")}${levels.join("")}`;
}

/** A log's laps, and the road that --track would make of it. */
function describeCourse(log: Log, file: string): string[] {
  const { laps, fixes } = log;
  const lap = fastestOf(laps);
  const lines = laps.length > 0 ? [`whole laps: ${laps.map(describeLogLap).join(", ")}`] : [];
  if (fixes.length === 0) return lines;
  const warn = fileWarner(file, onWarning);
  try {
    const { length = 0, closed } = courseOf(trackOfLog(log, lap, file, warn)) ?? {};
    const along = lap ? `lap ${lap.number}` : "its whole path";
    return [
      ...lines,
      `its GPS gives ${closed ? "a road" : "a stage"} of ${length.toFixed(0)} m along ${along}, for --track`,
    ];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    warn(`its GPS gives no road: ${error.message}`);
    return lines;
  }
}

/** Each reads a file, and says what it holds. */
const READERS: Record<FileKind, (text: string, file: string, seen: Seen) => string | Promise<string>> = {
  car(text, file, seen) {
    const { spec, diagnostics } = readCar(text, { file, onWarning });
    seen.cars.set(file, spec);
    const notes = diagnostics.filter(({ severity }) => severity === "note").map(formatDiagnostic);
    return [`a car of the ${spec.model} model, at ${spec.step_rate} Hz`, ...notes].join("\n");
  },
  scene(text, file) {
    carOfScene(text, file);
    return "a Godot scene with a VehicleBody3D, for gripbench import";
  },
  track: async (text, file, seen) => describeTrack(await trackOfText(text, file), seen),
  telemetry(text, file, seen) {
    const log = readLog(text, { file, columns: seen.columns, onWarning });
    const recorded = log.recording;
    const { t, track, edits, resets, channels } = recorded;
    const isInputs = Object.keys(channels).length === 0;
    const warnings = isInputs
      ? interpretInputs(recorded).warnings
      : [...clockWarnings(t), ...new Interpretation(recorded).warnings()];
    warnings.push(...(canReplay(log) ? missingControls(log) : [NO_REPLAY]));
    for (const warning of warnings) warnAbout(file, warning);
    const parts = [
      `a drive of ${t.length} rows, to ${log.isOurs ? t[t.length - 1] : t[t.length - 1].toFixed(2)} s`,
      log.logger && `logged by ${log.logger}`,
      track?.name && `on ${excerpt(track.name)}`,
      edits && `edited from ${edits[0].time} s`,
      resets && `put back at ${resets[0]} s`,
    ];
    return [parts.filter(Boolean).join(", "), ...describeCourse(log, file)].join("\n  ");
  },
  tire(text, file) {
    const tire = parseTir(text, { file });
    // Some faults show only once the curves are worked out.
    tireCarText(tire, tire.nominalLoad, { onWarning });
    return `a Magic Formula tire with a nominal load of ${Math.round(tire.nominalLoad)} N`;
  },
};

type ModelKind = "car" | "level";

async function describeModel(file: string, seen: Seen, kind?: ModelKind): Promise<string> {
  const car = kind === "level" ? undefined : await checkCarModel(file, kind === "car");
  return car ?? describeTrack(await loadBareLevel(file), seen);
}

async function checkFile(file: string, seen: Seen, as?: ModelKind): Promise<void> {
  if (isLevelName(file)) return print(`${file}: ${await describeModel(file, seen, as)}\n`);
  const { bytes, text } = await loadText(file, largestKind(file), false);
  const found = identifyFile(file, text);
  // A log whose names we do not know looks like any other table.
  const kind = seen.columns && found === "track" && !isToml(file, text) ? "telemetry" : found;
  checkSize(bytes.length, file, kind);
  await print(`${file}: ${await READERS[kind](text, file, seen)}\n`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .summary("list the errors and warnings of files")
    .description("List the errors and warnings of files. Exits 2 if any file has an error.")
    .argument(
      "<file...>",
      "cars, tracks, maps, .glb levels or cars' models, inputs, recorded drives, loggers' files, .tir files or Godot scenes",
    )
    .addOption(
      new Option("--as <kind>", "what a .glb is, where its wheels and size mislead").choices([
        "car",
        "level",
      ]),
    )
    .addOption(columnOption())
    .action(async (files: string[], { as, column }: { as?: ModelKind } & LogFlags) => {
      const seen: Seen = { cars: new Map(), tracks: [], columns: column };
      for (const file of files) await checkFile(file, seen, as).catch(reportError);
      for (const [file, car] of seen.cars) for (const track of seen.tracks) warnOfSurfaces(file, car, track);
    });
}
