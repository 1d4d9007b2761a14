import { create } from "zustand";
import type { Crew, SearchOptions } from "../../lab/tuner/crew.ts";
import type { Matched } from "../../lab/tuner/match/match.ts";
import type { Roster } from "../../lab/tuner/roster.ts";
import type { Sweep, SweepRequest } from "../../lab/tuner/sweep.ts";
import type { Tuned } from "../../lab/tuner/targets/tune.ts";
import type { TrackSpec } from "../../sim/world/track.ts";
import { inLab } from "../../worker/lab/client.ts";
import { messageOf } from "../store/notices.ts";
import type { BenchCar } from "../store/types.ts";

export interface SearchState<Result> {
  readonly phase: "idle" | "running" | "done" | "cancelled" | "accepted";
  /** The cars as they were when it began. */
  readonly cars: readonly BenchCar[];
  /** The best so far, until it is done. */
  readonly result?: Result;
  readonly error?: string;
}

/** Progress is shown no more often than this, ms. */
const REDRAW = 200;

const crewOn = (track: TrackSpec, signal: AbortSignal): Crew => ({
  measure: (spec, names) => inLab((lab) => lab.measure(spec, names), { signal, track }),
  follow: (spec, script) => inLab((lab) => lab.follow(spec, script), { signal, track }),
});

/** One search at a time, on the background workers. It goes on while the tab is shut. */
export class Search<Result extends { readonly evaluations: number }> {
  readonly use = create<SearchState<Result>>(() => ({ phase: "idle", cars: [] }));
  private stop = new AbortController();

  async start(
    cars: readonly BenchCar[],
    track: TrackSpec,
    run: (options: SearchOptions<Result>) => Promise<Result>,
  ): Promise<void> {
    this.clear();
    const stop = new AbortController();
    this.stop = stop;
    const show = (state: Partial<SearchState<Result>>): void => {
      if (!stop.signal.aborted) this.use.setState(state);
    };
    let shownAt = -Infinity;
    const onProgress = (result: Result): void => {
      if (performance.now() - shownAt < REDRAW) return;
      shownAt = performance.now();
      show({ result });
    };
    show({ phase: "running", cars });
    try {
      show({ phase: "done", result: await run({ crew: crewOn(track, stop.signal), onProgress }) });
    } catch (error) {
      show({ phase: "idle", result: undefined, error: messageOf(error) });
    }
    stop.abort();
  }

  /** Keeps the best so far. */
  cancel(): void {
    this.stop.abort();
    this.use.setState(({ result }) => ({ phase: result ? "cancelled" : "idle" }));
  }

  clear(): void {
    this.stop.abort();
    this.use.setState({ phase: "idle", cars: [] }, true);
  }
}

export const targetSearch = new Search<Tuned>();
export const matchSearch = new Search<Matched>();
export const rosterSearch = new Search<Roster>();
export const sweepSearch = new Search<Sweep & { readonly request: SweepRequest }>();
