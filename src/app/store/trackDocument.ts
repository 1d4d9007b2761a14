import { parseTrack } from "../../formats/track/read.ts";
import { newId } from "./id.ts";
import type { Preset } from "./presets.ts";
import type { TrackDocument } from "./types.ts";

/** Throws a `FileError`. */
export const trackDocument = (text: string, file: string): TrackDocument => ({
  id: newId(),
  file,
  text,
  spec: parseTrack(text, { file }),
});

export const presetTrack = ({ id, text, file }: Preset): TrackDocument => ({
  ...trackDocument(text, file),
  preset: { id, scale: 1 },
});
