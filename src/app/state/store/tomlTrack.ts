// Tracks that are known to be TOML, which is all that the first screen reads. `trackDocument` takes any.
import { dequal } from "dequal";
import { checkText } from "../../../formats/limits.ts";
import { draftTomlTrack } from "../../../formats/track/read-toml.ts";
import { trackToToml } from "../../../formats/track/write.ts";
import { scaleTrack } from "../../../tracks/road-scale.ts";
import type { RoadSpec, TrackSpec } from "../../../tracks/track.ts";
import type { Levels } from "../../../worker/level/loaded.ts";
import { newId } from "../../plumbing/id.ts";
import type { Preset } from "./presets.ts";
import type { TrackDocument } from "./types.ts";

/** Weak, so that a road goes once no track, undo step or panel has it. */
let knownRoads: WeakRef<RoadSpec>[] = [];

/** A road's terrain and picture are kept by its identity, so a text that is read again must give the same object. */
export function withKnownRoad(spec: TrackSpec): TrackSpec {
  if (!spec.road) return spec;
  const known = knownRoads.map((road) => road.deref()).find((road) => dequal(road, spec.road));
  if (!known) knownRoads = [...knownRoads.filter((road) => road.deref()), new WeakRef(spec.road)];
  return { ...spec, road: known ?? spec.road };
}

function parseToml(text: string, file: string, levels?: Levels): TrackSpec {
  checkText(text, file, "track");
  return draftTomlTrack(text, { file }).complete((name) => levels?.get(name)?.geometry);
}

/** `levels` are those that the text names. Throws a `FileError`. */
export const tomlTrack = (text: string, file: string, levels?: Levels): TrackDocument => ({
  id: newId(),
  file,
  text,
  spec: withKnownRoad(parseToml(text, file, levels)),
});

export function presetTrack({ id, text, file }: Preset, scale = 1): TrackDocument {
  const scaled = scale === 1 ? text : trackToToml(scaleTrack(parseToml(text, file), scale));
  return { ...tomlTrack(scaled, file), preset: { id, scale } };
}
