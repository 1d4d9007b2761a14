import type { TrackSpec } from "../../sim/world/track.ts";
import type { Take } from "./take.ts";
import type { LiveStatus, Span } from "./types.ts";

/** A stretch that plays over and over, while the drive waits. */
export class Loop {
  kind: Exclude<LiveStatus["showing"], "drive">;
  span: Span;
  take: Take;
  /** The same stretch before the change. */
  before: Take | undefined;
  title = "";
  /** A manoeuvre's own. */
  track: TrackSpec | undefined;
  private wanted: (() => Promise<void>) | undefined;
  private busy = false;

  constructor(kind: Loop["kind"], span: Span, take: Take) {
    this.kind = kind;
    this.span = span;
    this.take = take;
  }

  /** Runs one job at a time. Of those that come meanwhile, as in a drag, only the newest is kept. */
  async rerun(job: () => Promise<void>): Promise<void> {
    this.wanted = job;
    if (this.busy) return;
    this.busy = true;
    while (this.wanted) {
      const next = this.wanted;
      this.wanted = undefined;
      await next();
    }
    this.busy = false;
  }
}
