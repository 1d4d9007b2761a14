import type { CarSpec } from "../../../schema/models/index.ts";
import { gearCount } from "../../../worker/live/shifter.ts";
import { answersTo } from "../../state/input/abilities.ts";
import type { Sample } from "../../state/playback/types.ts";
import { tierColor } from "../common/tierColor.ts";

export interface BoostScale {
  /** The most that a drift pays, m/s. */
  most: number;
  /** The charge at which each tier is reached, from 0 to 1. */
  tiers: readonly number[];
}

/** What a car has to show besides its speed. */
export interface Instruments {
  /** With gears, rpm. */
  redline: number | undefined;
  boost: BoostScale | undefined;
  nitro: boolean;
}

function boostScaleOf(spec: CarSpec): BoostScale | undefined {
  if (spec.model !== "drift") return undefined;
  const { boost_tiers: tiers, boost_speed: smooth } = spec.drift;
  const most = tiers.length > 0 ? Math.max(...tiers.map(([, speed]) => speed)) : smooth;
  const longest = Math.max(...tiers.map(([seconds]) => seconds));
  return most > 0 ? { most, tiers: tiers.map(([seconds]) => seconds / longest || 0) } : undefined;
}

export const instrumentsOf = (spec: CarSpec): Instruments => ({
  redline: "gearbox" in spec && gearCount(spec) > 0 ? spec.gearbox.redline : undefined,
  boost: boostScaleOf(spec),
  nitro: answersTo(spec, "nitro"),
});

/** How full a meter is, from 0 to 1, and its colour if that is not the usual one. */
export interface Level {
  share: number;
  color?: string;
}

/** The colour of a boost's flames. */
const BURNING = "#ff7a1a";

/** The meter fills with a drift, in its sparks' colour, and then drains with the boost that it paid. */
export function boostLevel(now: Pick<Sample, "read">, { most }: BoostScale): Level {
  const [charge, left] = [now.read("boost_charge"), now.read("boost_speed") / most];
  return left > charge
    ? { share: left, color: BURNING }
    : { share: charge, color: tierColor(now.read("boost_tier")) };
}

export const formatSpeed = (speed: number): string =>
  Number.isFinite(speed) ? String(Math.round(speed)).replace("-", "−") : "–";

export const formatGear = (gear: number): string => (gear < 0 ? "R" : String(gear || "–"));
