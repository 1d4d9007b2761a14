import { ParamError } from "../../schema/resolve.ts";
import { resolveCar } from "../../schema/spec.ts";
import type { CarValues } from "../../schema/values.ts";
import { measure, measureAll } from "../card.ts";
import { type Reading, searchValue } from "../reading.ts";
import { isSameTest } from "../scaling.ts";
import { TestSuite } from "../test-suite.ts";
import { COMPLAINTS, type Complaint, type ComplaintInfo, type Evidence } from "./complaints.ts";
import { type Move, type Setting, settingsOf } from "./settings.ts";
import { SIDE_METRICS, type SideEffect, sideEffects } from "./side-effects.ts";

export interface Suggestion extends Omit<Setting, "move" | "signed">, Move {
  /** The complaint's metric, measured with the change made. */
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
const MAX_NOTCHES = 3;
/** How many of the best settings are followed beyond one notch, or tried on a soft body. */
const SHORT_LIST = 12;
/** A change helps if it moves the metric by this share of itself. */
const MIN_GAIN = 0.005;

/** A setting that helps, and how far to move it. */
interface RankedMove {
  readonly setting: Setting;
  /** What one notch gains. */
  readonly gain: number;
  readonly move: Move;
  /** Signed. */
  readonly notches: number;
}

/** One car and its variants, each put through a manoeuvre once, however many complaints ask. */
export class Adviser {
  private readonly values: CarValues;
  private readonly real: TestSuite;
  private readonly variants = new Map<string, TestSuite | undefined>();

  constructor(values: CarValues) {
    this.values = values;
    this.real = new TestSuite(resolveCar(values));
  }

  advise(name: Complaint, suggestions = SUGGESTIONS): Advice {
    const complaint: ComplaintInfo = COMPLAINTS[name];
    const { real } = this;
    const { value, note = "" } = measure(real, complaint.metric);
    const refusal = value === null ? note : complaint.refusal?.(value, real.description);
    const withTip = (said: string): string => `${said} ${complaint.tip?.(real.spec) ?? ""}`.trimEnd();
    if (value === null || refusal)
      return { applies: false, summary: withTip(refusal ?? note), evidence: {}, suggestions: [] };
    const evidence = measureAll(real, [complaint.metric, ...complaint.evidence]);
    const summary = withTip(complaint.explain(value, evidence, real.description));
    return { applies: true, summary, evidence, suggestions: this.suggest(complaint, suggestions) };
  }

  private suggest(complaint: ComplaintInfo, count: number): Suggestion[] {
    const suggestions: Suggestion[] = [];
    const taken = new Set<string>();
    const others = SIDE_METRICS.filter((metric) => metric !== complaint.metric);
    for (const { setting, move } of this.rankedMoves(complaint)) {
      const changed = this.variant(move.changes);
      // A feel slider and the keys behind it are the same advice.
      if (!changed || Object.keys(move.changes).some((key) => taken.has(key))) continue;
      for (const key of Object.keys(move.changes)) taken.add(key);
      const { move: _, signed: _signed, ...described } = setting;
      suggestions.push({
        ...described,
        ...move,
        after: measure(changed, complaint.metric),
        sideEffects: sideEffects(measureAll(this.real, others), measureAll(changed, others)),
      });
      if (suggestions.length === count) break;
    }
    return suggestions;
  }

  /** The moves that help: those that cure in the fewest notches first, then by what one notch gains. */
  private rankedMoves(complaint: ComplaintInfo): RankedMove[] {
    const ranked = this.rank(complaint, this.worthTrying(complaint));
    if (complaint.cured === undefined) return ranked;
    const effort = ({ move, notches }: RankedMove): number =>
      this.cures(complaint, move) ? Math.abs(notches) : MAX_NOTCHES + 1;
    return ranked
      .slice(0, SHORT_LIST)
      .map((rankedMove) => this.farEnough(complaint, rankedMove))
      .sort((a, b) => effort(a) - effort(b));
  }

