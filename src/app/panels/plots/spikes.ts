import type { Range } from "../../../schema/param.ts";
import type { PlotScale } from "./paint.ts";
import type { Polyline } from "./polyline.ts";
import { formatValue } from "./units.ts";

interface Line {
  color: string;
  points: Polyline;
}

/** Pixels. */
const ARROW = 3.5;

/** Where a line leaves the axis it gets an arrow, and the furthest each way gets its value too. */
export function paintSpikes(
  context: CanvasRenderingContext2D,
  scale: PlotScale,
  lines: readonly Line[],
  origin: number,
  [bottom, top]: Range,
  mostDecimals: number,
): void {
  for (const [end, outward] of [
    [top, 1],
    [bottom, -1],
  ]) {
    const edge = scale.y(end);
    let furthest = { x: 0, value: end, color: "" };
    for (const {
      color,
      points: { numbers, used },
    } of lines) {
      context.fillStyle = color;
      for (let at = 0; at < used; at += 2) {
        const value = numbers[at + 1];
        const isPast = outward * (edge - scale.y(value)) > 1;
        if (!isPast || !scale.holds(numbers[at] - origin)) continue;
        const x = scale.x(numbers[at] - origin);
        context.beginPath();
        context.moveTo(x, edge - outward * ARROW);
        context.lineTo(x - ARROW, edge + outward * ARROW);
        context.lineTo(x + ARROW, edge + outward * ARROW);
        context.fill();
        if (outward * (value - furthest.value) > 0) furthest = { x, value, color };
      }
    }
    if (furthest.value === end) continue;
    const side = furthest.x > scale.area.x + scale.area.width / 2 ? -1 : 1;
    context.fillStyle = furthest.color;
    context.textAlign = side < 0 ? "right" : "left";
    const text = formatValue(furthest.value, mostDecimals);
    context.fillText(text, furthest.x + side * 2 * ARROW, edge + outward * ARROW);
  }
}
