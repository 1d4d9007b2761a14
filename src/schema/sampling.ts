/** A change of input between two rows is a step if it is this many times those on either side. */
const STEP_RATIO = 3;

/** Whether a logged input stepped after this row, as a key does, and did not move smoothly to the next. */
export function stepsAfter(values: ArrayLike<number>, row: number): boolean {
  const change = (from: number): number => Math.abs(values[from + 1] - values[from]) || 0;
  return change(row) > STEP_RATIO * Math.max(change(row - 1), change(row + 1));
}
