import { create } from "zustand";
import type { Log } from "../../../formats/log/interpret.ts";
import type { LogLap } from "../../../formats/log/laps.ts";
import type { RecordedDrive } from "../../../lab/tuner/match/recorded.ts";
import type { MetricName } from "../../../schema/metrics.ts";
import type { Range } from "../../../schema/param.ts";

export type Mode = "targets" | "match" | "roster" | "sweep";

export interface SweepSpan {
  readonly key: string;
  /** As the user typed it. Without one, the range follows the car. */
  readonly range?: Range;
}

export interface DriveFile {
  readonly file: string;
  readonly log: Log;
  /** The lap that gives its road: the chosen one, or else the fastest. */
  readonly lap?: LogLap;
  /** In our units, as far as its own columns show them. */
  readonly whole: RecordedDrive;
  /** The part to match: as its file has it, and in our units. */
  readonly logged: RecordedDrive;
  readonly recorded: RecordedDrive;
}

interface TunerSettings {
  readonly mode: Mode;
  /** The keys that may move, by model. */
  readonly free: Readonly<Record<string, readonly string[] | undefined>>;
  readonly recording?: DriveFile;
  /** The recording was driven on the open track. It counts only if its columns name no track that is at hand. */
  readonly onTrack: boolean;
  /** A log that could be replayed is shown by distance, against the cars' laps. */
  readonly byDistance: boolean;
  /** By car id: the keys that may move in the roster. */
  readonly rosterFree: Readonly<Record<string, readonly string[] | undefined>>;
  /** Ids of the cars that are left out of the roster. */
  readonly leftOut: readonly string[];
  /** The shipped track to balance on; otherwise the open one. */
  readonly rosterTrack?: string;
  readonly metric: MetricName;
  readonly spans: readonly SweepSpan[];
}

/** Outlives the tab, as its searches do. */
export const useTunerSettings = create<TunerSettings>(() => ({
  mode: "targets",
  free: {},
  onTrack: false,
  byDistance: false,
  rosterFree: {},
  leftOut: [],
  metric: "lateral_g",
  spans: [],
}));

export const toggled = (list: readonly string[], item: string): string[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
