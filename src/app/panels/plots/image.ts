import type { Range } from "../../../schema/param.ts";
import { download, fileStem } from "../../plumbing/download.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { ticksOver } from "./Axes.tsx";
import { paintGg } from "./gg.ts";
import { type Area, CANVAS_COLORS, fontOf, freshContext, PlotScale } from "./paint.ts";
import type { PlotSpec, Series } from "./plotSpec.ts";
import { PlotRenderer } from "./renderer.ts";
import { decimalsFor, formatForce, formatTick, formatValue } from "./units.ts";
import type { PlotAxis } from "./xAxis.ts";

type LegendEntry = Pick<Series, "name" | "color" | "tag">;

/** A plot as a picture that stands alone: it has a title, both axes and a legend, whatever the screen had. */
interface PlotImage {
  title: string;
  unit: string;
  width: number;
  x: Pick<PlotAxis, "range" | "ticks"> & { label: string };
  y: Range;
  legend: readonly LegendEntry[];
  paint(context: CanvasRenderingContext2D, area: Area): void;
}

const AREA_HEIGHT = 360;
const LINE = 18;
const PIXEL_RATIO = 2;

function paintAxes(context: CanvasRenderingContext2D, area: Area, { x, y }: PlotImage): void {
  const scale = new PlotScale(area, x.range, y);
  const bottom = area.y + area.height;
  const label = (text: string, left: number, top: number, align: CanvasTextAlign): void => {
    context.fillStyle = CANVAS_COLORS.muted;
    context.textAlign = align;
    context.fillText(text, left, top);
  };
  for (const tick of x.ticks) {
    context.fillStyle = CANVAS_COLORS.grid;
    context.fillRect(scale.x(tick) - 0.5, area.y, 1, area.height);
    label(formatTick(tick), scale.x(tick), bottom + 14, "center");
  }
  for (const tick of ticksOver(y, 5)) {
    context.fillStyle = tick === 0 ? CANVAS_COLORS.axis : CANVAS_COLORS.grid;
    context.fillRect(area.x, scale.y(tick) - 0.5, area.width, 1);
    label(formatTick(tick), area.x - 8, scale.y(tick), "right");
  }
  label(x.label, area.x + area.width / 2, bottom + 32, "center");
}

async function save(image: PlotImage): Promise<void> {
  const { title, unit, width, legend } = image;
  const area = { x: 60, y: 52, width, height: AREA_HEIGHT };
  const legendTop = area.y + area.height + 56;
  const size = [width + 110, legendTop + legend.length * LINE + 4] as const;
  const canvas = document.createElement("canvas");
  const context = freshContext(canvas, ...size, PIXEL_RATIO);
  if (!context) throw new Error("This browser cannot draw the picture.");
  context.fillStyle = CANVAS_COLORS.panel;
  context.fillRect(0, 0, ...size);
  context.textBaseline = "middle";
  context.font = fontOf(16);
  context.fillStyle = CANVAS_COLORS.text;
  context.fillText(unit ? `${title} (${unit})` : title, area.x, 26);
  context.font = fontOf(12);
  for (const [index, { name, tag, color }] of legend.entries()) {
    context.fillStyle = color;
    context.fillRect(area.x, legendTop + index * LINE - 1.5, 16, 3);
    context.fillStyle = CANVAS_COLORS.text;
    context.fillText(tag ? `${tag}: ${name}` : name, area.x + 24, legendTop + index * LINE, width);
  }
  paintAxes(context, area, image);
  image.paint(context, area);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser cannot save the picture.");
  download(`${fileStem(title)}.png`, png);
}

/** Each line's name, and its readout at the playhead. */
export function legendOf({ series, floor, unit }: PlotSpec): LegendEntry[] {
  return series
    .filter(({ earlier, value }) => !earlier && !Number.isNaN(value("now")))
    .map(({ name, color, tag, value, force }) => {
      const readout =
        `${formatValue(value("now"), decimalsFor(floor))}${unit === "°" ? "" : " "}${unit}`.trim();
      return {
        name: `${name} · now ${readout}${force ? ` (${formatForce(force("now"))})` : ""}`,
        color,
        tag,
      };
    });
}

export function savePlot(plot: PlotSpec, xAxis: PlotAxis, y: Range): Promise<void> {
  const renderer = new PlotRenderer(plot, xAxis);
  return save({
    ...plot,
    width: 850,
    x: { ...xAxis, label: xAxis.unit === "s" ? "Time (s)" : "Distance along the lap (m)" },
    y,
    legend: legendOf(plot),
    paint: (context, area) => {
      renderer.gather(area.width);
      renderer.paint(context, area, y, true);
    },
  });
}

export function saveGg(title: string, cars: readonly ShownCar[], xAxis: PlotAxis, y: Range): Promise<void> {
  return save({
    title,
    unit: "g; up is forward",
    width: AREA_HEIGHT,
    x: { range: y, ticks: ticksOver(y, 5), label: "To the right (g)" },
    y,
    legend: cars.map(({ name, color, letter }) => ({ name, color, tag: letter })),
    paint: (context, area) => paintGg(context, area, y[1], cars, xAxis),
  });
}
