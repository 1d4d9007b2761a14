import { createStore, type StoreApi } from "zustand";
import { shallow } from "zustand/shallow";
import { clamp } from "../../../core/math/functions.ts";
import type { LabMetricName } from "../../../lab/metrics.ts";
import type { Input } from "../../../schema/input.ts";
import type { LiveThread } from "../../../worker/live/client.ts";
import { type Recording, TICK_RATE } from "../../../worker/live/recording.ts";
import { dismissAbout, notify, notifyAbout, untilDismissed } from "../store/notices.ts";
import type { Workbench } from "../store/types.ts";
import { editedIn } from "../store/workbench.ts";
import { currentSetup, Drive } from "./drive.ts";
import type { Live } from "./live.ts";
import { needsReset } from "./lost.ts";
import { nextLiveTime, nextLoopTime } from "./playhead.ts";
import { type PlanManoeuvre, Reruns } from "./reruns.ts";
import { driversOf, groundChanged, idsOf, setupChanged } from "./setup.ts";
import { FIRST_STATE, logsOf, loopOf, type Mode, type PlaybackState } from "./state.ts";
import { statusOf } from "./status.ts";
import { SHORTEST_STRETCH, stretchUpTo, whatIfOver } from "./stretch.ts";
import type { Cursor, LiveStatus, Span } from "./types.ts";

export interface PlaybackOptions {
  /** What the user chose. Playback only reads it. */
  workbench: StoreApi<Workbench>;
  /** Where it puts what is on show: for each frame, and for React. */
  live: Live;
  status: StoreApi<LiveStatus>;
  spawn(): LiveThread;
  planManoeuvre: PlanManoeuvre;
}

/** A worker that dies again within this many milliseconds is left until the user resets. */
const CRASH_INTERVAL = 5000;
const CRASH_TOPIC = "the live worker";

/**
 * The one owner of what plays. A command only sets the state. What the worker is told, what is driven
 * again and what is shown all follow from that state and the workbench, in `update`.
 */
export class Playback {
  readonly live: Live;
  readonly status: StoreApi<LiveStatus>;
  private readonly options: PlaybackOptions;
  private readonly store = createStore<PlaybackState>(() => FIRST_STATE);
  private readonly drive: Drive;
  private readonly reruns: Reruns;
  /** Seconds. In a loop it runs past the end while the loop rests there. */
  private time = 0;
  private cursor: Cursor | undefined;
  /** The next frame differs from the last, even at the same time. */
  private stale = true;
  private lastCrash = Number.NEGATIVE_INFINITY;

  constructor(options: PlaybackOptions) {
    this.options = options;
    this.live = options.live;
    this.status = options.status;
    this.drive = new Drive(options.spawn, {
      onRows: (newStatus) => this.readRows(newStatus),
      onCrash: (cause) => this.recover(cause),
      isHidden: () => this.state.hidden,
    });
    this.reruns = new Reruns(this.drive, options.planManoeuvre, {
      mode: () => this.state.mode,
      replace: (mode) => this.store.setState({ mode }),
      open: (mode) => this.enter(mode, 0, { paused: false, request: this.state.request }),
      abandon: () => this.stopManoeuvre(),
    });
    this.store.subscribe(() => this.update());
    options.workbench.subscribe((now, before) => this.onWorkbench(now, before));
    this.restart();
  }

  get mode(): Mode["name"] {
    return this.state.mode.name;
  }

  /** What the timeline covers: the loop, or else all that is kept of the drive. */
  get span(): Span {
    return loopOf(this.state.mode) ?? this.drive.span;
  }

  get playhead(): number {
    const loop = loopOf(this.state.mode);
    return loop ? clamp(this.time, loop.from, loop.to) : this.time;
  }

  /** How far the worker has got, and when the physics last took an edit. */
  get progress(): { end: number; lastEdit: number | undefined } {
    return { end: this.drive.end, lastEdit: this.drive.log.marks.at(-1)?.until };
  }

  togglePause(): void {
    this.cursor = undefined;
    this.store.setState({ paused: !this.state.paused });
  }

  setSpeed(speed: number): void {
    this.store.setState({ speed });
  }

  setHidden(hidden: boolean): void {
    this.store.setState({ hidden });
  }

