import { type Remote, transfer, wrap } from "comlink";
import type { Thread } from "../lab/pool.ts";
import type { LiveHost } from "./host.ts";
import workerUrl from "./live.worker.ts?worker&url";
import type { LiveUpdate } from "./session.ts";

/** The worker reports once a second, so this many checks of a second with no word mean that it is gone. */
const SILENT_CHECKS = 8;

export interface LiveListener {
  /** The update's numbers are recycled on return. */
  onUpdate(update: LiveUpdate): void;
  /** Called once. The client is of no use afterwards. */
  onCrash(cause: string): void;
  /** A hidden page's timers are throttled, so silence then means nothing. */
  isHidden(): boolean;
}

export type LiveThread = Thread<Remote<LiveHost>>;

export function spawnLiveWorker(): LiveThread {
  const worker = new Worker(workerUrl, { type: "module", name: "live" });
  const crash = new Promise<never>((_, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(message || "its script did not load")),
    );
  });
  return { api: wrap<LiveHost>(worker), crash, terminate: () => worker.terminate() };
}

/** The page's end of one live worker. */
export class LiveClient {
  private readonly thread: LiveThread;
  private readonly listener: LiveListener;
  private readonly watchdog = setInterval(() => this.check(), 1000);
  private readonly waiting = new Set<(answer: undefined) => void>();
  /** Undefined until the first word, since a slow network may take long to bring the script. */
  private silence: number | undefined;
  private crashed = false;

  constructor(thread: LiveThread, listener: LiveListener) {
    this.thread = thread;
    this.listener = listener;
    thread.crash.catch((error: Error) => this.crash(error.message));
    void this.listen();
  }

  /** Makes a request. The answer is undefined if the worker dies first. */
  call<Answer>(request: (host: Remote<LiveHost>) => Promise<Answer>): Promise<Answer | undefined> {
    if (this.crashed) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      request(this.thread.api)
        .then(resolve, (error: Error) => this.crash(error.message))
        .finally(() => this.waiting.delete(resolve));
    });
  }

  private async listen(): Promise<void> {
    let spare: Float64Array | undefined;
    while (!this.crashed) {
      const update = await this.call((host) => host.next(spare && transfer(spare, [spare.buffer])));
      this.silence = 0;
      if (update) this.listener.onUpdate(update);
      spare = update?.numbers;
    }
  }

  private check(): void {
    if (this.silence === undefined || this.listener.isHidden()) return;
    if (++this.silence >= SILENT_CHECKS) this.crash("it stopped answering");
  }

  private crash(cause: string): void {
    if (this.crashed) return;
    this.crashed = true;
    clearInterval(this.watchdog);
    this.thread.terminate();
    for (const resolve of this.waiting) resolve(undefined);
    this.listener.onCrash(cause);
  }
}
