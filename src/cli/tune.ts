import type { Command } from "commander";
import { editCar } from "../formats/car/edit.ts";
import { matchDrive } from "../lab/tuner/match/match.ts";
import { checkTargets, namesOf } from "../lab/tuner/targets/applies.ts";
import { tuneToTargets } from "../lab/tuner/targets/tune.ts";
import { resolveCar } from "../schema/spec.ts";
import { loadCar, printEdited } from "./files.ts";
import { columnOption, type LogFlags, lapOption } from "./log.ts";
import { collect } from "./options.ts";
import { EXIT, onWarning, printMessage } from "./output.ts";
import { warnOfPairing } from "./pairing.ts";
import { chosenTrack } from "./tracks.ts";
import { checkKeys } from "./tune/keys.ts";
import { loadRecording } from "./tune/recording.ts";
import {
  percent,
  reportLapSetup,
  reportOutcome,
  reportRegressions,
  verdictsSoFar,
  withProgress,
} from "./tune/report.ts";
import { parseTarget } from "./tune/targets.ts";
import { type SearchFlags, withEvaluators, withSearchFlags } from "./tune/threads.ts";
import { watchFiles } from "./tune/unchanged.ts";
import { missUnknownTargets } from "./unknown-targets.ts";

interface Options extends SearchFlags, LogFlags {
  target?: string[];
  match?: string;
  track?: string;
}

async function tune(file: string, options: Options): Promise<void> {
  const { free = [], match, seed } = options;
  const checkUnchanged = await watchFiles({ car: [file], track: [options.track], telemetry: [match] });
  const car = await loadCar(file);
  if (free.length === 0) throw new Error("tune needs --free, with the keys that may move");
  checkKeys(free, [car.spec]);
  // With --match, the file's own [targets] are left out, and only --target counts.
  const targets = {
    ...(match === undefined && car.spec.targets),
    ...Object.fromEntries((options.target ?? []).map(parseTarget)),
  };
  const names = namesOf(targets);
  if (match === undefined && names.length === 0)
    throw new Error("tune needs --target, --match, or [targets] in the car's file");
  if (match === undefined && (options.column || options.lap !== undefined))
    throw new Error(`${options.column ? "--column" : "--lap"} needs --match`);
  // --column and --lap describe the matched log, so they apply to --track only if it is the same file.
  const track = await chosenTrack(options, options.track === match ? options : {});
  if (!track && names.includes("lap_time")) throw new Error("a target on lap_time needs --track");
  checkTargets(targets, car.spec, track);
  const drive = match === undefined ? undefined : await loadRecording(match, car.spec, track, options);
  if (match !== undefined && !drive) return;
  warnOfPairing(file, car.spec, track ?? drive?.track);

  const changes: Record<string, number> = {};
  await withEvaluators([track, drive?.track], options, async ([evaluator, driveEvaluator]) => {
    if (drive) {
      const matched = await withProgress((show) =>
        matchDrive(
          { values: car.values, free, recorded: drive.recorded },
          {
            evaluator: driveEvaluator,
            seed,
            onProgress: (best) => show(best.evaluations, `${percent(best.misfit.after)} off`),
          },
        ),
      );
      const { misfit, evaluations, failure, caution } = matched;
      if (failure) printMessage(`${match}: ${failure}`);
      if (caution) printMessage(`${file}: warning: ${caution}`);
      drive.notes.forEach(onWarning);
      reportOutcome(file, car.spec, matched);
      printMessage(
        `${file}: off the recording by ${percent(misfit.before)} → ${percent(misfit.after)}, after ${evaluations} evaluations`,
      );
      Object.assign(changes, matched.changes);
      if (failure) {
        process.exitCode = EXIT.missed;
        return;
      }
    }
    if (names.length === 0) return reportRegressions(file, car.values, { changes }, evaluator);
    if (track && names.includes("lap_time")) reportLapSetup(track, options);
    const values = { ...car.values, ...changes };
    const tuned = await withProgress((show) =>
      tuneToTargets(
        { values, free, targets, track },
        { evaluator, seed, onProgress: (best) => show(best.evaluations, verdictsSoFar(best.verdicts)) },
      ),
    );
    reportOutcome(file, resolveCar(values), tuned);
    printMessage(
      `${file}: ${tuned.verdicts.filter(({ met }) => met).length} of ${names.length} targets met, after ${tuned.evaluations} evaluations`,
    );
    Object.assign(changes, tuned.changes);
    await reportRegressions(file, car.values, { ...tuned, changes }, evaluator);
  });
  await checkUnchanged();
  if (match === undefined) missUnknownTargets(file, car.text);
  await printEdited(car, editCar(car.text, changes, { file }));
}

export function addTune(program: Command): void {
  const command = program
    .command("tune")
    .summary("find the values that meet targets, or that reproduce a recorded drive")
    .description(
      "Print the car file with its free keys moved as little as will meet its [targets] and any --target, " +
        "or moved to reproduce a recorded drive. Comments and layout stay as they are. " +
        "If a target cannot be met or the drive cannot be matched, it prints the nearest car, says what was in the way, and exits 1.",
    )
    .argument("<car>", "a car file")
    .option(
      "--target <metric=value>",
      "in the units of [targets], such as top_speed=50 or lateral_g=1.1..1.3; may be repeated",
      collect,
    )
    .option(
      "--match <csv>",
      "a recorded drive: a logger's file, or t, the inputs and any channels, at any rate",
    )
    .addOption(columnOption())
    .addOption(lapOption())
    .option(
      "--track <file>",
      "where laps are timed, or a drive was recorded if it does not say: a file, or a shipped track",
    );
  withSearchFlags(command).action(tune);
}
