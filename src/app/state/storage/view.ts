import * as v from "valibot";
import { useViewSettings } from "../store/viewSettings.ts";
import { tryStorage } from "./trouble.ts";

const KEY = "gripbench:view";

const StoredView = v.object({
  format: v.literal(1),
  camera: v.picklist(["chase", "top", "orbit", "course"]),
  shared: v.boolean(),
  quality: v.picklist(["auto", "high", "low"]),
  look: v.optional(v.picklist(["daylight", "grid"]), "daylight"),
  overlays: v.record(v.string(), v.boolean()),
});

/** Keeps how the user looks at the scene. It is not their work, so what cannot be read is passed over. */
export function persistViewSettings(): void {
  const stored = v.safeParse(
    StoredView,
    tryStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "null"), null),
  );
  if (stored.success) {
    const { camera, shared, quality, look, overlays } = stored.output;
    // A body hidden by a stray B would look like a fault on the next visit.
    useViewSettings.setState((now) => ({
      camera,
      shared,
      quality,
      look,
      overlays: { ...now.overlays, ...overlays, body: true },
    }));
  }
  useViewSettings.subscribe((view) =>
    tryStorage(() => localStorage.setItem(KEY, JSON.stringify({ format: 1, ...view })), undefined),
  );
}
