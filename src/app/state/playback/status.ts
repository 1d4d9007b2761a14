import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { describeCar } from "../../../schema/spec.ts";
import { OPEN_GROUND } from "../../../tracks/track.ts";
import type { Workbench } from "../store/types.ts";
import type { Drive } from "./drive.ts";
import { driversOf } from "./setup.ts";
import { logsOf, loopOf, type PlaybackState } from "./state.ts";
import type { LiveStatus, ShownCar } from "./types.ts";

/** Playback as React reads it. Only `Playback` writes to it. */
export const useLive = create<LiveStatus>(() => ({
  cars: [],
  track: OPEN_GROUND,
  showing: "drive",
  figure: undefined,
  title: "",
  loop: undefined,
  reach: undefined,
  compared: false,
  drivenBy: "cpu",
  paused: false,
  rewound: false,
  speed: 1,
  byDistance: false,
  lapLength: undefined,
}));

/** Whatever has not changed since `old` keeps its identity. */
export function statusOf(
  state: PlaybackState,
  workbench: Workbench,
  drive: Drive,
  old: LiveStatus,
): LiveStatus {
  const { mode, request, paused, speed, drivenBy } = state;
  const loop = loopOf(mode);
  const manoeuvre = mode.name === "manoeuvre" ? mode : undefined;
  const { user, cpu } = driversOf(workbench, drivenBy);
  const cars = workbench.cars.flatMap((car, index): ShownCar[] => {
    if (manoeuvre && !manoeuvre.log.carOf(car.id)?.rows.length) return [];
    const was = old.cars.find(({ id }) => id === car.id);
    const unmanned = cpu === "none" ? "none" : "cpu";
    const fresh: ShownCar = {
      ...car,
      description: was && was.spec === car.spec ? was.description : describeCar(car.spec),
      driver: loop ? "script" : user.includes(index) ? "user" : unmanned,
      failure: loop ? undefined : drive.failures[index],
    };
    return [was && shallow(was, fresh) ? was : fresh];
  });
  const lapLength = manoeuvre ? undefined : drive.lapLength;
  const status: LiveStatus = {
    cars: shallow(cars, old.cars) ? old.cars : cars,
    track: manoeuvre?.track ?? workbench.track.spec,
    showing: mode.name === "driving" || mode.name === "rewound" ? "drive" : mode.name,
    figure: request?.figure,
    title: manoeuvre?.title ?? "",
    loop,
    reach: mode.name === "what-if" ? mode.reach : undefined,
    compared: logsOf(mode, drive.log).before !== undefined,
    drivenBy,
    paused,
    rewound: mode.name === "rewound",
    speed,
    byDistance: workbench.comparison === "path" && cars.length > 1 && lapLength !== undefined,
    lapLength,
  };
  return shallow(status, old) ? old : status;
}
