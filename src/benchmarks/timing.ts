import type { Fleet } from "./fleet.ts";

const ROUNDS = 7;
const SLICE = 60_000; // µs of CPU time

/** Something to time, which does so many units of work. */
export type Job = (units: number) => void;

function cpuTime(job: Job, units: number): number {
  const before = process.cpuUsage();
  job(units);
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** CPU time a unit, µs: the best of several rounds, in each of which every job takes its turn. */
export function timeInterleaved<Name extends string>(jobs: Record<Name, Job>): Record<Name, number> {
  const entries = Object.entries<Job>(jobs).map(([name, job]) => {
    // Finding the size of a slice also warms the job up.
    let units = 1;
    for (let warm = 0; warm < 3; warm++) while (cpuTime(job, units) < SLICE) units *= 2;
    return { name, job, units, best: Infinity };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries)
      entry.best = Math.min(entry.best, cpuTime(entry.job, entry.units) / entry.units);
  }
  return Object.fromEntries(entries.map(({ name, best }) => [name, best])) as Record<Name, number>;
}

const WEAVE_STEPS = 600;
/** Speeds up, then brakes, while it weaves to the left: so every engine's cars stay on their ground. */
const WEAVE = Array.from({ length: WEAVE_STEPS }, (_, step) => ({
  throttle: step < 480 ? 0.4 : 0,
  steer: 0.05 + 0.1 * Math.sin((6 * Math.PI * step) / WEAVE_STEPS),
  brake: step < 480 ? 0 : 0.5,
}));

/** A unit is one step of the whole fleet. */
export function weave(fleet: Fleet): Job {
  let at = 0;
  return (steps) => {
    for (let step = 0; step < steps; step++) {
      const { throttle, steer, brake } = WEAVE[at];
      at = (at + 1) % WEAVE_STEPS;
      fleet.step(throttle, steer, brake);
    }
  };
}
