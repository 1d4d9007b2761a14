import type { Input } from "../../sim/input.ts";
import type { Drivers } from "../../worker/live/recording.ts";
import type { Setup } from "../../worker/live/session.ts";
import { notify } from "../store/notices.ts";
import { useWorkbench } from "../store/workbench.ts";
import { Drive } from "./drive.ts";
import type { Loop } from "./loop.ts";
import { followLive, followLoop } from "./playhead.ts";
import { Stage } from "./stage.ts";
import { useLive } from "./status.ts";

/** A worker that dies again within this many milliseconds is left until the user resets. */
const DEATH_GAP = 5000;

export const carIds = (): string[] => useWorkbench.getState().cars.map(({ id }) => id);

export function today(): Setup {
  const { cars, track } = useWorkbench.getState();
  return { cars: cars.map(({ values }) => values), track: track.spec };
}

function drivers(): Drivers {
  const { cars, drivenId, comparison, driver, cpuDrifts } = useWorkbench.getState();
  const hasKeys = (place: number): boolean => comparison === "inputs" || cars[place].id === drivenId;
  const user = useLive.getState().wheel === "user" ? [...cars.keys()].filter(hasKeys) : [];
  return { user, cpu: driver, cpuDrifts };
}

/** Decides which moment is shown: the drive's newest, an earlier one, or one in a loop. */
class Player {
  drive = this.connect();
  readonly stage = new Stage();
  time = 0;
  /** The time keeps up with the worker. Otherwise the user has gone back, and the worker waits. */
  following = true;
  loop: Loop | undefined;
  input: Input = {};
  private dead = false;
  private lastDeath = Number.NEGATIVE_INFINITY;

  restart(): void {
    this.revive();
    this.drive.restart(carIds(), today());
    this.stage.newRun();
    this.time = 0;
    this.resume();
  }

  /** Gives the drive a worker again, if its own has died. */
  revive(): void {
    if (this.dead) this.drive = this.connect();
    this.dead = false;
  }

  /** Goes back to the end of the drive, with today's values. */
  resume(): void {
    this.loop = undefined;
    this.following = true;
    this.drive.retune(today());
    this.sync();
  }

  /** Tells the worker and React how things stand. Call it after any change. */
  sync(): void {
    const { paused, speed } = useLive.getState();
    const driving = this.following && !this.loop;
    const driven = drivers();
    if (driving) this.drive.control(driven, this.input);
    this.drive.setSpeed(driving && !paused && !document.hidden ? speed : 0);
    this.stage.publish(this, driven);
  }

  /** `elapsed` is in real seconds. */
  frame(elapsed: number): void {
    const { drive, loop } = this;
    const { paused, speed } = useLive.getState();
    const played = paused ? 0 : elapsed;
    if (drive.pending) {
      // The time holds until the rows that go with it have come.
    } else if (loop) {
      if (!paused) this.time = followLoop(this.time, loop.span, elapsed, speed);
    } else if (this.following) {
      this.time = paused ? drive.end : followLive(this.time, drive.end, elapsed, speed);
    } else if (played > 0) {
      this.time = Math.min(this.time + played * speed, drive.end);
      if (this.time === drive.end) this.resume();
    }
    this.stage.show(this);
  }

  private connect(): Drive {
    return new Drive({
      onRows: () => this.stage.noteRows(this),
      onDeath: (cause) => this.survive(cause),
    });
  }

  private survive(cause: string): void {
    const again = performance.now() - this.lastDeath < DEATH_GAP;
    this.lastDeath = performance.now();
    this.dead = true;
    if (again) {
      const action = { label: "Try again", run: () => this.restart() };
      notify(`The simulation keeps stopping: ${cause}. Your cars are safe.`, "error", action);
      return;
    }
    notify(`The simulation stopped (${cause}) and was started again. Your cars are unchanged.`, "warning");
    this.restart();
  }
}

export const player = new Player();
