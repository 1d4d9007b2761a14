import type { Header } from "../csv/header.ts";
import type { Row } from "../csv/read.ts";
import { excerpt, FileError, type ReadOptions, warningAt } from "../diagnostic.ts";
import { parseEditCell, type RecordedEdit } from "./edits.ts";
import type { RecordedTrack } from "./track.ts";

/** What a drive's file says of it beyond inputs and channels. */
export interface DriveContext {
  track?: RecordedTrack;
  /** It counts laps and waypoints as we do, so it was driven on some track. */
  hasLaps?: true;
  edits?: RecordedEdit[];
  /** The time of the first row after each time that the car was put back. */
  resets?: number[];
}

/** These are read as text, since a game's log may use their names for something else. */
export const CONTEXT_COLUMNS = ["resets", "edits", "track_hash", "track_scale", "track"] as const;

const numberIn = (text: string): number => Number.parseFloat(text.replace(",", "."));

/** A spreadsheet may group a whole number's thousands. */
const wholeNumberIn = (text: string): number =>
  numberIn(/^\d{1,3}([\s.,']\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text);

/** Gathers a drive's context, a row at a time. */
export class ContextReader {
  readonly context: DriveContext = {};
  private readonly cells: Record<string, number>;
  private readonly warn: ReadOptions["onWarning"];
  private resets = Number.NaN;
  private hasTwoTracks = false;
  private hasBadEdit = false;

  constructor({ names }: Header, warn: ReadOptions["onWarning"]) {
    this.cells = Object.fromEntries(CONTEXT_COLUMNS.map((name) => [name, names.indexOf(name)]));
    this.warn = warn;
    if (names.includes("lap") && names.includes("waypoint")) this.context.hasLaps = true;
  }

  readEvents(row: Row, time: number): void {
    this.readEdit(row, time);
    const resets = numberIn(this.text(row, "resets"));
    if (resets > this.resets) {
      this.context.resets ??= [];
      this.context.resets.push(time);
    }
    if (!Number.isNaN(resets)) this.resets = resets;
  }

  private text(row: Row, name: (typeof CONTEXT_COLUMNS)[number]): string {
    return this.cells[name] < 0 ? "" : row.text(this.cells[name]).trim();
  }

  /** A second track is an error if the file `needsOneTrack`, and otherwise a warning. */
  readTrack(row: Row, needsOneTrack: boolean): void {
    const hash = wholeNumberIn(this.text(row, "track_hash"));
    if (Number.isNaN(hash) || hash === this.context.track?.hash || this.hasTwoTracks) return;
    if (this.context.track) {
      const cause = "track_hash changes here, so the file holds drives on two tracks; keep one";
      const location = row.locationOf(this.cells.track_hash);
      if (needsOneTrack) throw new FileError(location, cause);
      this.hasTwoTracks = true;
      this.warn?.(warningAt(location, cause));
      return;
    }
    const scale = numberIn(this.text(row, "track_scale"));
    // The apostrophe kept a spreadsheet from taking the name for a formula.
    const name = this.text(row, "track").replace(/^'(?=[=+\-@])/, "");
    this.context.track = { hash, name: name || undefined, scale: scale > 0 ? scale : undefined };
  }

  private readEdit(row: Row, time: number): void {
    const cell = this.text(row, "edits");
    if (cell === "") return;
    const edit = parseEditCell(cell, time);
    if (edit) {
      this.context.edits ??= [];
      this.context.edits.push(edit);
      return;
    }
    if (this.hasBadEdit) return;
    const message = `edits should read like chassis.mass=1200->1500, but is ${excerpt(cell)}; such cells are not read`;
    this.warn?.(warningAt(row.locationOf(this.cells.edits), message));
    this.hasBadEdit = true;
  }
}
