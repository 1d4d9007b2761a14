import { type Remote, transfer, wrap } from "comlink";
import type { LiveHost } from "./host.ts";
import type { Report } from "./session.ts";

/** The worker reports once a second, so this many checks of a second with no word mean that it is gone. */
const SILENT_CHECKS = 8;

export interface Listener {
  /** The report's numbers are recycled on return. */
  onReport(report: Report): void;
  /** Called once. The client is of no use afterwards. */
  onDeath(cause: string): void;
}

/** The page's end of one live worker. */
export class LiveClient {
  private readonly worker = new Worker(new URL("./live.worker.ts", import.meta.url), {
    type: "module",
    name: "live",
  });
  private readonly host = wrap<LiveHost>(this.worker);
  private readonly listener: Listener;
  private readonly watchdog = setInterval(() => this.check(), 1000);
  private readonly waiting = new Set<(answer: undefined) => void>();
  /** Undefined until the first word, since a slow network may take long to bring the script. */
  private silence: number | undefined;
  private dead = false;

  constructor(listener: Listener) {
    this.listener = listener;
    this.worker.addEventListener("error", (event) => this.die(event.message || "its script did not load"));
    void this.listen();
  }

  /** Makes a request. The answer is undefined if the worker dies first. */
  ask<Answer>(request: (host: Remote<LiveHost>) => Promise<Answer>): Promise<Answer | undefined> {
    if (this.dead) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      request(this.host)
        .then(resolve, (error: Error) => this.die(error.message))
        .finally(() => this.waiting.delete(resolve));
    });
  }

  private async listen(): Promise<void> {
    let spare: Float64Array | undefined;
    while (!this.dead) {
      const report = await this.ask((host) => host.next(spare && transfer(spare, [spare.buffer])));
      this.silence = 0;
      if (report) this.listener.onReport(report);
      spare = report?.numbers;
    }
  }

  private check(): void {
    if (this.silence === undefined || document.hidden) return;
    if (++this.silence >= SILENT_CHECKS) this.die("it stopped answering");
  }

  private die(cause: string): void {
    if (this.dead) return;
    this.dead = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const resolve of this.waiting) resolve(undefined);
    this.listener.onDeath(cause);
  }
}
