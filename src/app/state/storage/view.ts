import * as v from "valibot";
import { useViewSettings } from "../store/viewSettings.ts";
import { localEntry } from "./localEntry.ts";

const StoredView = v.object({
  camera: v.picklist(["chase", "top", "orbit", "course"]),
  shared: v.boolean(),
  quality: v.picklist(["auto", "high", "low"]),
  look: v.optional(v.picklist(["daylight", "grid"]), "daylight"),
  overlays: v.record(v.string(), v.boolean()),
});

const storage = localEntry("gripbench:view", StoredView);

/** Keeps how the user looks at the scene. */
export function persistViewSettings(): void {
  const stored = storage.read();
  // A body hidden by a stray B would look like a fault on the next visit.
  if (stored)
    useViewSettings.setState((now) => ({
      ...stored,
      overlays: { ...now.overlays, ...stored.overlays, body: true },
    }));
  useViewSettings.subscribe(storage.write);
}
