import { COLUMN, HISTORY_SECONDS, ROW_SIZE } from "../../worker/live/row.ts";
import { History } from "../live/history.ts";

/** Seconds between the rows kept of a lap. */
const SPACING = 1 / 15;
/** Seconds. A lap that takes longer keeps its time but leaves no ghost. */
const LONGEST_GHOST = 900;

export interface Lap {
  /** When it ended, on the run's clock; −∞ for a lap of an earlier run. */
  ended: number;
  time: number;
  sectors: readonly number[];
  /** It began at the line, so it may be the best. */
  whole: boolean;
  /** Rows whose time is the lap time. */
  rows: History;
}

const newRows = (): History => new History(ROW_SIZE, LONGEST_GHOST);
const row = new Float64Array(ROW_SIZE);

/** A car's laps, read from its history as that grows. A rewind takes back the laps that it passes. */
export class LapLog {
  /** The lap under way. */
  private current = newRows();
  /** Those that a rewind can reach, the last, and the best before them. */
  private laps: Lap[] = [];
  private readUntil = Number.NEGATIVE_INFINITY;
  /** The history's own epoch when it was last read. */
  private epoch: number | undefined;

  get best(): Lap | undefined {
    return fastest(this.laps);
  }

  /** The last lap of this run that had ended by a time. */
  lastBy(time: number): Lap | undefined {
    return this.laps.findLast(({ ended }) => Number.isFinite(ended) && ended <= time);
  }

  /** The lap under way, and then those of this run, newest first. */
  recentRows(): History[] {
    const ofThisRun = this.laps.filter(({ ended }) => Number.isFinite(ended));
    return [this.current, ...ofThisRun.map(({ rows }) => rows).reverse()];
  }

  newRun(): void {
    const { best } = this;
    this.laps = best ? [{ ...best, ended: Number.NEGATIVE_INFINITY }] : [];
    this.current = newRows();
    this.readUntil = Number.NEGATIVE_INFINITY;
    this.epoch = undefined;
  }

  /** For a change of course, after which the old laps say nothing. */
  forget(): void {
    this.laps = [];
    this.current = newRows();
  }

  read(history: History): void {
    if (this.epoch !== undefined && history.epoch !== this.epoch) this.rewind(history.cutAt);
    this.epoch = history.epoch;
    for (let index = history.indexAt(this.readUntil) + 1; index < history.length; index++) {
      if (index > 0 && history.at(index, COLUMN.lap) > history.at(index - 1, COLUMN.lap)) {
        this.finishLap(history, index);
      }
      this.keep(history, index);
    }
    this.readUntil = history.end;
  }

  private keep(history: History, index: number): void {
    const lapTime = history.at(index, COLUMN.lap_time);
    const { current } = this;
    const tooSoon = current.length > 0 && lapTime >= current.end && lapTime < current.end + SPACING - 1e-6;
    if (!(lapTime >= 0) || tooSoon) return;
    history.copy(index, 0, row);
    row[0] = lapTime;
    current.push(row);
  }

  private finishLap(history: History, index: number): void {
    const time = history.at(index, COLUMN.last_lap);
    const [first, second] = [COLUMN.sector_1, COLUMN.sector_2].map((column) => history.at(index - 1, column));
    const ended = history.at(index, COLUMN.t);
    const whole = history.at(index, COLUMN.best_lap) <= time && this.current.start < 1;
    const lap = { ended, time, sectors: [first, second, time - first - second], whole, rows: this.current };
    const old = this.laps.filter((each) => each.ended < ended - HISTORY_SECONDS);
    const best = fastest(old);
    this.laps = [...this.laps.filter((each) => each === best || !old.includes(each)), lap];
    this.current = newRows();
  }

  private rewind(time: number): void {
    const undone = this.laps.find(({ ended }) => ended >= time);
    this.laps = this.laps.filter(({ ended }) => ended < time);
    if (undone) this.current = undone.rows;
    this.readUntil = Math.min(this.readUntil, time - 1e-6);
  }
}

function fastest(laps: readonly Lap[]): Lap | undefined {
  let best: Lap | undefined;
  for (const lap of laps) if (lap.whole && lap.time < (best?.time ?? Number.POSITIVE_INFINITY)) best = lap;
  return best;
}
