import type { Command } from "commander";
import { editCar } from "../formats/car/edit.ts";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { encodeText } from "../formats/encode.ts";
import { formatMetric } from "../lab/format.ts";
import type { Evaluator } from "../lab/tuner/evaluator.ts";
import { balanceRoster, spreadOf } from "../lab/tuner/roster.ts";
import { checkApplies } from "../lab/tuner/targets/applies.ts";
import type { CarSpec } from "../schema/models/index.ts";
import { resolveCar } from "../schema/spec.ts";
import type { TrackSpec } from "../tracks/track.ts";
import { type LoadedCar, loadCar } from "./files.ts";
import { collect } from "./options.ts";
import { writeWithOut } from "./out.ts";
import { EXIT, print, printMessage } from "./output.ts";
import { warnOfPairing } from "./pairing.ts";
import { aligned, oneLine } from "./table.ts";
import { loadTrack } from "./tracks.ts";
import { checkKeys, hasKey } from "./tune/keys.ts";
import { percent, reportLapSetup, reportOutcome, reportRegressions, withProgress } from "./tune/report.ts";
import { type SearchFlags, withEvaluators, withSearchFlags } from "./tune/threads.ts";
import { watchFiles } from "./tune/unchanged.ts";
import { missUnknownTargets } from "./unknown-targets.ts";

interface Options extends SearchFlags {
  track: string[];
  write?: boolean;
}

const spreadText = (spread: number): string => (Number.isFinite(spread) ? percent(spread) : "–");

/** Cars against tracks. */
async function lapTable(
  specs: readonly CarSpec[],
  tracks: readonly TrackSpec[],
  evaluators: readonly Evaluator[],
): Promise<string> {
  const lapsOn = (evaluator: Evaluator): Promise<(number | null)[]> =>
    Promise.all(
      specs.map(async (spec) => (await evaluator.measure(spec, ["lap_time"])).lap_time?.value ?? null),
    );
  const columns = await Promise.all(evaluators.map(lapsOn));
  const rows = [
    ["", ...tracks.map(({ name }) => oneLine(name))],
    ...specs.map(({ name }, car) => [
      oneLine(name),
      ...columns.map((laps) => formatMetric("lap_time", laps[car])),
    ]),
    ["Spread", ...columns.map((laps) => spreadText(spreadOf(laps)))],
  ];
  return `${aligned(rows).join("\n")}\n`;
}

async function roster(files: string[], options: Options): Promise<void> {
  const { free = [], seed, write } = options;
  const checkUnchanged = await watchFiles({ car: files, track: options.track });
  const cars: LoadedCar[] = [];
  for (const file of files) cars.push(await loadCar(file));
  const tracks: TrackSpec[] = [];
  for (const name of options.track) tracks.push(await loadTrack(name, options.scale));
  const specs = cars.map(({ spec }) => spec);
  for (const [index, spec] of specs.entries()) {
    for (const track of tracks) warnOfPairing(files[index], spec, track);
  }
  checkKeys(free, specs);
  for (const track of tracks) checkApplies(["lap_time"], specs[0], track);
  if (write && free.length === 0) throw new Error("--write needs --free, with the keys that may move");
  const lossy = cars.findIndex((car) => write && car.lossy);
  if (lossy >= 0)
    throw new FileError(startOf(files[lossy]), "save the file as UTF-8, or --write would lose characters");

  for (const track of tracks) reportLapSetup(track, options);
  await withEvaluators(tracks, options, async (evaluators) => {
    if (free.length === 0) return print(await lapTable(specs, tracks, evaluators));
    const entrants = cars.map(({ values, spec }) => ({
      values,
      free: free.filter((key) => hasKey(spec, key)),
    }));
    const result = await withProgress((show) =>
      balanceRoster(entrants, tracks[0], {
        evaluator: evaluators[0],
        seed,
        onProgress: (best) => show(best.evaluations, `a spread of ${spreadText(best.spread)}`),
      }),
    );
    for (const [index, outcome] of result.cars.entries()) {
      reportOutcome(files[index], specs[index], outcome);
      await reportRegressions(files[index], cars[index].values, outcome, evaluators[0]);
    }
    const tuned = result.cars.map(({ changes }, index) => resolveCar({ ...cars[index].values, ...changes }));
    const table = await lapTable(tuned, tracks, evaluators);
    await checkUnchanged();
    await print(table);
    const unknown = cars.flatMap(({ text }, index) => missUnknownTargets(files[index], text));
    if (!result.fair || unknown.length > 0) {
      process.exitCode = EXIT.missed;
      return printMessage("The roster could not be balanced, so no file was changed.");
    }
    if (!write) return printMessage("No file was changed; add --write to save these values.");
    await writeWithOut(
      result.cars.flatMap(({ changes }, index) => {
        if (Object.keys(changes).length === 0) return [];
        const [path, { text, encoding, bytes }] = [files[index], cars[index]];
        return { path, bytes: encodeText(editCar(text, changes, { file: path }), encoding), expected: bytes };
      }),
    );
  });
}

export function addRoster(program: Command): void {
  const command = program
    .command("roster")
    .summary("compare cars' lap times, and bring them within 1%")
    .description(
      "Print a table of lap times, cars against tracks. With --free, first bring the laps of the first track " +
        "within 1% of each other, while each car keeps its own [targets]. Each car moves the free keys that " +
        "its model has. Exits 1 if that cannot be done.",
    )
    .argument("<car...>", "car files")
    .requiredOption(
      "--track <file>",
      "a track file, a .glb level, a centre-line CSV, or a shipped track; may be repeated",
      collect,
    )
    .option("--write", "save the new values in the cars' files: in all of them, or in none");
  withSearchFlags(command).action(roster);
}
