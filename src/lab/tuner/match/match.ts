import type { Channel } from "../../../schema/channels.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { CarValues } from "../../../schema/values.ts";
import { listed } from "../../format.ts";
import { DEFAULT_SEED, type KeyChanges, type SearchOptions } from "../evaluator.ts";
import { seeded } from "../search/multi-start.ts";
import { SearchSpace } from "../search-space.ts";
import { channelWeights } from "./compare.ts";
import { prepareDrive, type ReferenceDrive, SEGMENT_TIME } from "./drive.ts";
import { editWarnings, statedKeys } from "./edits.ts";
import { assessFit, POOR } from "./failure.ts";
import { evaluationOf, type Fit, Fitter } from "./fitter.ts";
import { identifiabilityWarnings } from "./identifiability.ts";
import type { RecordedDrive } from "./recorded.ts";
import { type Answer, MatchSearch } from "./search.ts";
import { describeSteering } from "./steering.ts";
import { ambiguityOf, type Conversions, convert, keyOf, withReasons } from "./units/conversions.ts";
import { Interpretation } from "./units/interpret.ts";
import { FITS, UnitSearch } from "./units/unit-search.ts";

export interface MatchRequest {
  readonly values: CarValues;
  readonly free: readonly string[];
  readonly recorded: RecordedDrive;
}

/** One channel as recorded, and as the car drives it before and after. */
export interface Overlay {
  readonly name: Channel;
  readonly recorded: Float64Array;
  readonly before: Float64Array;
  readonly after: Float64Array;
}

export interface Matched {
  readonly changes: KeyChanges;
  /** The error of the car's motion, less the recording's noise, as a share of how much that motion varies. */
  readonly misfit: { readonly before: number; readonly after: number };
  /** On the recording's own clock. */
  readonly times: Float64Array;
  /** The most telling first. */
  readonly overlays: readonly Overlay[];
  readonly warnings: readonly string[];
  /** Why the best car that was found is no match, if it is none. */
  readonly failure?: string;
  /** How far off a loose match is. Like a failure, it is told before the values. */
  readonly caution?: string;
  /** How many cars have been driven. */
  readonly evaluations: number;
}

/** Rounding must stay far below the finite differences while searching; the file gets fewer digits. */
const SEARCH_DIGITS = 8;
/** Two ways of fitting disagree on a key if they put it this far apart on its axis: about 10%. */
const UNSTEADY = 0.1;
/** Other units are taken on the car's word only if they leave less than this share of the misfit. */
const CONVINCING = 0.25;
/** No other unit could improve on a misfit this small. */
const EXACT = 0.001;

/** The search's answer to a drive, with its columns read one way. */
interface Attempt extends Answer {
  readonly conversions: Conversions;
  readonly fitter: Fitter;
}

/** The channels that the fit leaves out. */
function excludedChannels(drive: ReferenceDrive, fit: Fit): Channel[] {
  const weights = channelWeights(drive, fit.errors, true);
  return drive.signals.filter((_, index) => weights[index].share === 0).map(({ name }) => name);
}

async function warningsOn({ fitter, fit, segmentedPoint }: Attempt): Promise<string[]> {
  const { drive, space } = fitter;
  const weights = channelWeights(drive, fit.errors, true);
  const keys = space.axes.map(({ key }) => key);
  const problem = fitter.problem(fit.shooting, weights);
  const identifiability = await identifiabilityWarnings(
    problem,
    evaluationOf(fit, weights),
    fitter.limits,
    keys,
    fitter.names,
  );
  const excluded = excludedChannels(drive, fit);
  const some =
    excluded.length > 4 ? [...excluded.slice(0, 3), `${excluded.length - 3} more channels`] : excluded;
  return [
    ...identifiability,
    ...space.axes.flatMap((axis, index) =>
      segmentedPoint &&
      Math.abs(segmentedPoint[index] - fit.point[index]) > UNSTEADY &&
      !identifiability.some((warning) => warning.includes(axis.key))
        ? `${axis.key} is uncertain: fitted to the drive in short segments, it is ${axis.valueAt(segmentedPoint[index], 4)}.`
        : [],
    ),
    ...(fit.shooting.multiple
      ? [
          `No car stayed with the whole drive, so it was put back on the recording about every ${SEGMENT_TIME} s.`,
        ]
      : []),
    ...(some.length > 0 ? [`Left out, since this car cannot reproduce them: ${listed(some)}.`] : []),
    ...drive.warnings,
    ...space.warningsAt(fit.point),
  ];
}

