import type { CarView } from "./carView.ts";
import type { Mark } from "./take.ts";

/** What is on show right now, for readers that run every frame. Only `app/live` writes to it. */
class Live {
  /** Seconds. */
  time = 0;
  /** The stretch that the timeline covers, in seconds. */
  start = 0;
  end = 0;
  cars: readonly CarView[] = [];
  marks: readonly Mark[] = [];
  /** The time that the pointer is over in a plot. Along a lap, each car has its own. */
  cursorOf: ((car: CarView) => number | undefined) | undefined;
  /** Changes whenever the picture would. */
  revision = 0;
  private readonly listeners = new Set<(now: number) => void>();

  car(id: string): CarView | undefined {
    return this.cars.find((car) => car.id === id);
  }

  point(cursorOf: Live["cursorOf"]): void {
    this.cursorOf = cursorOf;
    this.revision++;
  }

  /** Calls a listener once a frame, after everything here is up to date. Returns how to stop. */
  onFrame(listener: (now: number) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announceFrame(now: number): void {
    for (const listener of this.listeners) listener(now);
  }
}

export const live = new Live();
