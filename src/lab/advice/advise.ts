import { METRIC_NAMES, type MetricName } from "../../sim/metrics.ts";
import { type CarValues, ParamError, resolveCar } from "../../sim/spec.ts";
import { measure, measureAll } from "../card.ts";
import { pace } from "../manoeuvres/pace.ts";
import { type Reading, searchValue } from "../reading.ts";
import { Trials } from "../trials.ts";
import { COMPLAINTS, type Complaint, type ComplaintInfo, type Evidence } from "./complaints.ts";
import { type Lever, leversOf, type Move } from "./levers.ts";
import { type SideEffect, sideEffects } from "./side-effects.ts";

export interface Suggestion extends Omit<Lever, "move">, Move {
  /** The complaint's figure, measured with the change made. */
  readonly after: Reading;
  readonly sideEffects: readonly SideEffect[];
}

export interface Advice {
  /** False when this car cannot have the complaint; the summary then says why. */
  readonly applies: boolean;
  readonly summary: string;
  readonly evidence: Evidence;
  /** Up to three, the most helpful first. */
  readonly suggestions: readonly Suggestion[];
}

const SUGGESTIONS = 3;
const MOST_NOTCHES = 4;
/** A change helps if it moves the figure by this share of itself. */
const LEAST_GAIN = 0.005;
/** A change that moves the test's speed or size by this share has changed the test, and not the car. */
const SAME_TEST = 0.02;
const SIDE_METRICS: readonly MetricName[] = METRIC_NAMES.filter((name) => name !== "lap_time");

/** One car and its variants, each put through a manoeuvre once, however many complaints ask. */
export class Adviser {
  private readonly values: CarValues;
  private readonly real: Trials;
  /** What makes a soft body rigid. It handles much the same and runs far faster, so it stands in to rank sliders. */
  private readonly standIn: CarValues;
  private readonly variants = new Map<string, Trials | undefined>();

  constructor(values: CarValues) {
    this.values = values;
    this.real = new Trials(resolveCar(values));
    this.standIn = this.real.description.latticeSize > 0 ? { "chassis.body": "rigid" } : {};
  }

  advise(name: Complaint): Advice {
    const complaint: ComplaintInfo = COMPLAINTS[name];
    const { real } = this;
    const { value, note = "" } = measure(real, complaint.figure);
    const refusal = value === null ? note : complaint.refusal?.(real.description);
    if (value === null || refusal)
      return { applies: false, summary: refusal ?? note, evidence: {}, suggestions: [] };
    const evidence = measureAll(real, [complaint.figure, ...complaint.evidence]);
    const summary = complaint.explain(value, evidence, real.description);
    return { applies: true, summary, evidence, suggestions: this.suggest(complaint) };
  }

  private suggest(complaint: ComplaintInfo): Suggestion[] {
    const suggestions: Suggestion[] = [];
    const taken = new Set<string>();
    for (const { lever, direction } of this.rank(complaint)) {
      const move = this.farEnough(complaint, lever, direction);
      // A feel slider and the keys behind it are the same advice.
      if (!move || Object.keys(move.changes).some((key) => taken.has(key))) continue;
      const changed = this.variant(move.changes);
      const [before, after] = [
        this.variant(this.standIn),
        this.variant({ ...move.changes, ...this.standIn }),
      ];
      if (!changed || !before || !after || gain(complaint, this.real, changed) <= 0) continue;
      for (const key of Object.keys(move.changes)) taken.add(key);
      const { move: _, ...described } = lever;
      const others = SIDE_METRICS.filter((metric) => metric !== complaint.figure);
      suggestions.push({
        ...described,
        ...move,
        after: measure(changed, complaint.figure),
        sideEffects: sideEffects(measureAll(before, others), measureAll(after, others)),
      });
      if (suggestions.length === SUGGESTIONS) break;
    }
    return suggestions;
  }

  /** The levers that help, by what one notch of each does to the figure. */
  private rank(complaint: ComplaintInfo): { lever: Lever; direction: number; gain: number }[] {
    const helpful = leversOf(this.real.spec).flatMap((lever) => {
      const [up, down] = [1, -1].map((direction) => this.screen(complaint, lever.move(direction)));
      return up > 0 || down > 0 ? [{ lever, direction: up >= down ? 1 : -1, gain: Math.max(up, down) }] : [];
    });
    return helpful.sort((a, b) => b.gain - a.gain);
  }

  /** One notch, or more while each helps and the complaint is not yet cured. */
  private farEnough(complaint: ComplaintInfo, lever: Lever, direction: number): Move | undefined {
    let move = lever.move(direction);
    for (let notches = 2; move && complaint.cured !== undefined && notches <= MOST_NOTCHES; notches++) {
      const changed = this.variant({ ...move.changes, ...this.standIn });
      if (!changed || score(complaint, changed) >= complaint.better * complaint.cured) break;
      const further = lever.move(direction * notches);
      if (this.screen(complaint, further) <= this.screen(complaint, move)) break;
      move = further;
    }
    return move;
  }

  private screen(complaint: ComplaintInfo, move: Move | undefined): number {
    const [before, after] = [
      this.variant(this.standIn),
      move && this.variant({ ...move.changes, ...this.standIn }),
    ];
    return before && after ? gain(complaint, before, after) : 0;
  }

  /** The car with some changes, or undefined if it cannot be simulated with them. */
  private variant(changes: CarValues): Trials | undefined {
    if (Object.keys(changes).length === 0) return this.real;
    const id = JSON.stringify(changes);
    if (!this.variants.has(id)) {
      try {
        this.variants.set(id, new Trials(resolveCar({ ...this.values, ...changes })));
      } catch (error) {
        if (!(error instanceof ParamError)) throw error;
        this.variants.set(id, undefined);
      }
    }
    return this.variants.get(id);
  }
}

/** The complaint's figure, turned so that higher is better. */
function score({ figure, better, enough }: ComplaintInfo, trials: Trials): number {
  const value = searchValue(measure(trials, figure));
  return value === null
    ? -Infinity
    : Math.min(better * value, enough === undefined ? Infinity : better * enough);
}

/** How much better the second car is, or 0 if it is not clearly better on the same test. */
function gain(complaint: ComplaintInfo, before: Trials, after: Trials): number {
  const [from, to] = [score(complaint, before), score(complaint, after)];
  if (!(to - from > LEAST_GAIN * Math.abs(from))) return 0;
  const [was, is] = [before.of(pace), after.of(pace)];
  const moved = (key: "speed" | "size"): boolean => Math.abs(is[key] / was[key] - 1) > SAME_TEST;
  return moved("size") || (moved("speed") && complaint.figure !== "standing_start") ? 0 : to - from;
}
