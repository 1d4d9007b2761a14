import { create } from "zustand";

export type CameraMode = "chase" | "top" | "orbit" | "course";
export type Overlay =
  "skids" | "velocity" | "forces" | "loads" | "centerOfMass" | "waypoints" | "springs" | "body";
export type Quality = "auto" | "high" | "low";
/** A landscape under a sky, or a plain dark grid. */
export type Look = "daylight" | "grid";

/** How the user chose to look at the scene. None of it changes a car or a track. */
export interface ViewSettings {
  camera: CameraMode;
  /** One view with the other cars as ghosts, in place of a view a car. */
  shared: boolean;
  overlays: Readonly<Record<Overlay, boolean>>;
  quality: Quality;
  look: Look;
}

const prefersReducedMotion = (): boolean =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? false;

export const useViewSettings = create<ViewSettings>(() => ({
  // The top-down camera keeps north up, so the world never swings round.
  camera: prefersReducedMotion() ? "top" : "chase",
  shared: false,
  overlays: {
    skids: true,
    velocity: true,
    forces: true,
    loads: true,
    centerOfMass: false,
    waypoints: true,
    springs: false,
    body: true,
  },
  quality: "auto",
  look: "daylight",
}));

export function toggleOverlay(overlay: Overlay): void {
  useViewSettings.setState(({ overlays }) => ({ overlays: { ...overlays, [overlay]: !overlays[overlay] } }));
}
