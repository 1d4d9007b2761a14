import { GRAVITY } from "../../../core/constants.ts";
import { COLUMN } from "../../../worker/live/row.ts";
import { live } from "../../state/playback/live.ts";
import type { Rows, ShownCar } from "../../state/playback/types.ts";
import { type Area, CANVAS_COLORS, fontOf, PlotScale, paintDot } from "./paint.ts";
import type { PlotAxis } from "./xAxis.ts";

/** Dots a car, at most. */
const MOST_DOTS = 500;
/** The share of dots that the axes must hold; a knock against a wall would flatten the rest. */
const SHARE_IN_VIEW = 0.98;

/** A car's accelerations in view, in g, as [to the right, forward]. */
function dotsOf(rows: Rows, xAxis: PlotAxis): [number, number][] {
  const [first, last] = xAxis.rowsOf(rows);
  const stride = Math.ceil((last - first + 1) / MOST_DOTS);
  const dots: [number, number][] = [];
  for (let row = first; row <= last; row++) {
    const step = Math.round(rows.at(row, COLUMN.t) * rows.at(row, COLUMN.step_rate));
    if (step % stride === 0)
      dots.push([-rows.at(row, COLUMN.ay) / GRAVITY, rows.at(row, COLUMN.ax) / GRAVITY]);
  }
  return dots;
}

/** A car's acceleration at the cursor, or else now, in g, as [to the right, forward]. */
export function currentDot(carId: string): [number, number] {
  const car = live.car(carId);
  if (!car) return [Number.NaN, Number.NaN];
  const sample = car.atCursor.present ? car.atCursor : car.now;
  return [-sample.read("ay") / GRAVITY, sample.read("ax") / GRAVITY];
}

/** Paints a g-g diagram on axes of ±`extent`, and returns the extent that its dots need. */
export function paintGg(
  context: CanvasRenderingContext2D,
  area: Area,
  extent: number,
  cars: readonly ShownCar[],
  xAxis: PlotAxis,
): number {
  const scale = new PlotScale(area, [-extent, extent], [-extent, extent]);
  context.beginPath();
  context.ellipse(
    scale.x(0),
    scale.y(0),
    area.width / 2 / extent,
    area.height / 2 / extent,
    0,
    0,
    2 * Math.PI,
  );
  context.strokeStyle = CANVAS_COLORS.axis;
  context.lineWidth = 1;
  context.stroke();
  context.font = fontOf(10);
  context.textAlign = "left";
  context.textBaseline = "middle";
  let needed = 0;
  for (const { id, color, letter } of cars) {
    const car = live.car(id);
    if (!car) continue;
    const dots = dotsOf(car.history, xAxis);
    context.fillStyle = `${color}77`;
    for (const [x, y] of dots) {
      if (Math.max(Math.abs(x), Math.abs(y)) <= extent)
        context.fillRect(scale.x(x) - 1, scale.y(y) - 1, 2, 2);
    }
    const sizes = Float64Array.from(dots, ([x, y]) => Math.max(Math.abs(x), Math.abs(y))).sort();
    needed = Math.max(needed, sizes[Math.floor(SHARE_IN_VIEW * sizes.length)] || 0);
    const [right, forward] = currentDot(id);
    const [x, y] = [scale.x(right), scale.y(forward)];
    paintDot(context, x, y, color, 4);
    if (cars.length > 1) context.fillText(letter, x + 6, y);
  }
  return needed;
}
