import type { Channel } from "../../../schema/channels.ts";
import { rounded } from "../../../schema/digits.ts";
import { listed } from "../../format.ts";
import { misfitOf } from "./compare.ts";
import { MOTION, type ReferenceDrive } from "./drive.ts";
import type { Fit } from "./fitter.ts";
import { average } from "./signal.ts";

/** A misfit above this is a car that does not drive like the recording. */
export const POOR = 0.2;
/** With a column that is known to be wrong, this is too much. */
const POOR_IF_INCONSISTENT = 0.05;
/** A misfit above this is worth a warning. */
const LOOSE = 0.1;
/** Every model has these, so the others' average must not hide one that is this far off. */
const ESSENTIAL: readonly Channel[] = ["speed", "yaw_rate"];
const FAR_OFF = 0.5;
/** A channel has the car's shape if its correlation with the car's is this high. */
const SAME_SHAPE = 0.9;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** How a recorded channel differs from the car's, if a factor describes that. */
function likelyCause(recorded: Float64Array, simulated: Float64Array): string {
  const mean = (term: (own: number, logged: number) => number): number =>
    average(
      simulated.map((own, at) => (Number.isFinite(recorded[at]) ? term(own, recorded[at]) : Number.NaN)),
    );
  const [own, both, logged] = [mean((a) => a * a), mean((a, b) => a * b), mean((_, b) => b * b)];
  const factor = both / own;
  if (!(Math.abs(both) > SAME_SHAPE * Math.sqrt(own * logged)) || Math.abs(factor - 1) < 0.3) return "";
  return factor < 0 ? ", with the opposite sign" : `, at ${rounded(factor, 2)} times the car's`;
}

/** Why a fit is no answer, if it is none, or else a warning if it is loose. */
export function assessFit(
  { signals }: ReferenceDrive,
  fit: Fit,
  isInconsistent: boolean,
): { failure?: string; caution?: string } {
  const all = signals.map((signal, index) => ({
    ...signal,
    index,
    off: misfitOf(signal, fit.errors[index]),
  }));
  const motion = all.filter(({ name }) => MOTION.includes(name));
  const ranked = (motion.length > 0 ? motion : all).sort((a, b) => b.off - a.off);
  const worst = ranked
    .filter(({ off }, rank) => rank < 3 && off > ranked[0].off / 2)
    .map(
      ({ name, values, index, off }) =>
        `${name} (${percent(off)}${likelyCause(values, fit.simulated[index])})`,
    );
  const furthest = `${percent(fit.misfit)} off the recording, most of all in ${listed(worst)}`;
  const hasFailed =
    !(fit.misfit <= (isInconsistent ? POOR_IF_INCONSISTENT : POOR)) ||
    ranked.some(({ name, off }) => ESSENTIAL.includes(name) && off > FAR_OFF);
  if (hasFailed) {
    const advice = "Check those columns' units and signs, the inputs and the track, or free more keys.";
    return { failure: `No match: the nearest car is ${furthest}. ${advice}` };
  }
  const isLoose = fit.misfit > LOOSE || ranked[0].off > FAR_OFF;
  return isLoose ? { caution: `The car is still ${furthest}, so its values are rough.` } : {};
}
