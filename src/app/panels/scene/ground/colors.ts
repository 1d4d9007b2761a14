import { Color } from "three";
import type { Surface } from "../../../../schema/surfaces.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { kindOf, type SurfaceKind } from "./surfaceKind.ts";

type Shades = Readonly<Record<Look, Color>>;

const shades = (daylight: string, grid: string): Shades => ({
  daylight: new Color(daylight),
  grid: new Color(grid),
});

/** What all things fade to with distance. */
export const HAZE = shades("#b4d0d4", "#2b3646");

const SURFACE_SHADES: Readonly<Record<Exclude<SurfaceKind, "unknown">, Shades>> = {
  tarmac: shades("#5e626a", "#363c46"),
  wet: shades("#435a70", "#24405a"),
  dirt: shades("#9a7650", "#5f4b36"),
  grass: shades("#6b9a47", "#243f2e"),
  snow: shades("#dde5ee", "#9aa5b3"),
  ice: shades("#a3c9da", "#5b8aa3"),
  mud: shades("#6f5038", "#4a3526"),
  wood: shades("#96744e", "#4a3526"),
  sand: shades("#d0b67e", "#8a7850"),
  gravel: shades("#a39a88", "#62625e"),
  stone: shades("#96928a", "#62625e"),
  water: shades("#4a7f9e", "#27506e"),
  turf: shades("#7c9c45", "#33502e"),
  asphalt: shades("#686b72", "#41454d"),
  oil: shades("#2b2a36", "#1b1a24"),
  lava: shades("#c9502a", "#8a3420"),
};

/** Any other surface of the user's own naming gets a muted hue that follows from its name. */
export function surfaceColor(surface: Surface, look: Look): Color {
  const kind = kindOf(surface);
  if (kind !== "unknown") return SURFACE_SHADES[kind][look];
  const hue = [...surface].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  return new Color(`hsl(${hue}, 28%, ${look === "grid" ? 30 : 50}%)`);
}

/** Every other panel of a wall. */
export const WALL_PANEL = shades("#cf4a3e", "#77818f");

/** What a shadow darkens the ground toward: the blue of the sky that still lights it. */
export const SHADE = new Color("#08172a");

export const PAINT = {
  line: new Color("#e9ecef"),
  kerb: new Color("#d2453a"),
  chequer: new Color("#1b1e24"),
  concrete: new Color("#969ca6"),
  wall: new Color("#d3d7de"),
  cone: new Color("#ff7433"),
};

/** Lighter than the same surface on the ground, so that a low kerb or ramp stands out from it. */
export const solidColor = (surface: Surface, look: Look): Color =>
  surfaceColor(surface, look).clone().lerp(PAINT.concrete, 0.25);
