import { transfer } from "comlink";
import type { CarValues } from "../../schema/values.ts";
import type { TrackSpec } from "../../tracks/track.ts";
import { receiveTrack, type SentTrack } from "../level/sentTrack.ts";
import type { Batch } from "./batch.ts";
import { type Action, type Recording, TICK_RATE } from "./recording.ts";
import { Run } from "./run.ts";
import { type InputScript, type LiveUpdate, playScripts, Session, type Setup } from "./session.ts";

/** Seconds of lost time that the clock makes up; after a longer sleep it just goes on. */
const LONGEST_CATCH_UP = 0.5;
/** Milliseconds of work between looks at the message queue. */
const SLICE = 20;
/** Milliseconds. `next` answers this often even with no news, as a sign of life. */
const HEARTBEAT = 1000;
/** The clock waits for a page that has stopped collecting. */
const MOST_UNSENT_BYTES = 16e6;

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

async function runInSlices<Result>(job: Generator<void, Result>): Promise<Result> {
  for (let deadline = performance.now() + SLICE; ; ) {
    const { done, value } = job.next();
    if (done) return value;
    if (performance.now() < deadline) continue;
    await sleep(0);
    deadline = performance.now() + SLICE;
  }
}

/** What the page can ask of the live worker. Requests take effect in the order made. */
export class LiveHost {
  private session: Session | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private speed = 0;
  private clock: ReturnType<typeof setTimeout> | undefined;
  private hasUpdate = false;
  private wake: (() => void) | undefined;

  /** Waits for news. `spare` is an earlier update's buffer, to be filled again. */
  async next(spare?: Float64Array): Promise<LiveUpdate | undefined> {
    if (!this.hasUpdate) {
      await new Promise<void>((resolve) => {
        const heartbeat = setTimeout(resolve, HEARTBEAT);
        this.wake = () => {
          clearTimeout(heartbeat);
          resolve();
        };
      });
    }
    if (!this.hasUpdate) return undefined;
    this.hasUpdate = false;
    const update = this.current.takeUpdate(spare);
    return transfer(update, [update.numbers.buffer]);
  }

  start(epoch: number, { cars, track }: Setup): Promise<void> {
    return this.enqueue(async () =>
      this.setSession(new Session(epoch, new Run(cars, await receiveTrack(track)))),
    );
  }

  replay(epoch: number, recording: Recording, track: SentTrack): Promise<void> {
    return this.enqueue(async () =>
      this.setSession(await runInSlices(Session.replaying(epoch, recording, await receiveTrack(track)))),
    );
  }

  /** Drops the future after `from`, and drives on to `to` with the old inputs and this setup. */
  branch(epoch: number, from: number, to: number, setup: Setup): Promise<void> {
    return this.enqueue(async () =>
      this.setSession(await runInSlices(this.current.branch(epoch, from, to, setup))),
    );
  }

  /** The rows that `branch` would give, with the live run left as it is. */
  whatIf(from: number, to: number, setup: Setup): Promise<Batch> {
    return this.enqueue(async () => {
      const batch = (await runInSlices(this.current.branch(0, from, to, setup))).outbox.take();
      return transfer(batch, [batch.numbers.buffer]);
    });
  }

  async manoeuvre(cars: CarValues[], sent: (InputScript<SentTrack> | undefined)[]): Promise<Batch> {
    const scripts: (InputScript | undefined)[] = [];
    for (const script of sent) scripts.push(script && { ...script, track: await receiveTrack(script.track) });
    const batch = await runInSlices(playScripts(cars, scripts));
    return transfer(batch, [batch.numbers.buffer]);
  }

  retune(cars: CarValues[], waypoints: TrackSpec["waypoint"]): Promise<void> {
    return this.enqueue(() => {
      this.current.run.retune(cars, waypoints);
      this.notifyPage();
    });
  }

  act(action: Action): Promise<void> {
    return this.enqueue(() => this.current.act(action));
  }

  recording(stretch?: { from: number; to: number }): Promise<Recording> {
    return this.enqueue(() => this.current.recording(stretch));
  }

  time(): Promise<number> {
    return this.enqueue(() => this.current.run.time);
  }

  /** For single steps. */
  advanceBy(seconds: number): Promise<void> {
    return this.enqueue(() => {
      for (let left = seconds; left > 1e-9; left -= 1 / TICK_RATE) this.current.advance();
      this.notifyPage();
    });
  }

  /** Simulated seconds to a real one; 0 stops the clock. */
  setSpeed(speed: number): Promise<void> {
    return this.enqueue(() => {
      this.speed = speed;
      clearTimeout(this.clock);
      if (speed > 0) this.runClock(performance.now());
    });
  }

  private get current(): Session {
    if (!this.session) throw new Error("the live run has not been started");
    return this.session;
  }

  /** `due` is when the next tick should be taken, in the milliseconds of `performance.now`. */
  private runClock(due: number): void {
    const now = performance.now();
    const session = this.current;
    let next = Math.max(due, now - LONGEST_CATCH_UP * 1000);
    while (next <= now && performance.now() < now + SLICE) {
      if (session.outbox.bytes < MOST_UNSENT_BYTES) session.advance();
      next += 1000 / (TICK_RATE * this.speed);
      this.notifyPage();
    }
    this.clock = setTimeout(() => this.runClock(next), Math.ceil(next - performance.now()));
  }

  private setSession(session: Session): void {
    this.session = session;
    this.notifyPage();
  }

  private notifyPage(): void {
    this.hasUpdate = true;
    this.wake?.();
    this.wake = undefined;
  }

  private enqueue<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    // The caller hears of a failure through `result`; the requests behind it still get their turn.
    this.queue = result.catch(() => undefined);
    return result;
  }
}