  /** Sets the plots' cursor. Pausing, or going to another moment, takes it away. */
  point(cursor: Cursor | undefined): void {
    this.cursor = cursor;
    this.stale = true;
  }

  /** Shows another moment, and pauses there. */
  seek(time: number): void {
    const { mode, request } = this.state;
    const { from, to } = this.span;
    const next: Mode = loopOf(mode) ? mode : { name: time < to ? "rewound" : "driving" };
    this.enter(next, clamp(time, from, to), { paused: true, request });
  }

  /** One step of the car being edited. At the end of the drive, a tick of the clock is the least. */
  stepOnce(): void {
    const step = 1 / editedIn(this.workbench).spec.step_rate;
    const driving = this.mode === "driving";
    this.seek(driving ? this.drive.end : this.playhead + step);
    if (driving) void this.drive.call((host) => host.advanceBy(step));
  }

  /** Puts lost cars back on the road, or on their wheels; with none lost, starts again. */
  reset(): void {
    const { cars } = this.status.getState();
    const samples = cars.map(({ id }) => this.live.car(id)?.atPlayhead);
    const anyLost = samples.some(
      (now, index) => now && needsReset(cars[index], now, this.workbench.drivenId),
    );
    if (this.mode === "manoeuvre") this.time = 0;
    else if (this.mode === "driving" && anyLost) {
      this.drive.act({ putBack: [...samples.keys()].filter((index) => samples[index]?.read("lost") === 1) });
      // It takes a step for that to show.
      if (this.state.paused) this.stepOnce();
    } else this.restart();
  }

  /** Goes on from the playhead, with the current setup. What came after it is dropped. */
  driveOn(): void {
    const { mode } = this.state;
    if (mode.name !== "driving" && mode.name !== "manoeuvre") {
      const from = mode.name === "what-if" ? mode.span.from : this.playhead;
      this.drive.branch(from, this.playhead, currentSetup(this.workbench));
    }
    this.enter({ name: "driving" }, this.drive.end, { paused: false });
  }

  takeWheel(): void {
    if (this.mode !== "driving") this.driveOn();
    if (this.state.drivenBy === "user") return;
    const { cars, drivenId, comparison } = this.workbench;
    const lineUp = cars.findIndex(({ id }) => id === drivenId);
    if (comparison === "inputs" && cars.length > 1) this.drive.act({ lineUp });
    this.store.setState({ drivenBy: "user" });
  }

  handWheelBack(): void {
    this.store.setState({ drivenBy: "cpu" });
  }

  /** What the user holds now. Names at rest are left out. */
  hold(input: Input): void {
    this.store.setState({ input });
  }

  /** Loops a stretch of the drive, by default the one just seen, as it would go with the current setup. */
  whatIf(stretch?: Span): void {
    const { mode } = this.state;
    if (mode.name === "manoeuvre") return;
    const span = stretch ?? loopOf(mode) ?? stretchUpTo(this.playhead, this.drive.span);
    if (span.to - span.from < SHORTEST_STRETCH) {
      notify("There is no drive to repeat yet. Let the car run for a few seconds first.");
    } else if (mode.name === "what-if") this.enter({ ...mode, span }, this.time);
    else this.enter(whatIfOver(span, this.drive.span), span.from, { paused: false });
  }

  /** Loops a figure's manoeuvre, and drives it again whenever a car changes; or stops it, if it is playing. */
  toggleManoeuvre(figure: LabMetricName): void {
    if (this.state.request?.figure === figure) this.stopManoeuvre();
    else this.store.setState({ request: { figure } });
  }

  /** Loops a stretch of a checked recording of the open cars on the open track: as driven, or as a what-if. */
  playRecording(recording: Recording, asWhatIf: boolean): void {
    this.drive.replay(idsOf(this.workbench), recording, this.workbench.track.spec);
    this.startLaps(true);
    const span = { from: recording.from / TICK_RATE, to: recording.to / TICK_RATE };
    const mode: Mode = asWhatIf ? whatIfOver(span, this.drive.span) : { name: "recording", span };
    this.enter(mode, span.from, { paused: false });
  }

  /** Goes back to the end of the drive. */
  closeLoop(): void {
    if (loopOf(this.state.mode)) this.enter({ name: "driving" }, this.drive.end);
  }