/** A recording in our units, as far as its own columns show them. Throws, with words for the user, if a car cannot be matched to it. */
export function checkDrive(
  logged: RecordedDrive,
  spec: CarSpec,
): { recorded: RecordedDrive; warnings: string[] } {
  const interpretation = new Interpretation(logged);
  const recorded = convert(logged, interpretation.conversions);
  prepareDrive(recorded, spec);
  return { recorded, warnings: interpretation.warnings() };
}

/** Finds the values of the free keys that reproduce a drive. A request that makes no sense throws at once. */
export async function matchDrive(
  { values, free, recorded }: MatchRequest,
  { evaluator, seed = DEFAULT_SEED, onProgress }: SearchOptions<Matched>,
): Promise<Matched> {
  const { spec } = new SearchSpace(values, free);
  const interpretation = new Interpretation(recorded);
  const driveOf = (conversions: Conversions): ReferenceDrive =>
    prepareDrive(convert(recorded, conversions), spec);
  const { section } = driveOf(interpretation.conversions);
  const { stated, unknown } = statedKeys(spec, free, section);
  const space = new SearchSpace(values, unknown, SEARCH_DIGITS);

  let evaluations = 0;
  let shown: (() => Matched) | undefined;
  const count = (): void => {
    evaluations++;
    if (shown) onProgress?.(shown());
  };
  const summary = (
    { signals, times, start }: ReferenceDrive,
    before: Fit,
    after: Fit,
    point = after.point,
  ): Matched => ({
    changes: { ...space.carAt(point).changes, ...stated },
    misfit: { before: before.misfit, after: after.misfit },
    times: times.map((time) => time + start),
    overlays: signals.map(({ name, values }, index) => ({
      name,
      recorded: values,
      before: before.simulated[index],
      after: after.simulated[index],
    })),
    warnings: [],
    evaluations,
  });
  const attempt = async (conversions: Conversions): Promise<Attempt> => {
    const drive = driveOf(conversions);
    let first: Fit | undefined;
    let least = Infinity;
    const fitter = new Fitter(space, drive, evaluator, (fit) => {
      const before = first ?? fit;
      first = before;
      if (fit.shooting.segments === undefined && fit.misfit < least) {
        least = fit.misfit;
        shown = () => summary(drive, before, fit, space.snap(fit.point, 4));
      }
      count();
    });
    return { conversions, fitter, ...(await new MatchSearch(fitter, drive, seeded(seed)).run()) };
  };

  let answer = await attempt(interpretation.conversions);
  let runnerUp: Attempt | undefined;
  const { misfit } = answer.fit;
  if (misfit > FITS || excludedChannels(answer.fitter.drive, answer.fit).length > 0) {
    const isNew = (conversions: Conversions): boolean =>
      keyOf(conversions) !== keyOf(interpretation.conversions);
    const others: Attempt[] = [];
    for (const { motion, all } of await new UnitSearch(interpretation, space, evaluator, count).run(misfit)) {
      if (!isNew(all) || others.some(({ fit }) => fit.misfit < EXACT)) continue;
      const other = await attempt(
        withReasons(all, interpretation.conversions, () => "the car then fits best"),
      );
      const allowed = isNew(motion) ? Math.min(CONVINCING * misfit, POOR) : misfit + FITS;
      if (other.fit.misfit < allowed) others.push(other);
    }
    others.sort((a, b) => a.fit.misfit - b.fit.misfit);
    answer = others[0] ?? answer;
    runnerUp = others[1];
  }

  const { fitter, fit, conversions } = answer;
  const { drive } = fitter;
  const verdict = assessFit(drive, fit, interpretation.inconsistencies(conversions).length > 0);
  const warnings = [
    ...interpretation.warnings(conversions),
    ...(runnerUp && runnerUp.fit.misfit < 2 * fit.misfit + EXACT
      ? [ambiguityOf(conversions, runnerUp.conversions)]
      : []),
    ...(drive.steering ? describeSteering(drive.steering, fitter.steerScaleAt(fit.point)) : []),
    ...editWarnings(section, stated),
    // What is uncertain about a wrong answer would only bury why it is wrong.
    ...(verdict.failure ? drive.warnings : await warningsOn(answer)),
  ];
  const unedited = new Fitter(space, { ...drive, editedValues: [{ time: 0, values: {} }] }, evaluator, count);
  const before = await unedited.at(fitter.originBeside(fit), fit.shooting);
  return { ...summary(drive, before, fit), warnings, ...verdict };
}
