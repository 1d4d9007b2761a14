import { LapRun } from "../laps.ts";

/** The CPU's second lap, which starts at speed, or its one lap of a stage; s. */
export function lapTime(spec, track) {
  const run = new LapRun(spec, track, "racing", 2);
  while (!run.done) run.step();
  return run.failure === undefined ? { time: run.times[run.laps - 1] } : { failure: run.failure };
}
