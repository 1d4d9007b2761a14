import { baseName, stemOf } from "../../../formats/file-name.ts";

/** A shipped car or track. */
export interface Preset {
  readonly id: string;
  readonly file: string;
  readonly text: string;
  /** What it is there to show: the first line of its file. */
  readonly summary: string;
}

/** The one that the app opens with comes first. */
function presetsOf(defaultId: string, texts: Record<string, string>): readonly Preset[] {
  const presets = Object.entries(texts).map(([path, text]) => {
    const file = baseName(path);
    return { id: stemOf(file), file, text, summary: /^#\s*(.*)/.exec(text)?.[1] ?? "" };
  });
  return presets.sort((a, b) => Number(b.id === defaultId) - Number(a.id === defaultId));
}

export const CAR_PRESETS = presetsOf(
  "hot-hatch",
  import.meta.glob<string>("../../../../presets/*.toml", { query: "?raw", import: "default", eager: true }),
);

export const TRACK_PRESETS = presetsOf(
  "hill-circuit",
  import.meta.glob<string>("../../../../presets/tracks/*.toml", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

export const findCarPreset = (id: unknown): Preset | undefined => CAR_PRESETS.find((car) => car.id === id);

export const findTrackPreset = (id: unknown): Preset | undefined =>
  TRACK_PRESETS.find((track) => track.id === id);

export const [DEFAULT_CAR] = CAR_PRESETS;

export const [DEFAULT_TRACK] = TRACK_PRESETS;
