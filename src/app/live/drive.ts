import type { Input } from "../../sim/input.ts";
import type { TrackSpec } from "../../sim/world/track.ts";
import { LiveClient } from "../../worker/live/client.ts";
import type { Action, Drivers, Recording } from "../../worker/live/recording.ts";
import type { Report, Setup } from "../../worker/live/session.ts";
import { Take } from "./take.ts";

export interface DriveListener {
  onRows(): void;
  onDeath(cause: string): void;
}

/** The page's copy of the worker's run, and the requests that change it. */
export class Drive {
  take = new Take([]);
  /** How far the worker has got, in seconds. */
  end = 0;
  failures: readonly (string | undefined)[] = [];
  lapLength: number | undefined;
  /** A new run was asked for, and its first rows have not come. */
  pending = true;
  readonly client: LiveClient;
  private epoch = 0;
  private speed = 0;
  /** As JSON, the last that the worker was told. */
  private told = { input: "", drivers: "" };

  constructor({ onRows, onDeath }: DriveListener) {
    const onReport = (report: Report): void => {
      if (report.epoch !== this.epoch) return;
      this.take.add(report);
      this.end = report.time;
      this.failures = report.failures;
      this.lapLength = report.lapLength;
      this.pending = false;
      onRows();
    };
    this.client = new LiveClient({ onReport, onDeath });
  }

  restart(ids: readonly string[], setup: Setup): void {
    const epoch = this.begin(new Take(ids), 0);
    void this.client.ask((host) => host.start(epoch, setup));
  }

  replay(ids: readonly string[], recording: Recording, track: TrackSpec): void {
    const epoch = this.begin(new Take(ids), 0);
    void this.client.ask((host) => host.replay(epoch, recording, track));
  }

  /** Drops what came after `from`, and goes on from `to` with today's values. */
  branch(from: number, to: number, today: Setup): void {
    this.take.dropMarksAfter(from);
    const epoch = this.begin(this.take, to);
    void this.client.ask((host) => host.branch(epoch, from, to, today));
  }

  retune({ cars, track }: Setup): void {
    void this.client.ask((host) => host.retune(cars, track.waypoint));
  }

  act(action: Action): void {
    void this.client.ask((host) => host.act(action));
  }

  /** Sends whichever of the two has changed. */
  control(drivers: Drivers, input: Input): void {
    const told = { drivers: JSON.stringify(drivers), input: JSON.stringify(input) };
    if (told.drivers !== this.told.drivers) this.act({ drivers });
    if (told.input !== this.told.input) this.act({ input });
    this.told = told;
  }

  /** 0 stops the worker's clock. */
  setSpeed(speed: number): void {
    if (speed === this.speed) return;
    this.speed = speed;
    void this.client.ask((host) => host.setSpeed(speed));
  }

  private begin(take: Take, end: number): number {
    // With the clock stopped, the new run takes no step before it hears who drives.
    this.setSpeed(0);
    this.take = take;
    this.end = end;
    this.failures = [];
    this.pending = true;
    this.told = { input: "", drivers: "" };
    return ++this.epoch;
  }
}
