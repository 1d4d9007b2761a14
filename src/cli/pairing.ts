// Warnings about a car and a track that are each sound, but do not suit each other.
import { unlistedSurfaces } from "../formats/car/surfaces.ts";
import { excerpt } from "../formats/diagnostic.ts";
import type { CarSpec } from "../schema/models/index.ts";
import { describeCar } from "../schema/spec.ts";
import type { TrackSpec } from "../tracks/track.ts";
import { warnAbout } from "./output.ts";

function hasHills({ mesh = [], road }: TrackSpec): boolean {
  const { heights = [], banks = [] } = road ?? {};
  return (
    mesh.length > 0 || heights.some((height) => height !== heights[0]) || banks.some((bank) => bank !== 0)
  );
}

export function warnOfSurfaces(file: string, car: CarSpec, track: TrackSpec): void {
  for (const { message } of unlistedSurfaces(car, track)) warnAbout(file, message);
}

/** Warns of all that a car would not feel of a track. */
export function warnOfPairing(file: string, car: CarSpec, track: TrackSpec | undefined): void {
  if (!track) return;
  warnOfSurfaces(file, car, track);
  if (describeCar(car).rides || !hasHills(track)) return;
  const message =
    `the car does not ride, so it drives ${excerpt(track.name)} as if it were flat, and passes through what stands on it; ` +
    "to follow the ground, set ride.enabled = true";
  warnAbout(file, message);
}
