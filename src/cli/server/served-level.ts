import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { FileError } from "../../formats/diagnostic.ts";
import { readContainer } from "../../formats/level/container.ts";
import type { LinkedLevel } from "../../formats/link.ts";
import { readLevelBytes } from "../levels.ts";
import { stampOf } from "../stamp.ts";
import { revisionOf } from "./served-file.ts";

/** An exporter may pause this long while it writes, or between deleting the old file and naming the new one. */
const WRITING_MILLISECONDS = 2000;

type Source = Pick<LinkedLevel, "id" | "path" | "namedAs">;

/** One linked level on the disk. It is announced only when whole, or once it has stayed broken. */
export class ServedLevel {
  readonly source: Source;
  private readonly session = randomUUID();
  private latest?: LinkedLevel;
  /** Those of `latest`, so that a page never gets half of the next save. */
  private bytes?: Uint8Array;
  private stamp?: string;
  private pending?: { problem: string; due: number };

  constructor(source: Source) {
    this.source = source;
  }

  /** Whether `read` may give something new. */
  isStale(): boolean {
    return stampOf(this.source.path) !== this.stamp || performance.now() >= (this.pending?.due ?? Infinity);
  }

  /** Calls must not overlap. */
  async read(): Promise<LinkedLevel> {
    const stamp = stampOf(this.source.path);
    if (!this.latest || stamp !== this.stamp) await this.look(stamp);
    const { latest, pending } = this;
    if (latest && performance.now() < (pending?.due ?? Infinity)) return latest;
    return this.record(`unreadable: ${pending?.problem}`, undefined, pending?.problem);
  }

  bytesAt(revision: string | null): Uint8Array | undefined {
    return revision === this.latest?.revision ? this.bytes : undefined;
  }

  private async look(stamp: string | undefined): Promise<void> {
    const { path } = this.source;
    this.stamp = stamp;
    try {
      const bytes = await readLevelBytes(path);
      // Only glTF is served, whatever a track's text comes to name.
      readContainer(bytes, path);
      this.pending = undefined;
      if (!this.latest || stampOf(path) === stamp) this.record(revisionOf(bytes), bytes);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.pending = { problem: error.message, due: performance.now() + WRITING_MILLISECONDS };
    }
  }

  private record(revision: string, bytes?: Uint8Array, problem?: string): LinkedLevel {
    const { source, session } = this;
    this.bytes = bytes;
    this.pending = undefined;
    if (this.latest?.revision !== revision) {
      const sequence = (this.latest?.sequence ?? 0) + 1;
      this.latest = { ...source, name: basename(source.path), revision, problem, session, sequence };
    }
    return this.latest;
  }
}
