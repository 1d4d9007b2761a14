import { log, pow } from "../../../../core/math/functions.ts";
import { rounded } from "../../../../schema/digits.ts";
import { MILLISECONDS } from "../../../../schema/units.ts";
import { listed } from "../../../format.ts";
import { sum } from "../../../series.ts";
import type { RecordedDrive } from "../recorded.ts";
import { firstChange, sliceRows } from "../recorded.ts";
import { noiseOf, quantile, spacingOf } from "../signal.ts";
import {
  type Column,
  type Conversion,
  type Conversions,
  columnsNamed,
  convert,
  describeConversions,
  entriesOf,
  factorOf,
  keyOf,
  respectsStated,
  unitsOf,
  withReasons,
} from "./conversions.ts";
import { channelsIn, type Guess, motionGuesses } from "./guesses.ts";
import { describeClamps, inferInputs, SPARSEST } from "./inputs.ts";
import { type Relation, Windows } from "./relations.ts";

/** No angle but a heading goes further than a turn, rad, and no car spins this fast for long, rad/s. */
const WIDEST_ANGLE = 7;
const FASTEST_YAW = 30;

// How far a ratio is from 1, as the size of its logarithm.
/** A guess explains a relation if it brings it this near. */
const EXPLAINED = 0.17;
/** Slides and noise can leave an honest relation this far off. */
const TOLERATED = 0.55;

// The costs that the search adds up.
const GUESS = 1;
const RARE_GUESS = 1.35;
const GAP = 3;
const BROKEN_RELATION = 5;

const MAX_GUESSES = 7;
const BEAM_WIDTH = 30;
/** Units show in far fewer rows than a long log has. */
const MAX_ROWS = 20_000;

function excerptOf(logged: RecordedDrive): RecordedDrive {
  const from = logged.t.length > MAX_ROWS ? firstChange(logged) : 0;
  return sliceRows(logged, from, from + MAX_ROWS);
}

/** Units that a column's own values give away. */
function inferAlone(recorded: RecordedDrive, ofInputs: Conversions): Conversions {
  const { t, inputs, channels } = recorded;
  const found: Partial<Record<Column, Conversion>> = { ...ofInputs };
  const spacing = spacingOf(t);
  if (spacing > SPARSEST)
    found.t = { unit: MILLISECONDS, reason: `its rows would else be ${rounded(spacing, 3)} s apart` };
  for (const name of ["brake", "handbrake"] as const) {
    if (inputs[name]?.some((value) => value < -0.05) && inputs[name].every((value) => value <= 0))
      found[name] = { ...found[name], flipped: true, reason: "it is never positive" };
  }
  const angles = channelsIn(recorded, "rad").filter((name) => name !== "yaw");
  for (const name of [...angles, "yaw_rate" as const]) {
    const usual = channels[name] ? quantile(channels[name].map(Math.abs), 0.9) : 0;
    if (usual > (name === "yaw_rate" ? FASTEST_YAW : WIDEST_ANGLE))
      found[name] = { unit: unitsOf(name)[0], reason: "the values are too large for radians" };
  }
  const { speed } = channels;
  if (speed && -quantile(speed, 0.02) > 0.02 * Math.abs(quantile(speed, 0.98)) + 4 * noiseOf(speed))
    found.speed = { unsigned: true, reason: "it goes below 0" };
  return Object.fromEntries(
    entriesOf(found).filter(([name, one]) => respectsStated(recorded, { [name]: one })),
  );
}

/** The relations of a drive, which can judge any conversions. */
class RelationCheck {
  private readonly relations: readonly Relation[];
  private readonly base: Conversions;

  /** The relations were measured on the drive as `base` converts it. */
  constructor(relations: readonly Relation[], base: Conversions) {
    this.relations = relations;
    this.base = base;
  }

  cost(conversions: Conversions, start: Conversions): number {
    return sum(
      this.relations.map((relation) => {
        const gap = this.gap(relation, conversions);
        const isAsLogged = Math.abs(gap - this.gap(relation, start, true)) < 1e-9;
        if (gap >= EXPLAINED && !isAsLogged) return BROKEN_RELATION;
        return Math.min(GAP * (gap < TOLERATED ? Math.min(gap, EXPLAINED) : gap), BROKEN_RELATION);
      }),
    );
  }

  broken(conversions: Conversions): Relation[] {
    return this.relations.filter((relation) => this.gap(relation, conversions) >= TOLERATED);
  }

  ratio({ ratio, powers, signs }: Relation, conversions: Conversions): number {
    const change = (name: Column): number => factorOf(conversions[name]) / factorOf(this.base[name]);
    const factors = [
      ...Object.entries(powers).map(([name, power]) => pow(Math.abs(change(name as Column)), power)),
      ...signs.map((name) => Math.sign(change(name))),
    ];
    return factors.reduce((total, factor) => total * factor, ratio);
  }

