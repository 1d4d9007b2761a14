import { atan } from "../core/math/functions.ts";
import { intervalAt } from "./polyline.ts";
import { roadTerrain } from "./road-terrain.ts";
import type { TrackSpec } from "./track.ts";

/** The road's centre line at one place. */
export interface RoadProfile {
  height: number;
  /** Radians; positive has the right side down. */
  bank: number;
}

/** Reads a solid road at so many metres in plan from its first point. For set-up; undefined for a flat road. */
export function roadProfile(track: TrackSpec): ((distance: number) => RoadProfile) | undefined {
  const sections = roadTerrain(track)?.sections;
  if (!sections) return undefined;
  const distances = sections.map(({ distance }) => distance);
  const lap = distances[distances.length - 1];
  return (distance) => {
    const laps = track.road?.closed === false ? 0 : Math.floor(distance / lap);
    const [index, share] = intervalAt(distances, distance - laps * lap);
    const [from, to] = [sections[index], sections[index + 1]];
    return {
      height: from.z + share * (to.z - from.z),
      bank: atan(from.tilt + share * (to.tilt - from.tilt)),
    };
  };
}
