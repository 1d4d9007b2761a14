import { GRAVITY } from "../../core/constants.ts";
import { atan2, hypot, log } from "../../core/math/functions.ts";
import { rounded } from "../../schema/digits.ts";
import { noneApply, reading } from "../reading.ts";
import { mean, sum } from "../series.ts";
import { TestRun } from "../test-run.ts";
import { type Outcome, TestSuite } from "../test-suite.ts";
import { UNSPRUNG } from "./conditions.ts";

/** The drop, as a share of the springs' compression at rest. The wheels stay on the ground. */
const DROP_SHARE = 0.25;
const CYCLES = 3;
const MIN_STEPS_A_CYCLE = 10;
const FASTEST_STEP_RATE = 1000; // Hz
const NAMES = ["ride_frequency", "ride_damping"] as const;

interface Oscillator {
  /** Undamped, rad a step. */
  readonly frequency: number;
  readonly damping: number;
}

/**
 * A damped spring's samples obey z[k+2] = a·z[k+1] + b·z[k] + c (Prony's method). The roots of
 * x² = a·x + b are e^(s·h) for its two poles s, whose product is ω² and whose sum is −2ζω.
 */
function fitOscillator(heights: readonly number[]): Oscillator {
  const [older, old, next] = [0, 1, 2].map((lag) => {
    const part = heights.slice(lag, heights.length - 2 + lag);
    const middle = mean(part);
    return part.map((height) => height - middle);
  });
  const dot = (left: number[], right: number[]): number =>
    sum(left.map((value, index) => value * right[index]));
  const determinant = dot(old, old) * dot(older, older) - dot(old, older) * dot(old, older);
  const a = (dot(next, old) * dot(older, older) - dot(next, older) * dot(old, older)) / determinant;
  const b = (dot(next, older) * dot(old, old) - dot(next, old) * dot(old, older)) / determinant;
  if (!(b < 0)) return { frequency: Number.NaN, damping: Number.NaN };
  const spread = (a * a) / 4 + b;
  const root = Math.sqrt(Math.abs(spread));
  const decay = -log(-b) / 2;
  const frequency =
    spread < 0 ? hypot(decay, atan2(root, a / 2)) : Math.sqrt(log(a / 2 + root) * log(a / 2 - root));
  return { frequency, damping: decay / frequency };
}

function bounce(suite: TestSuite, height: number, seconds: number): { run: TestRun; heights: number[] } {
  const run = new TestRun(suite, { drop: height });
  const z = run.car.reader("z");
  const heights = [];
  for (let step = run.stepsIn(seconds); step > 0; step--) {
    run.step();
    heights.push(z());
  }
  return { run, heights };
}

export function drop(suite: TestSuite): Outcome<(typeof NAMES)[number]> {
  if (!suite.description.sprung) return noneApply(NAMES, UNSPRUNG);
  const sags = new TestRun(suite).wheelReaders("compression").map((read) => read());
  if (!(Math.min(...sags) > 0)) return noneApply(NAMES, "The car does not rest on its springs.");
  const height = DROP_SHARE * Math.min(...sags);
  // A mass that sags a spring by s swings with this period. It only sizes the test.
  const period = 2 * Math.PI * Math.sqrt(mean(sags) / GRAVITY);
  // With under four steps a cycle, a swing passes for a slower one.
  if (FASTEST_STEP_RATE * period < 4)
    return noneApply(NAMES, "The springs are too stiff for a swing to be seen.");
  const played = bounce(suite, height, CYCLES * period);
  const replay = played.run.replay(`A drop of ${rounded(height * 1000, 2)} mm`);
  const { spec } = suite;
  const coarse = spec.step_rate * period < MIN_STEPS_A_CYCLE;
  const { run, heights } = coarse
    ? bounce(new TestSuite({ ...spec, step_rate: FASTEST_STEP_RATE }), height, CYCLES * period)
    : played;
  const { frequency, damping } = fitOscillator(heights);
  if (!(frequency > 0)) return { ...noneApply(NAMES, "The body is too stiffly damped to swing."), replay };
  const note = coarse && `At ${FASTEST_STEP_RATE} steps a second: the car's own rate is too low to show it.`;
  return {
    ride_frequency: reading(frequency / (2 * Math.PI * run.h), note),
    ride_damping: reading(damping, note),
    replay,
  };
}