  /**
   * A soft body is too slow to try every setting on. Those that do most for a rigid copy of it are tried, and
   * those that only a soft body has. No reading of the copy is shown, since it can differ widely.
   */
  private worthTrying(complaint: ComplaintInfo): Setting[] {
    // Stick would be the first cure for any want of grip, so `[air]` is kept for complaints about jumps.
    const fits = ({ key }: Setting): boolean => complaint.aboutJumps === true || !key.startsWith("air.");
    const settings = settingsOf(this.real.spec, this.values).filter(fits);
    if (this.real.description.latticeSize === 0) return settings;
    const rigid = new Adviser({ ...this.values, "chassis.body": "rigid" });
    const shared = settingsOf(rigid.real.spec, rigid.values).filter(fits);
    const best = rigid.rank(complaint, shared).slice(0, SHORT_LIST);
    return settings.filter(
      ({ key }) =>
        best.some(({ setting }) => setting.key === key) || !shared.some((setting) => setting.key === key),
    );
  }

  /** Those that help at one notch, the most helpful first. */
  private rank(complaint: ComplaintInfo, settings: readonly Setting[]): RankedMove[] {
    return settings
      .flatMap((setting) => this.oneNotch(complaint, setting) ?? [])
      .sort((a, b) => b.gain - a.gain);
  }

  private oneNotch(complaint: ComplaintInfo, setting: Setting): RankedMove | undefined {
    let best: RankedMove | undefined;
    for (const notches of [1, -1]) {
      const move = setting.move(notches);
      const gain = this.gainOf(complaint, move);
      if (move && gain > (best?.gain ?? 0)) best = { setting, gain, move, notches };
      if (best && !setting.signed) break;
    }
    return best;
  }

  /** Goes on by half notches, while each helps and the complaint is not yet cured. */
  private farEnough(complaint: ComplaintInfo, rankedMove: RankedMove): RankedMove {
    const notches = rankedMove.notches + Math.sign(rankedMove.notches) / 2;
    const move = rankedMove.setting.move(notches);
    if (!move || Math.abs(notches) > MAX_NOTCHES || this.cures(complaint, rankedMove.move)) return rankedMove;
    if (this.gainOf(complaint, move) <= this.gainOf(complaint, rankedMove.move)) return rankedMove;
    return this.farEnough(complaint, { ...rankedMove, move, notches });
  }

  private cures(complaint: ComplaintInfo, move: Move): boolean {
    const changed = this.variant(move.changes);
    const { cured, better } = complaint;
    return changed !== undefined && cured !== undefined && score(complaint, changed) >= better * cured;
  }

  private gainOf(complaint: ComplaintInfo, move: Move | undefined): number {
    const changed = move && this.variant(move.changes);
    return changed ? gain(complaint, this.real, changed) : 0;
  }

  /** The car with some changes, or undefined if it cannot be simulated with them. */
  private variant(changes: CarValues): TestSuite | undefined {
    const id = JSON.stringify(changes);
    if (!this.variants.has(id)) {
      try {
        this.variants.set(id, new TestSuite(resolveCar({ ...this.values, ...changes })));
      } catch (error) {
        if (!(error instanceof ParamError)) throw error;
        this.variants.set(id, undefined);
      }
    }
    return this.variants.get(id);
  }
}

/** The complaint's metric, turned so that higher is better. */
function score({ metric, better, enough, ideal }: ComplaintInfo, suite: TestSuite): number {
  const value = searchValue(measure(suite, metric));
  if (value === null) return -Infinity;
  if (ideal !== undefined) return -Math.abs(value - ideal);
  return Math.min(better * value, enough === undefined ? Infinity : better * enough);
}

/** How much better the second car is, or 0 if it is not clearly better on the same test. */
function gain(complaint: ComplaintInfo, before: TestSuite, after: TestSuite): number {
  const [from, to] = [score(complaint, before), score(complaint, after)];
  if (!(to - from > MIN_GAIN * Math.abs(from))) return 0;
  const [was, is] = [before, after].map((suite) => measure(suite, complaint.metric).scaling);
  return isSameTest(was, is) ? to - from : 0;
}
