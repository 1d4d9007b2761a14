import type { StateArchive } from "../state.ts";
import { leverOf } from "../wheels/lever.ts";
import { ShiftQueue } from "./shift-queue.ts";

/** Gives a car each press of the gear lever, however short, where inputs come more often than its steps. */
export class ShiftLatch {
  /** The lever as the driver has it, and as the car last saw it: −1, 0 or 1. */
  private held = 0;
  private shown = 0;
  private readonly queue = new ShiftQueue();

  /** Takes each input, whether or not the car steps. */
  see(input: number): void {
    const lever = leverOf(input);
    if (lever !== this.held) this.queue.press(lever);
    this.held = lever;
  }

  /** The lever for the car's next step. It goes back to 0 for a step between two presses of the same way. */
  next(): number {
    const way = this.queue.peek();
    if (way !== 0) this.shown = this.shown === way ? 0 : this.queue.take();
    else if (this.shown !== this.held) this.shown = 0;
    return this.shown;
  }

  clear(): void {
    this.held = 0;
    this.shown = 0;
    this.queue.clear();
  }

  archive(state: StateArchive): void {
    this.held = state.number(this.held);
    this.shown = state.number(this.shown);
    this.queue.archive(state);
  }
}
