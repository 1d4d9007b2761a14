import { type Batch, type EditMark, forEachRecord, RECORD } from "../../../worker/live/batch.ts";
import { HISTORY_SECONDS, ROW_SIZE } from "../../../worker/live/row.ts";
import { RowBuffer } from "./rowBuffer.ts";

/** Edits of the same keys closer than this many seconds are one drag, and get one mark. */
const SAME_DRAG = 1;

const changesDriving = (key: string): boolean => key !== "name" && !key.startsWith("targets.");

/** What one car did. */
export interface CarLog {
  readonly rows: RowBuffer;
  /** Times, each with a soft body's particles. */
  particleRows: RowBuffer | undefined;
}

export interface EditSpan extends EditMark {
  /** When the drag ended. */
  until: number;
}

/** What some cars did over a stretch of time: the live drive, a what-if or a manoeuvre. */
export class TelemetryLog {
  readonly ids: readonly string[];
  readonly cars: readonly CarLog[];
  marks: EditSpan[] = [];
  private readonly seconds: number;

  constructor(ids: readonly string[], seconds = HISTORY_SECONDS) {
    this.ids = ids;
    this.seconds = seconds;
    this.cars = ids.map(() => ({ rows: new RowBuffer(ROW_SIZE, seconds), particleRows: undefined }));
  }

  /** A log that keeps all of one batch. */
  static of(ids: readonly string[], batch: Batch): TelemetryLog {
    const log = new TelemetryLog(ids, Number.POSITIVE_INFINITY);
    log.add({ ...batch, edits: [] });
    return log;
  }

  /** The earliest time from which every car has rows. */
  get start(): number {
    return Math.max(0, ...this.cars.map(({ rows }) => rows.start));
  }

  get end(): number {
    return Math.max(0, ...this.cars.map(({ rows }) => rows.end));
  }

  carOf(id: string): CarLog | undefined {
    return this.cars[this.ids.indexOf(id)];
  }

  add(batch: Batch): void {
    forEachRecord(batch, (car, kind, record) => {
      const log = this.cars[car];
      if (kind === RECORD.row) {
        log.rows.push(record);
        return;
      }
      if (log.particleRows?.width !== record.length)
        log.particleRows = new RowBuffer(record.length, this.seconds);
      log.particleRows.push(record);
    });
    for (const edit of batch.edits) {
      const keys = edit.keys.filter(changesDriving);
      if (keys.length > 0) this.mark({ ...edit, keys });
    }
  }

  dropMarksAfter(time: number): void {
    this.marks = this.marks.filter((mark) => mark.time < time);
  }

  private mark(edit: EditMark): void {
    const last = this.marks.at(-1);
    if (last?.car === edit.car && last.keys[0] === edit.keys[0] && edit.time - last.until < SAME_DRAG) {
      last.until = edit.time;
      return;
    }
    const recent = this.marks.filter(({ until }) => until > edit.time - this.seconds);
    this.marks = [...recent, { ...edit, until: edit.time }];
  }
}
