import type { int } from "../math/int.ts";
import type { StateArchive } from "../state.ts";
import { leverOf } from "../wheels/lever.ts";

/** The presses of the gear lever that a car has yet to see. One up and one down cancel. */
export class ShiftQueue {
  /** Gears up, less gears down. */
  private owed = 0;

  /** Negative is down. */
  press(gears: number): void {
    this.owed += gears;
  }

  /** The way of the next press: −1 or 1, or 0 when there is none. */
  peek(): int {
    return leverOf(this.owed);
  }

  /** As `peek`, and that press is no longer owed. */
  take(): int {
    const way: int = this.peek();
    this.owed -= way;
    return way;
  }

  clear(): void {
    this.owed = 0;
  }

  archive(state: StateArchive): void {
    this.owed = state.number(this.owed);
  }
}
