import { setFlagsFromString } from "node:v8";
import { type Command, Option } from "commander";
import { DRIVER_KINDS, type DriverKind } from "../drivers/course.ts";
import { courseOf } from "../drivers/course-of.ts";
import { catchFall, LapRun } from "../drivers/laps.ts";
import { Progress } from "../drivers/progress.ts";
import { csvRow } from "../formats/csv/write.ts";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { trackColumns, trackHash } from "../formats/drive/track.ts";
import { type InputSeries, inputPlayer, parseInputs } from "../formats/drive.ts";
import { interpretInputs } from "../lab/tuner/match/units/inputs.ts";
import { Simulation } from "../runtime/simulation.ts";
import { INPUT_NAMES, type Input } from "../schema/input.ts";
import type { CarSpec } from "../schema/models/index.ts";
import { OPEN_GROUND, type TrackSpec } from "../tracks/track.ts";
import { loadCar, loadText } from "./files.ts";
import { numberOption, scaleOption, wholeNumber } from "./options.ts";
import { EXIT, onWarning, print, printMessage, warnAbout } from "./output.ts";
import { warnOfPairing } from "./pairing.ts";
import { describeRecordedTrack, findShippedTrack } from "./recorded-track.ts";
import { chosenTrack, type TrackFlags } from "./tracks.ts";

interface Options extends TrackFlags {
  duration?: number;
  inputs?: string;
  driver?: DriverKind;
  laps?: number;
}

/** A car and whoever drives it. */
interface DrivenCar {
  readonly car: Simulation;
  readonly progress?: Progress;
  readonly done: boolean;
  /** For the coming step. */
  input(): Required<Input>;
  step(): void;
}

const NO_INPUTS: InputSeries = { t: new Float64Array(), inputs: {} };
const BATCH_CHARACTERS = 32 * 1024;

function scriptedDrive(spec: CarSpec, track: TrackSpec, inputs: InputSeries): DrivenCar {
  const car = new Simulation(spec, track);
  const course = courseOf(track);
  const progress = course && new Progress(car, course);
  const inputAt = inputPlayer(inputs, spec.step_rate);
  let steps = 0;
  const step = (): void => {
    car.step(inputAt(steps++));
    progress?.update();
    catchFall(car, progress);
  };
  return { car, progress, done: false, input: () => inputAt(steps), step };
}

/** Prints the start and a row a step, until the drive ends or the car's state stops being finite. */
async function streamTelemetry(
  drive: DrivenCar,
  seconds: number,
  constants: Record<string, number>,
): Promise<void> {
  // Rows are garbage at once, but over a long run V8 would grow its young heap by 40 MB for them.
  setFlagsFromString("--semi-space-growth-factor=1");
  const { car, progress } = drive;
  const steps = Math.round(seconds * car.spec.step_rate);
  let { vehicle } = car;
  let readers = car.channels.map((name) => car.reader(name));
  let batch = csvRow([
    ...car.channels,
    ...INPUT_NAMES,
    ...(progress ? ["lap", "waypoint"] : []),
    ...Object.keys(constants),
  ]);
  const rowEnd = `,${csvRow(Object.values(constants))}`;
  for (let step = 0; car.failure() === undefined; step++) {
    const input = drive.input();
    const course = progress ? [progress.lap, progress.waypoint] : [];
    batch += csvRow(
      [...readers.map((read) => read()), ...INPUT_NAMES.map((name) => input[name]), ...course],
      rowEnd,
    );
    if (step === steps || drive.done) break;
    drive.step();
    if (car.vehicle !== vehicle)
      [vehicle, readers] = [car.vehicle, car.channels.map((name) => car.reader(name))];
    if (batch.length < BATCH_CHARACTERS) continue;
    await print(batch);
    batch = "";
  }
  await print(batch);
}

function reportLaps(run: LapRun, laps: number | undefined): void {
  for (const [index, time] of run.times.entries()) printMessage(`lap ${index + 1}: ${time.toFixed(3)} s`);
  if (run.falls > 0) printMessage(`the car fell off the track and was put back ${run.falls}×`);
  if (laps !== undefined && laps > run.laps) printMessage("this road is a stage, which has one lap");
  const cutShort =
    laps !== undefined && !run.done && `only ${run.times.length} of ${run.laps} laps fit in --duration`;
  if (!run.failure && !cutShort) return;
  printMessage(`gripbench: ${run.failure ?? cutShort}`);
  process.exitCode = EXIT.missed;
}

async function loadInputs(file: string, track: TrackSpec, duration: number): Promise<InputSeries> {
  const logged = parseInputs((await loadText(file, "telemetry")).text, { file, onWarning });
  const { series, warnings } = interpretInputs(logged, duration);
  if (logged.track && logged.track.hash !== trackHash(track)) {
    const recordedOn = describeRecordedTrack(logged.track, await findShippedTrack(logged.track));
    const runOn = track === OPEN_GROUND ? "open ground" : "other ground";
    warnings.push(
      `it was driven on ${recordedOn}, but is run on ${runOn}, so the drive may differ; check --track and --scale`,
    );
  }
  for (const warning of warnings) warnAbout(file, warning);
  return series;
}

async function driveFor(spec: CarSpec, track: TrackSpec, options: Options): Promise<DrivenCar> {
  const { inputs: file, driver, laps, duration } = options;
  if (!driver && !laps) {
    if (duration === undefined) throw new Error("run needs --duration, or --driver and --track");
    return scriptedDrive(
      spec,
      track,
      file === undefined ? NO_INPUTS : await loadInputs(file, track, duration),
    );
  }
  if (!options.track) throw new Error("the CPU driver needs --track");
  if (!courseOf(track))
    throw new FileError(startOf(options.track), "the track has no road or waypoints to drive");
  return new LapRun(spec, track, driver ?? "racing", laps ?? (duration === undefined ? 1 : Infinity));
}

async function run(file: string, options: Options): Promise<void> {
  const { spec } = await loadCar(file);
  const track = await chosenTrack(options);
  warnOfPairing(file, spec, track);
  const drive = await driveFor(spec, track ?? OPEN_GROUND, options);
  await streamTelemetry(drive, options.duration ?? Infinity, trackColumns(track, options.scale));
  const failure = drive.car.failure();
  if (failure) {
    throw new FileError(
      startOf(file),
      `the car's state stopped being finite at ${drive.car.time.toFixed(2)} s: ${failure}`,
    );
  }
  if (drive instanceof LapRun) reportLaps(drive, options.laps);
}

export function addRun(program: Command): void {
  const seconds = numberOption("a number of seconds, 0 or more", (value) => value >= 0);
  program
    .command("run")
    .summary("drive a car and print its telemetry")
    .description(
      "Drive a car and print its telemetry as CSV: the start, then a row a step. " +
        "The output is itself an inputs file that replays exactly. Exits 1 if the CPU cannot finish its laps.",
    )
    .argument("<car>", "a car file")
    .option("--duration <seconds>", "how long to drive", seconds)
    .addOption(
      new Option("--inputs <csv>", "inputs against time, with a t column").conflicts(["driver", "laps"]),
    )
    .option(
      "--track <file>",
      "a track file, a .glb level, a map, a centre-line CSV, or the name of a shipped track",
    )
    .addOption(scaleOption())
    .addOption(new Option("--driver <kind>", "let the CPU drive").choices(DRIVER_KINDS))
    .option("--laps <count>", "how many laps the CPU drives", wholeNumber(1))
    .action(run);
}