  private gap(relation: Relation, conversions: Conversions, ignoresSign = false): number {
    const ratio = this.ratio(relation, conversions);
    return ratio > 0 || ignoresSign ? Math.abs(log(Math.abs(ratio))) : Infinity;
  }
}

/** The fewest and likeliest guesses that make the channels agree, by a beam search. */
function reconcile(check: RelationCheck, start: Conversions, guesses: readonly Guess[]): Conversions {
  let best = { conversions: start, spent: 0, cost: check.cost(start, start) };
  let beam = check.broken(start).length > 0 ? [best] : [];
  const seen = new Set([keyOf(start)]);
  for (let depth = 0; depth < MAX_GUESSES; depth++) {
    const next = beam.flatMap((from) =>
      guesses.flatMap((guess) => {
        const conversions = guess.apply(from.conversions);
        const spent = from.spent + (guess.isRare ? RARE_GUESS : GUESS);
        const key = keyOf(conversions);
        if (spent >= best.cost || seen.has(key)) return [];
        seen.add(key);
        return { conversions, spent, cost: spent + check.cost(conversions, start) };
      }),
    );
    beam = next.sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
    if (beam[0]?.cost < best.cost) best = beam[0];
  }
  return best.conversions;
}

const columnsIn = ({ powers, signs }: Relation): Column[] =>
  [...new Set([...Object.keys(powers), ...signs] as Column[])].filter((name) => name !== "t");

/** What a recording's columns mean, as far as that shows without a car. */
export class Interpretation {
  readonly logged: RecordedDrive;
  readonly conversions: Conversions;
  private readonly check: RelationCheck;

  constructor(logged: RecordedDrive) {
    this.logged = logged;
    const excerpt = excerptOf(logged);
    const start = inferAlone(excerpt, inferInputs(logged));
    const guesses = motionGuesses(logged);
    const plain = new Windows(convert(excerpt, start));
    const windowsWith = (conversions: Conversions): Windows =>
      conversions === start ? plain : new Windows(convert(excerpt, conversions));
    const rough = reconcile(new RelationCheck(plain.relations(), start), start, guesses);
    // Once the path and the heading agree, the angle between them can be checked too.
    const offset = windowsWith(rough).headingOffset();
    const base = offset ? { ...rough, yaw: { ...rough.yaw, offset } } : rough;
    const windows = windowsWith(base);
    this.check = new RelationCheck([...windows.relations(), ...windows.slipRelations()], base);
    const found = reconcile(this.check, start, guesses);
    const shifted = offset ? { yaw: { ...found.yaw, offset, reason: "only then is it along x and y" } } : {};
    this.conversions = withReasons({ ...found, ...shifted }, start, (name) => {
      const without = { ...found, [name]: start[name] };
      const broken = [without, start].map((conversions) => this.check.broken(conversions).map(columnsIn));
      const others = (broken[0].length > 0 ? broken[0] : broken[1]).flat().filter((other) => other !== name);
      const unlike = others.filter((other) => factorOf(found[other]) !== factorOf(found[name]));
      return `that agrees with ${listed([...new Set(unlike.length > 0 ? unlike : others)])}`;
    });
  }

  /** Whether other conversions leave the channels agreeing as well as these do. */
  allows(conversions: Conversions): boolean {
    const count = (each: Conversions): number =>
      this.check.broken(each).filter(({ isSteering }) => !isSteering).length;
    return respectsStated(this.logged, conversions) && count(conversions) <= count(this.conversions);
  }

  /** A sentence for each thing that is still wrong after some conversions. */
  inconsistencies(conversions = this.conversions): string[] {
    const disagreements = this.check.broken(conversions).flatMap((relation) => {
      if (relation.isSteering) return [];
      const signed = this.check.ratio(relation, conversions);
      const ratio = Math.abs(signed);
      const factor = rounded(Math.max(ratio, 1 / ratio), 2);
      const how = signed < 0 && Math.abs(log(ratio)) < TOLERATED ? "in sign" : `by a factor of ${factor}`;
      return `${columnsNamed(columnsIn(relation))} disagree ${how}, which no usual unit explains. Channels are in SI units and radians, and positive to the left.`;
    });
    return [...describeClamps(convert(this.logged, conversions)), ...new Set(disagreements)];
  }

  /** All that the user should be told. */
  warnings(conversions = this.conversions): string[] {
    return [...describeConversions(conversions), ...this.inconsistencies(conversions)];
  }
}
