/** Tires are solved at least this often a second, so that `step_rate` does not change the handling. */
export const BASE_SUBSTEP_RATE = 120;

/** How many substeps a step needs to reach a rate. */
export const substepsFor = (rate: number, stepRate: number): number =>
  Math.max(Math.ceil(rate / stepRate - 1e-9), 1);
