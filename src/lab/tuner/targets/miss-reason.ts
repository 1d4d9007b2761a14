import { clamp } from "../../../core/math/functions.ts";
import { surfaceOfKey } from "../../../schema/surfaces.ts";
import { readerOf } from "../../../schema/values.ts";
import { listed } from "../../format.ts";
import { engineKeyOf, PEAK_TORQUE } from "../../sliders.ts";
import { Axis, isFeel, keysMovedBy, slidersOf } from "../axis.ts";
import { descend } from "../search/descend.ts";
import { distance, lowest } from "../search/problem.ts";
import { SearchSpace } from "../search-space.ts";
import type { Candidate, Candidates } from "./candidates.ts";
import type { Objective } from "./objective.ts";
import { easedNote, onSameTest } from "./same-test.ts";

/** How far other keys are tried, on their axes. */
const NUDGE = 0.2;
/** A change of less than this, on an objective's scale, is no change: about 0.1%. */
const NO_CHANGE = 0.05;

/** The keys that are not free and would do most for an objective. */
async function helpfulKeys(
  { space, evaluator }: Candidates,
  result: Candidate,
  objective: Objective,
): Promise<string[]> {
  const values = { ...space.values, ...result.changes };
  const { spec } = new SearchSpace(values, []);
  const car = readerOf(spec, values);
  const taken = space.axes.flatMap(({ key, param }) => keysMovedBy(key, param, car));
  const others = [...slidersOf(spec)].filter(
    ([key, param]) =>
      !isFeel(param) &&
      param.kind === "quantity" &&
      !taken.includes(key) &&
      !surfaceOfKey(key) &&
      (key !== PEAK_TORQUE || key === engineKeyOf(spec)) &&
      !param.inactive?.(car),
  );
  const reading = result.readings[objective.name];
  const output = objective.output(reading);
  const wanted = Math.sign(objective.band[0] - output);
  const gains = await Promise.all(
    others.map(async ([key, param]) => {
      const [low, high] = new Axis(key, param, spec).slider;
      const step = clamp(high > -low ? NUDGE : -NUDGE, low, high);
      const tried = new SearchSpace(values, [key]).carAt([step]).spec;
      const card = tried && (await evaluator.measure(tried, [objective.name]));
      const gain = wanted * (objective.output(onSameTest(card?.[objective.name], reading)) - output) || 0;
      const canGoBack = Math.min(high, -low) > NUDGE / 2;
      return { key, gain: canGoBack ? Math.abs(gain) : gain };
    }),
  );
  const helpful = gains.filter(({ gain }) => gain > 4 * NO_CHANGE).sort((a, b) => b.gain - a.gain);
  return helpful.slice(0, 3).map(({ key }) => key);
}

/** The other targets that are lost where this one comes clearly nearer. */
async function conflictingTargets(
  candidates: Candidates,
  result: Candidate,
  objective: Objective,
): Promise<string[]> {
  const { objectives, space } = candidates;
  if (objectives.length === 1) return [];
  const alone = candidates.problem(objectives.map((other) => Number(other === objective)));
  await descend(alone, await alone.evaluate(result.point), space.limits);
  const missOf = ({ readings }: Candidate): number => objective.miss(readings[objective.name]);
  const isNearer = (car: Candidate): boolean =>
    objective.isMet(car.readings[objective.name]) || missOf(car) < missOf(result) / 2;
  const nearer = candidates.all().filter(isNearer);
  if (nearer.length === 0) return [];
  let nearest = lowest(nearer, (car) => candidates.shortfall(car));
  // A key that merely happens to have moved must not get a target blamed.
  for (const [axis, coordinate] of result.point.entries()) {
    const tried = await candidates.at(nearest.point.with(axis, coordinate));
    if (isNearer(tried)) nearest = tried;
  }
  return candidates.missed(nearest).flatMap((other) => (other === objective ? [] : other.name));
}

/** Why a car right beside the result has no value for an objective, if one has none. */
function edgeNote(candidates: Candidates, result: Candidate, objective: Objective): string | undefined {
  const isBeside = ({ point }: Candidate): boolean => distance(point, result.point) < NUDGE;
  const readings = candidates.all().flatMap((car) => (isBeside(car) && car.readings[objective.name]) || []);
  return readings.find((reading) => reading.value === null && !easedNote(reading))?.note;
}

async function cause(candidates: Candidates, result: Candidate, objective: Objective): Promise<string> {
  const { axes } = candidates.space;
  if (axes.length === 0) return "None of its keys is free.";
  const keys = axes.map(({ key }) => key);
  const counted = candidates.all().filter(({ readings }) => !easedNote(readings[objective.name]));
  const outputs = counted.map(({ readings }) => objective.output(readings[objective.name]));
  if (outputs.every(Number.isNaN)) return `No value of ${listed(keys, "or")} that was tried gives it one.`;
  if (outputs.every((output) => Math.abs(output - outputs[0]) < NO_CHANGE))
    return `It does not depend on ${listed(keys, "or")}.`;
  const others = await conflictingTargets(candidates, result, objective);
  if (others.length > 0) return `With these keys, getting nearer costs ${listed(others)}.`;
  const edge = result.readings[objective.name]?.value !== null && edgeNote(candidates, result, objective);
  if (edge) return `A little further on, it has no value. ${edge}`;
  const stopped = axes.flatMap((axis, index) => {
    const value = axis.valueAt(result.point[index], 4);
    return axis.param.limits.includes(value) ? `${axis.key} is at its hard limit of ${value}` : [];
  });
  const rest = keys.filter((key) => !stopped.some((text) => text.startsWith(`${key} `)));
  const spent = rest.length > 0 ? [`moving ${listed(rest, "or")} further gains next to nothing`] : [];
  return `${listed([...stopped, ...spent]).replace(/^moving/, "Moving")}.`;
}

/** What was in the way of a missed target, in sentences. */
export async function missReason(
  candidates: Candidates,
  result: Candidate,
  objective: Objective,
): Promise<string> {
  const { value = null, note } = result.readings[objective.name] ?? {};
  const why = await cause(candidates, result, objective);
  if (value === null) return `${note ?? ""} ${why}`.trim();
  const keys = await helpfulKeys(candidates, result, objective);
  const eased = candidates
    .all()
    .map(({ readings }) => easedNote(readings[objective.name]))
    .find(Boolean);
  const help = keys.length > 0 && `Freeing ${listed(keys, "or")} would help most.`;
  return [why, eased, help].filter(Boolean).join(" ");
}
