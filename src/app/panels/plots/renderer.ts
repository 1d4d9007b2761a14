import type { Range } from "../../../schema/param.ts";
import { paramAt } from "../../../schema/resolve.ts";
import { modelOf } from "../../../schema/spec.ts";
import { live } from "../../state/playback/live.ts";
import { useLive } from "../../state/playback/status.ts";
import type { EditSpan } from "../../state/playback/telemetryLog.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { cursor } from "./cursor.ts";
import {
  type Area,
  CANVAS_COLORS,
  fontOf,
  PlotScale,
  paintDot,
  paintLine,
  paintRule,
  spread,
} from "./paint.ts";
import type { PlotSpec, Series } from "./plotSpec.ts";
import { Polyline, rangeOf } from "./polyline.ts";
import { paintSpikes } from "./spikes.ts";
import { TAG, tagColumns } from "./tags.ts";
import { decimalsFor } from "./units.ts";
import type { PlotAxis } from "./xAxis.ts";

/** Pixels of x that are thinned to two points. */
const SLICE = 1.5;

function labelOf({ keys }: EditSpan, car: ShownCar): string {
  if (keys.includes("model")) return "Model";
  const label = paramAt(modelOf(car.spec), keys[0])?.label ?? keys[0];
  return keys.length > 2 ? `${keys.length} values` : label;
}

/** Paints a figure's lines as they are now. */
export class PlotRenderer {
  private readonly plot: PlotSpec;
  private readonly xAxis: PlotAxis;
  private readonly points: Polyline[];
  private readonly columns: Series[][];

  constructor(plot: PlotSpec, xAxis: PlotAxis) {
    this.plot = plot;
    this.xAxis = xAxis;
    this.points = plot.series.map(() => new Polyline());
    this.columns = tagColumns(plot);
  }

  /** Reads the lines for an area this wide, and returns the range of their values. */
  gather(width: number): Range {
    const { xAxis, points } = this;
    for (const [index, series] of this.plot.series.entries()) {
      const line = points[index];
      line.begin(((xAxis.range[1] - xAxis.range[0]) * SLICE) / width);
      series.gather(xAxis, line);
      line.breakLine();
    }
    return rangeOf(points);
  }

  /** Paints what was gathered. `namesEdits` writes what each edit changed beside its mark. */
  paint(context: CanvasRenderingContext2D, area: Area, range: Range, namesEdits: boolean): void {
    const { xAxis, plot, points } = this;
    const scale = new PlotScale(area, xAxis.range, range);
    context.font = fontOf(10);
    context.textBaseline = "middle";
    context.save();
    context.beginPath();
    context.rect(area.x, area.y - 1, area.width, area.height + 2);
    context.clip();
    if (xAxis.unit === "s") this.paintMarks(context, scale, namesEdits);
    // The first line is the one that matters most, so it goes on top.
    for (const earlier of [true, false]) {
      for (let index = points.length - 1; index >= 0; index--) {
        const series = plot.series[index];
        if (series.earlier === earlier) paintLine(context, scale, points[index], xAxis.origin(), series);
      }
    }
    context.restore();
    const lines = plot.series.flatMap(({ color, earlier }, index) =>
      earlier ? [] : { color, points: points[index] },
    );
    paintSpikes(context, scale, lines, xAxis.origin(), range, decimalsFor(plot.floor));
    for (const [index, column] of this.columns.entries())
      this.paintHeads(context, scale, column, index * TAG.width);
    if (live.pointing && cursor.x !== undefined) this.paintCursor(context, scale, cursor.x);
  }

  private paintMarks(context: CanvasRenderingContext2D, scale: PlotScale, named: boolean): void {
    const { area } = scale;
    const origin = this.xAxis.origin();
    const { cars, loop } = useLive.getState();
    let freeUntil = Number.POSITIVE_INFINITY;
    for (const mark of live.marks.toReversed()) {
      const car = cars[mark.car];
      const [from, to] = [scale.x(mark.time - origin), scale.x(mark.until - origin)];
      if (!car || to < area.x || from > area.x + area.width) continue;
      context.fillStyle = `${car.color}22`;
      context.fillRect(from, area.y, to - from, area.height);
      paintRule(context, scale, mark.time - origin, `${car.color}99`);
      if (!named || from > freeUntil) continue;
      const label = labelOf(mark, car);
      context.fillStyle = car.color;
      context.textAlign = "right";
      context.fillText(label, from - 3, area.y + area.height - 7);
      freeUntil = from - context.measureText(label).width - 8;
    }
    if (loop) paintRule(context, scale, live.playhead - origin, CANVAS_COLORS.muted);
  }

  /** A dot where each line is now, and its tag in the margin, so that colour is not the only cue. */
  private paintHeads(
    context: CanvasRenderingContext2D,
    scale: PlotScale,
    column: readonly Series[],
    indent: number,
  ): void {
    const { area } = scale;
    const heads = column
      .map((series) => ({ series, x: series.head(this.xAxis), y: scale.clampedY(series.value("now")) }))
      .filter(({ y }) => Number.isFinite(y))
      .sort((a, b) => a.y - b.y);
    const heights = heads.map(({ y }) => y);
    const tagHeights = spread(heights, TAG.height, [area.y, area.y + area.height]);
    context.textAlign = "left";
    for (const [index, { series, x, y }] of heads.entries()) {
      if (!scale.holds(x)) continue;
      // Along a lap, each car is at its own place.
      const alongLap = this.xAxis.unit === "m";
      if (alongLap) paintRule(context, scale, x, `${series.color}55`);
      paintDot(context, scale.x(x), y, series.color);
      const isNear = (other: { x: number }): boolean => Math.abs(scale.x(other.x) - scale.x(x)) < TAG.height;
      const below = heads.slice(0, index).filter(isNear).length;
      if (alongLap) context.fillText(series.tag, scale.x(x) + 3 + indent, area.y + TAG.height * below);
      else context.fillText(series.tag, area.x + area.width + 5 + indent, tagHeights[index]);
    }
  }

  private paintCursor(context: CanvasRenderingContext2D, scale: PlotScale, x: number): void {
    if (cursor.dragFrom !== undefined) {
      const from = Math.max(scale.x(cursor.dragFrom - this.xAxis.origin()), scale.area.x);
      context.fillStyle = `${CANVAS_COLORS.text}1c`;
      context.fillRect(from, scale.area.y, scale.x(x) - from, scale.area.height);
    }
    paintRule(context, scale, x, CANVAS_COLORS.text);
    for (const series of this.plot.series) {
      if (!series.earlier)
        paintDot(context, scale.x(x), scale.clampedY(series.value("cursor")), series.color, 3);
    }
  }
}
