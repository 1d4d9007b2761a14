import type { Triple } from "../../../../schema/param.ts";
import { FINISH, type Finish } from "./finishes.ts";
import type { Panels } from "./Panels.ts";
import type { Shell } from "./shell.ts";

const SIDES = [-1, 1];
const { trim, underside, metal, stripe, headlamp, tailLamp } = FINISH;

function drawTail(panels: Panels, shell: Shell): void {
  const { length, width } = shell.size;
  const { lamps } = shell.coachwork;
  if (lamps === "upright") {
    shell.decal(panels, tailLamp, [-0.16, 0.012], [0.6, 0.95]);
    shell.decal(panels, trim, [-1, 0.05], [0.13, 0.42]);
    shell.decal(panels, stripe, [-1, -0.72], [0.6, 0.74]);
    return;
  }
  shell.decal(panels, trim, [-1, 0.03], [0.76, 0.92], 1, [0.7, 0.95]);
  shell.decal(panels, tailLamp, [lamps === "bar" ? -1 : -0.5, 0.024], [0.79, 0.9], 2, [0.73, 0.93]);
  shell.decal(panels, trim, [-1, -0.14], [0.13, 0.3], 1, [0.13, 0.24]);
  shell.decal(panels, trim, [-1, -0.65], [0.32, 0.52]);
  shell.decal(panels, stripe, [-1, -0.69], [0.35, 0.49], 2);
  for (const side of SIDES) {
    const [x, y, z] = shell.onSide(-0.34, side, 0.14);
    panels.tube([x + 0.02 * length, y, z], [x - 0.01 * length, y, z], 0.03 * width, metal, underside);
  }
}

function drawNose(panels: Panels, shell: Shell): void {
  const tall = shell.coachwork.lamps === "upright";
  shell.decal(panels, trim, [0.972, 1.46], [0.72, 0.97], 1, [0.62, 0.92]);
  shell.decal(panels, headlamp, [0.978, 1.4], [0.77, 0.94], 2, [0.68, 0.88]);
  shell.decal(panels, underside, [1.46, 2], [tall ? 0.52 : 0.68, 0.9]);
  shell.decal(panels, metal, [1.46, 2], [0.76, 0.8], 2);
  if (tall) {
    shell.decal(panels, trim, [0.95, 2], [0.13, 0.42]);
    return;
  }
  shell.decal(panels, underside, [1.42, 2], [0.16, 0.46]);
  shell.decal(panels, underside, [1.06, 1.3], [0.18, 0.46], 1, [0.18, 0.36]);
}

function drawDoors(panels: Panels, shell: Shell, paint: Finish): void {
  const { coachwork, size } = shell;
  const rear = coachwork.pillar ?? coachwork.windows;
  const isClear = (place: number): boolean =>
    shell.arches.every((arch) => Math.abs(place - arch.place) * size.length > 1.2 * arch.radius);
  for (const seam of [rear, coachwork.cabin[3] - 0.035].filter(isClear))
    shell.decal(panels, trim, [seam - 0.0012, seam + 0.0012], [0.13, 1], 0.5);
  shell.decal(panels, trim, [rear + 0.02, rear + 0.06], [0.8, 0.84]);
  if (coachwork.rally) shell.decal(panels, stripe, [rear + 0.07, rear + 0.21], [0.3, 0.75]);
  if (size.outline) return;
  const place = coachwork.cabin[3] - 0.075;
  for (const side of SIDES) {
    const [x, y, z] = shell.at(place, 1.01 * side, shell.waistAt(place) + 0.055 * size.height);
    const housing: Triple = [0.026 * size.length, 0.12 * size.width, 0.07 * size.height];
    panels.lump([x, y, z], housing, paint, 0.6, 4);
    panels.lump(
      [x - 0.4 * housing[0], y, z],
      [0.3 * housing[0], 0.8 * housing[1], 0.7 * housing[2]],
      FINISH.glass,
      0.5,
      4,
    );
  }
}

function drawWing(panels: Panels, shell: Shell, paint: Finish): void {
  const { coachwork, size } = shell;
  const { length, width, height } = size;
  if (coachwork.spoiler) {
    const [x, y, z] = shell.at(coachwork.cabin[1] - 0.012, 0, 0.962 * height);
    panels.lump([x, y, z], [0.09 * length, 0.98 * coachwork.roofWidth * width, 0.035 * height], trim, 0.35);
    panels.lump([x - 0.044 * length, y, z], [0.006 * length, 0.2 * width, 0.016 * height], tailLamp, 0.2, 4);
  }
  if (coachwork.wing === undefined) return;
  const [foot, top] = [shell.waistAt(0.06), coachwork.wing * height];
  const span = 0.88 * Math.abs(shell.at(0.06, 1, 0)[1] - shell.at(0.06, -1, 0)[1]);
  panels.lump(
    shell.at(0.05, 0, top),
    [0.075 * length, span, 0.028 * height],
    coachwork.rally ? stripe : trim,
    0.3,
  );
  for (const side of SIDES) {
    const strut = shell.at(0.06, 0.55 * side, (foot + top) / 2);
    panels.lump(strut, [0.035 * length, 0.016 * width, top - foot], trim, 0.2, 4);
    panels.lump(
      shell.at(0.05, 0.88 * side, top),
      [0.09 * length, 0.012 * width, 0.08 * height],
      paint,
      0.3,
      4,
    );
  }
}

/** Spotlights, a roof scoop and mud flaps. */
function drawRallyKit(panels: Panels, shell: Shell): void {
  const { length, width, height, wheelWidth } = shell.size;
  const scoop = shell.at(shell.coachwork.cabin[2] - 0.07, 0, 0.99 * height);
  panels.lump(scoop, [0.09 * length, 0.2 * width, 0.07 * height], stripe);
  for (const side of SIDES) {
    for (const station of [1.6, 1.86]) {
      const [x, y, z] = shell.onSide(station, side, 0.85);
      panels.tube([x - 0.01 * length, y, z], [x + 0.02 * length, y, z], 0.052 * width, trim, headlamp);
    }
    for (const { place, radius } of shell.arches) {
      const flap = shell.at(place - (1.25 * radius) / length, 0.9 * side, 0.65 * radius);
      panels.lump(flap, [0.005 * length, 1.2 * wheelWidth, 0.8 * radius], trim, 0.2, 4);
    }
  }
}

/** All that is fixed to the shell, and that tells a car's front from its back. */
export function drawFittings(panels: Panels, shell: Shell, paint: Finish): void {
  drawTail(panels, shell);
  drawNose(panels, shell);
  drawDoors(panels, shell, paint);
  drawWing(panels, shell, paint);
  if (shell.coachwork.rally) drawRallyKit(panels, shell);
}
