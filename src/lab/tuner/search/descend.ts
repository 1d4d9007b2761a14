import type { Box } from "../space.ts";
import { cost, distance, lowest, type Problem, type Sample } from "./problem.ts";
import { slopesAt, stepper } from "./slopes.ts";

const MOST_STEPS = 25;
const FIRST_REACH = 1;
/** After a step that led nowhere, new slopes are trusted at least this far. */
const FRESH_REACH = 0.3;
/** A step that saves less than this share of what it promised was too long. */
const KEPT_PROMISE = 0.25;
const SHORTER = [1 / 2.5, 1 / 7, 1 / 25];

/** Walks downhill within a box, until the problem is done or no step helps. */
export async function descend(
  problem: Problem,
  start: Sample,
  box: Box,
  mostSteps = MOST_STEPS,
): Promise<Sample> {
  const { probes, leastGain } = problem;
  const costOf = (sample: Sample): number => cost(problem, sample);
  let [at, reach, probe, stalls] = [start, FIRST_REACH, 0, 0];
  for (let steps = 0; steps < mostSteps && stalls < probes.length && !problem.isDone(at); steps++) {
    const before = costOf(at);
    const stepWithin = stepper(problem, at, await slopesAt(problem, at, box, probes[probe]), box);
    const { point, saving } = stepWithin(reach);
    const length = distance(point, at.point);
    if (length > 0 && saving > (leastGain * before) / 100) {
      const tried = [at, await problem.evaluate(point)];
      const trusted = before - costOf(tried[1]) > KEPT_PROMISE * saving;
      if (!trusted) {
        tried.push(
          ...(await Promise.all(SHORTER.map((share) => problem.evaluate(stepWithin(share * length).point)))),
        );
      }
      const next = tried.find((sample) => problem.isDone(sample)) ?? lowest(tried, costOf);
      reach = trusted ? Math.max(reach, 2 * length) : 1.5 * distance(next.point, at.point);
      at = next;
    }
    if (costOf(at) < before * (1 - leastGain)) stalls = 0;
    else [reach, probe, stalls] = [Math.max(reach, FRESH_REACH), (probe + 1) % probes.length, stalls + 1];
  }
  return at;
}

/** Puts each axis back at 0 where `allows` accepts the result, the smallest moves first. */
export async function putBack(
  problem: Problem,
  start: Sample,
  allows: (sample: Sample, kept: Sample) => boolean,
): Promise<Sample> {
  const size = (axis: number): number => Math.abs(start.point[axis]);
  let at = start;
  for (const axis of [...start.point.keys()].filter(size).sort((a, b) => size(a) - size(b))) {
    const sample = await problem.evaluate(at.point.with(axis, 0));
    if (allows(sample, at)) at = sample;
  }
  return at;
}
