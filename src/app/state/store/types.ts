import type { Diagnostic } from "../../../formats/diagnostic.ts";
import type { Encoding } from "../../../formats/text.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { CarValues } from "../../../schema/values.ts";
import type { TrackSpec } from "../../../tracks/track.ts";

/** A car file that reads without error. */
export interface CarState {
  readonly text: string;
  readonly values: CarValues;
  readonly spec: CarSpec;
  /** Warnings and notes. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface CarVersion {
  readonly name: string;
  readonly text: string;
}

/** A car as the user keeps it. */
export interface CarDocument {
  readonly id: string;
  /** The name of the file that it came from. */
  readonly file: string;
  /** Its name in that file, where the baseline may have another. A copy has "", as the file is not its own. */
  readonly openedAs?: string;
  /** The last text that could be read. This is the car that drives. */
  readonly current: CarState;
  /** What changes are marked against, and what X swaps to: the car as opened, until the user pins another. */
  readonly baseline: CarState;
  /** The user chose the baseline. */
  readonly isPinned?: boolean;
  readonly versions: readonly CarVersion[];
  /** The user's newer text, while it cannot be read. */
  readonly draft?: { readonly text: string; readonly error: Diagnostic };
  /** The encoding of its file, which an export keeps. */
  readonly encoding?: Encoding;
  /** The Godot scene that it was read from, and where the browser keeps that. */
  readonly scene?: { readonly key: string; readonly file: string };
  /** The preset that it is, or is a copy of. */
  readonly preset?: string;
  /** The path of the file that the command opened it from. */
  readonly link?: string;
  /** Identifies the run of the command that last opened it. */
  readonly linkSession?: string;
}

/** A car on the bench, as it drives right now. `values` and `spec` keep their identity until they change. */
export interface BenchCar {
  /** Stays the same through edits, undo and a reload. */
  readonly id: string;
  /** Unlike any other on the bench or in the garage. */
  readonly name: string;
  /** A hex colour, the same everywhere. */
  readonly color: string;
  /** A, B, C or D: tells cars apart where colour cannot. */
  readonly letter: string;
  /** These two include a drag in progress, and are the baseline's while it is swapped in. */
  readonly values: CarValues;
  readonly spec: CarSpec;
  readonly onBaseline: boolean;
  readonly document: CarDocument;
}

export interface TrackDocument {
  /** Changes when another track is opened, but not when this one is edited. */
  readonly id: string;
  readonly file: string;
  /** TOML, or CSV when `file` says so. */
  readonly text: string;
  readonly spec: TrackSpec;
  /** Set while it is a shipped track, unedited but for its scale. */
  readonly preset?: { readonly id: string; readonly scale: number };
  /** Set while it is just as its linked file has it, and so needs no other keeping. */
  readonly onDisk?: boolean;
  /** The path of the track file or the bare level that the command opened it from. */
  readonly link?: string;
}

/** Who drives while the user does not. */
export type DriverChoice = "racing" | "waypoints" | "none";

/** "inputs" gives every car the driven car's inputs; "path" has the CPU drive each of the others. */
export type Comparison = "inputs" | "path";

export interface Workbench {
  /** One to four. */
  readonly cars: readonly BenchCar[];
  /** The car that the sliders edit. */
  readonly editedId: string;
  /** The car that the keys drive. On the same inputs it is the edited car, and the others copy it. */
  readonly drivenId: string;
  /** Its `spec` includes a drag in progress. */
  readonly track: TrackDocument;
  /** As the track menu has it. */
  readonly trackName: string;
  /** Always one that the track allows: racing needs a road, and waypoints need waypoints. */
  readonly driver: DriverChoice;
  readonly cpuDrifts: boolean;
  readonly comparison: Comparison;
  /** A slider or a waypoint is being dragged. */
  readonly dragging: boolean;
}
