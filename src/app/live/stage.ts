import { shallow } from "zustand/shallow";
import { describeCar } from "../../sim/spec.ts";
import type { Drivers } from "../../worker/live/recording.ts";
import { useWorkbench } from "../store/workbench.ts";
import { CarView } from "./carView.ts";
import type { Drive } from "./drive.ts";
import { live } from "./live.ts";
import type { Loop } from "./loop.ts";
import { useLive } from "./status.ts";
import type { LiveStatus, ShownCar } from "./types.ts";

interface Playing {
  readonly drive: Drive;
  readonly loop: Loop | undefined;
  readonly time: number;
  readonly following: boolean;
}

/** Puts what is playing where others read it: `live` for each frame, and `useLive` for React. */
export class Stage {
  private views = new Map<string, CarView>();
  private drivers: Drivers = { user: [], cpu: "none", cpuDrifts: true };
  private failures: Drive["failures"] = [];
  private lapLength: number | undefined;
  private shown = -1;

  /** Best laps outlive a reset. */
  newRun(): void {
    for (const view of this.views.values()) view.laps.newRun();
  }

  forgetLaps(): void {
    for (const view of this.views.values()) view.laps.forget();
  }

  noteRows(playing: Playing): void {
    const { take, failures, lapLength } = playing.drive;
    const newCourse = lapLength !== this.lapLength;
    this.lapLength = lapLength;
    if (newCourse) this.forgetLaps();
    for (const [place, id] of take.ids.entries()) this.views.get(id)?.laps.read(take.traces[place].rows);
    if (newCourse || !shallow(failures, this.failures)) this.publish(playing, this.drivers);
    live.revision++;
  }

  publish({ drive, loop, following }: Playing, drivers: Drivers): void {
    const bench = useWorkbench.getState();
    const old = useLive.getState();
    this.drivers = drivers;
    this.failures = drive.failures;
    this.views = new Map(bench.cars.map(({ id }) => [id, this.views.get(id) ?? new CarView(id)]));
    const manoeuvre = loop?.kind === "manoeuvre" ? loop : undefined;
    const cars = bench.cars.flatMap((car, place): ShownCar[] => {
      if (manoeuvre && !manoeuvre.take.traceOf(car.id)?.rows.length) return [];
      const was = old.cars.find(({ id }) => id === car.id);
      const unmanned = drivers.cpu === "none" ? "none" : "cpu";
      const fresh: ShownCar = {
        ...car,
        description: was && was.spec === car.spec ? was.description : describeCar(car.spec),
        driver: loop ? "script" : drivers.user.includes(place) ? "user" : unmanned,
        failure: loop ? undefined : drive.failures[place],
      };
      return [was && shallow(was, fresh) ? was : fresh];
    });
    live.cars = cars.flatMap(({ id, description }) => {
      const view = this.views.get(id);
      if (view) view.latticeSize = description.latticeSize;
      return view ?? [];
    });
    const status: LiveStatus = {
      ...old,
      cars: shallow(cars, old.cars) ? old.cars : cars,
      track: manoeuvre?.track ?? bench.track.spec,
      showing: loop?.kind ?? "drive",
      title: loop?.title ?? "",
      loop: loop?.span,
      compared: loop?.before !== undefined,
      rewound: !following && !loop,
      byDistance: bench.comparison === "path" && cars.length > 1 && !loop && drive.lapLength !== undefined,
      lapLength: manoeuvre ? undefined : drive.lapLength,
    };
    if (!shallow(status, old)) useLive.setState(status);
    live.revision++;
  }

  show({ drive, loop, time: playhead }: Playing): void {
    const time = loop ? Math.min(Math.max(playhead, loop.span.from), loop.span.to) : playhead;
    if (time !== live.time) live.revision++;
    if (this.shown === live.revision) return;
    this.shown = live.revision;
    const take = loop?.take ?? drive.take;
    const whole = loop?.kind === "manoeuvre" ? loop.span : undefined;
    live.time = time;
    live.start = whole?.from ?? Math.max(0, ...drive.take.traces.map(({ rows }) => rows.start));
    live.end = whole?.to ?? drive.end;
    live.marks = take.marks;
    for (const view of live.cars) {
      const trace = take.traceOf(view.id);
      if (trace) view.show(trace, loop?.before?.traceOf(view.id), time);
      view.atCursor.take(view.history, live.cursorOf?.(view));
    }
  }
}
