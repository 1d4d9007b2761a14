import { ROW_SIZE } from "../../worker/live/row.ts";
import { LapLog } from "../laps/lapLog.ts";
import { History } from "./history.ts";
import { Sample, shareAfter } from "./moment.ts";
import type { Trace } from "./take.ts";
import type { LiveCar } from "./types.ts";

/** A car as it is shown. It outlives resets and loops, so the scene and the best lap can hold on to it. */
export class CarView implements LiveCar {
  readonly id: string;
  readonly now = new Sample();
  readonly atCursor = new Sample();
  readonly ghost = new Sample();
  readonly laps = new LapLog();
  particles: Float64Array | undefined;
  history = new History(ROW_SIZE);
  before: History | undefined;
  /** Particles a side. */
  latticeSize = 0;

  constructor(id: string) {
    this.id = id;
  }

  show(trace: Trace, before: Trace | undefined, time: number): void {
    this.history = trace.rows;
    this.before = before?.rows;
    // Just after a reset there is no row yet, and the car stays put for that frame.
    if (trace.rows.length === 0) return;
    this.now.take(trace.rows, time);
    this.showShape(trace.shapes, time);
    const lapTime = this.now.read("lap_time") + time - this.now.read("t");
    const best = this.laps.best;
    if (before) this.ghost.take(before.rows, time);
    else this.ghost.take(best?.rows, best && lapTime > 0 && lapTime < best.time ? lapTime : undefined);
  }

  private showShape(shapes: History | undefined, time: number): void {
    const size = 3 * this.latticeSize ** 3;
    if (!shapes || shapes.width !== size + 1) {
      this.particles = undefined;
      return;
    }
    if (this.particles?.length !== size) this.particles = new Float64Array(size);
    const row = Math.max(shapes.indexAt(time), 0);
    shapes.copy(row, 1, this.particles);
    const share = shareAfter(shapes, row, time);
    if (share === 0) return;
    for (let i = 0; i < size; i++)
      this.particles[i] += (shapes.at(row + 1, i + 1) - this.particles[i]) * share;
  }
}
