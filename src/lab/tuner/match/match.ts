import type { Channel } from "../../../sim/channels.ts";
import type { CarValues } from "../../../sim/spec.ts";
import { DEFAULT_SEED, type KeyChanges, type SearchOptions } from "../crew.ts";
import { seeded } from "../search/explore.ts";
import { Space } from "../space.ts";
import { listed } from "../targets/obstacles.ts";
import { weigh } from "./compare.ts";
import { doubtsOf } from "./doubts.ts";
import { prepareDrive, type Recorded, STRETCH } from "./drive.ts";
import { type Fit, Fitter, sampleOf } from "./fitter.ts";
import { MatchSearch } from "./search.ts";

export interface MatchRequest {
  readonly values: CarValues;
  readonly free: readonly string[];
  readonly recorded: Recorded;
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
  readonly remarks: readonly string[];
  /** How many cars have been driven. */
  readonly evaluations: number;
}

/** Rounding must stay far below the slopes while searching; the file gets fewer digits. */
const SEARCH_DIGITS = 8;
/** Two ways of fitting disagree on a key if they put it this far apart on its axis: about 10%. */
const UNSTEADY = 0.1;
/** A misfit above this is a car that does not drive like the recording. */
const POOR = 0.2;

/** Finds the values of the free keys that reproduce a drive. A request that makes no sense throws at once. */
export async function matchDrive(
  { values, free, recorded }: MatchRequest,
  { crew, seed = DEFAULT_SEED, onProgress }: SearchOptions<Matched>,
): Promise<Matched> {
  const space = new Space(values, free, SEARCH_DIGITS);
  const drive = prepareDrive(recorded, space.spec);
  const times = drive.times.map((time) => time + drive.start);
  let evaluations = 0;
  const summary = (before: Fit, after: Fit, point = after.point): Matched => ({
    changes: space.carAt(point).changes,
    misfit: { before: before.misfit, after: after.misfit },
    times,
    overlays: drive.traces.map(({ name, values }, index) => ({
      name,
      recorded: values,
      before: before.driven[index],
      after: after.driven[index],
    })),
    remarks: [],
    evaluations,
  });
  let first: Fit | undefined;
  let best: Fit | undefined;
  const fitter = new Fitter(space, drive, crew, (fit) => {
    evaluations++;
    first ??= fit;
    if (!best || (fit.manner.stretches === undefined && fit.misfit < best.misfit)) best = fit;
    onProgress?.(summary(first, best, space.snap(best.point, 4)));
  });

  const { fit, inStretches } = await new MatchSearch(fitter, drive, seeded(seed)).run();
  const weights = weigh(drive, fit.errors, true);
  const keys = space.axes.map(({ key }) => key);
  const doubts = await doubtsOf(
    fitter.problem(fit.manner, weights),
    sampleOf(fit, weights),
    fitter.limits,
    keys,
  );
  const foreign = drive.traces.filter((_, index) => weights[index].share === 0).map(({ name }) => name);
  const some = foreign.length > 4 ? [...foreign.slice(0, 3), `${foreign.length - 3} more channels`] : foreign;
  const remarks = [
    ...doubts,
    ...space.axes.flatMap((axis, index) =>
      inStretches &&
      Math.abs(inStretches[index] - fit.point[index]) > UNSTEADY &&
      !doubts.some((doubt) => doubt.includes(axis.key))
        ? `${axis.key} is uncertain: fitted to the drive in short stretches, it is ${axis.valueAt(inStretches[index], 4)}.`
        : [],
    ),
    ...(fit.misfit > POOR
      ? [
          "The car still drives unlike the recording. Free more keys, and check the recording's track, units and signs.",
        ]
      : []),
    ...(fit.manner.restarts
      ? [`No car stayed with the whole drive, so it was put back on the recording about every ${STRETCH} s.`]
      : []),
    ...(some.length > 0 ? [`Left out, since this car cannot reproduce them: ${listed(some)}.`] : []),
    ...drive.remarks,
    ...space.remarksAt(fit.point),
  ];
  return { ...summary(await fitter.at(fitter.origin, fit.manner), fit), remarks };
}
