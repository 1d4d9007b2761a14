import type { BufferGeometry } from "three";
import { drawCabin } from "./cabin.ts";
import { paintOf } from "./finishes.ts";
import { drawFittings } from "./fittings.ts";
import { drawKart } from "./kart.ts";
import { Panels } from "./Panels.ts";
import { Shell } from "./shell.ts";
import { type BodySize, COACHWORK, styleOf } from "./styles.ts";

/** A car's body in one geometry: x forward and y left of the pose's origin, z above the ground at rest. */
export function bodyGeometry(size: BodySize, color: string): BufferGeometry {
  const panels = new Panels();
  const paint = paintOf(color);
  const style = styleOf(size);
  if (style === "kart") {
    drawKart(panels, size, paint);
  } else {
    const shell = new Shell(size, COACHWORK[style]);
    shell.draw(panels, paint);
    drawCabin(panels, shell, paint);
    drawFittings(panels, shell, paint);
  }
  return panels.toGeometry();
}
