import { create } from "zustand";
import { OPEN_GROUND } from "../../sim/world/track.ts";
import type { LiveStatus } from "./types.ts";

/** To read. Change it through `commands`. */
export const useLive = create<LiveStatus>(() => ({
  cars: [],
  track: OPEN_GROUND,
  showing: "drive",
  title: "",
  loop: undefined,
  compared: false,
  wheel: "cpu",
  paused: false,
  rewound: false,
  speed: 1,
  byDistance: false,
  lapLength: undefined,
}));