  /** The drive's actions up to the end of a stretch, or else of the user's last minute at the wheel. */
  recording(stretch?: Span): Promise<Recording | undefined> {
    return this.drive.call((host) => host.recording(stretch));
  }

  /** Waits until the worker has done all that it was asked. Gives the time that it has reached. */
  settle(): Promise<number | undefined> {
    return this.drive.call((host) => host.time());
  }

  /** Moves on by `elapsed` real seconds, and puts that moment on show. */
  frame(elapsed: number): void {
    // The time holds until the rows that go with it have come.
    if (!this.drive.pending) this.advance(elapsed);
    const { playhead, cursor, state } = this;
    if (!this.stale && playhead === this.live.playhead) return;
    this.stale = false;
    const pausedOn = state.paused ? this.workbench.drivenId : undefined;
    this.live.show({ ...logsOf(state.mode, this.drive.log), playhead, cursor, pausedOn });
  }

  private get state(): PlaybackState {
    return this.store.getState();
  }

  private get workbench(): Workbench {
    return this.options.workbench.getState();
  }

  private enter(mode: Mode, time: number, also?: Partial<PlaybackState>): void {
    this.time = time;
    this.cursor = undefined;
    this.store.setState({ mode, request: undefined, ...also });
  }

  private advance(elapsed: number): void {
    const { mode, paused, speed } = this.state;
    const { end } = this.drive;
    if (mode.name === "driving") this.time = paused ? end : nextLiveTime(this.time, end, elapsed, speed);
    else if (paused) return;
    else if (mode.name !== "rewound") this.time = nextLoopTime(this.time, mode.span, elapsed, speed);
    else if (this.time + elapsed * speed < end) this.time += elapsed * speed;
    else this.enter({ name: "driving" }, end, { request: this.state.request });
  }

  private update(): void {
    const { state, workbench, drive } = this;
    const driving = state.mode.name === "driving";
    if (driving) drive.control(workbench, driversOf(workbench, state.drivenBy), state.input);
    drive.setSpeed(driving && !state.paused && !state.hidden ? state.speed : 0);
    this.reruns.update(state, workbench);
    const status = statusOf(state, workbench, drive, this.status.getState());
    this.live.setCars(idsOf(workbench), status.cars);
    this.stale = true;
    this.status.setState(status, true);
  }

  private onWorkbench(now: Workbench, before: Workbench): void {
    const { mode } = this.state;
    const isNewGround = groundChanged(now, before);
    if (isNewGround || !shallow(idsOf(now), idsOf(before))) this.restart(isNewGround);
    else if (mode.name === "recording" && setupChanged(now, before)) {
      this.store.setState({ mode: whatIfOver(mode.span, this.drive.span) });
    } else this.update();
  }

  private restart(isNewGround = false): void {
    dismissAbout(CRASH_TOPIC);
    this.drive.restart(idsOf(this.workbench), currentSetup(this.workbench));
    this.startLaps(isNewGround);
    this.enter({ name: "driving" }, 0);
  }

  private stopManoeuvre(): void {
    if (this.mode === "manoeuvre") this.closeLoop();
    else this.store.setState({ request: undefined });
  }

  /** Best laps outlive a reset, unless they are to be forgotten. */
  private startLaps(forget: boolean): void {
    for (const { laps } of this.live.views.values()) {
      laps.newRun();
      if (forget) laps.forget();
    }
  }

  private readRows(newStatus: boolean): void {
    for (const { id, spec } of this.workbench.cars) {
      const rows = this.drive.log.carOf(id)?.rows;
      if (rows) this.live.views.get(id)?.laps.read(rows, spec);
    }
    this.stale = true;
    if (newStatus) this.update();
  }

  private recover(cause: string): void {
    const again = performance.now() - this.lastCrash < CRASH_INTERVAL;
    this.lastCrash = performance.now();
    if (again) {
      const message = `The simulation keeps stopping: ${cause}. Your cars are safe.`;
      const retry = { label: "Try again", run: () => this.restart() };
      notifyAbout({ topic: CRASH_TOPIC, holds: untilDismissed }, message, "error", retry);
    } else {
      notify(`The simulation stopped (${cause}) and was started again. Your cars are unchanged.`, "warning");
      this.restart();
    }
  }
}
