import { vi } from "vitest";
import { COLUMN, type Column } from "../../../../worker/live/row.ts";
import { resetApp } from "../../testing/resetApp.ts";

const FRAME = 1 / 60;

/**
 * A fresh workbench with no browser: the real stores and playback, with the live host and the lab in this
 * process. It needs fake timers, and stops the page before it.
 */
export async function openPage(cars = ["hot-hatch"], track = "club-loop") {
  vi.clearAllTimers();
  resetApp();
  const { jobs } = await import("../../../../worker/lab/jobs.ts");
  vi.doMock("../../../../worker/lab/client.ts", () => ({
    inLab: async (work, options) => {
      if (options.track) await jobs.setTrack(options.track);
      return work(jobs);
    },
  }));
  const store = {
    ...(await import("../../store/bench.ts")),
    ...(await import("../../store/carDocument.ts")),
    ...(await import("../../store/carEdits.ts")),
    ...(await import("../../store/choices.ts")),
    ...(await import("../../store/notices.ts")),
    ...(await import("../../store/presets.ts")),
    ...(await import("../../store/tomlTrack.ts")),
    ...(await import("../../store/trackDocument.ts")),
    ...(await import("../../store/trackEdits.ts")),
    ...(await import("../../store/workbench.ts")),
  };
  store.setBench(
    cars.map((id) => store.presetDocument(store.findCarPreset(id))),
    store.presetTrack(store.findTrackPreset(track)),
  );
  const { LiveHost } = await import("../../../../worker/live/host.ts");
  const { Playback } = await import("../playback.ts");
  const { live } = await import("../live.ts");
  const { useLive } = await import("../status.ts");
  const { planManoeuvre } = await import("../planManoeuvre.ts");
  /** One for each worker started. */
  const killers: ((error: Error) => void)[] = [];
  const spawn = () => {
    const api = new LiveHost();
    return { api, crash: new Promise((_, reject) => killers.push(reject)), terminate: () => api.setSpeed(0) };
  };
  const playback = new Playback({
    workbench: store.useWorkbench,
    live,
    status: useLive,
    spawn,
    planManoeuvre,
  });

  /** Lets real seconds pass, a frame at a time. */
  const wait = async (seconds = FRAME) => {
    for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
      await vi.advanceTimersByTimeAsync(1000 * FRAME);
      playback.frame(FRAME);
    }
  };
  await wait();
  return {
    store,
    playback,
    live,
    killers,
    wait,
    status: useLive.getState,
    notices: () => store.useNotices.getState().map(({ message }) => message),
    /** Changes the edited car, as letting go of a slider does. */
    edit: (changes) => store.setValues(store.editedCar().id, changes),
    drive: (input) => {
      playback.takeWheel();
      playback.hold(input);
    },
    /** A column of the telemetry on show. */
    series: (column: Column, car = 0) => {
      const { history } = live.cars[car];
      return Array.from({ length: history.length }, (_, row) => history.at(row, COLUMN[column]));
    },
  };
}
