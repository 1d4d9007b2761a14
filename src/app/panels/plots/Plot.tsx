import { type CSSProperties, type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import { usePlayback } from "../../state/playback/context.ts";
import { useLive } from "../../state/playback/status.ts";
import { useFrameEffect } from "../../state/playback/useFrameEffect.ts";
import { Axes, type ChartLayout } from "./Axes.tsx";
import { cursorHandlers } from "./cursor.ts";
import { PlotHeader } from "./PlotHeader.tsx";
import { freshContext } from "./paint.ts";
import type { PlotSpec } from "./plotSpec.ts";
import { Readouts } from "./Readouts.tsx";
import { PlotRenderer } from "./renderer.ts";
import { tagsHeight } from "./tags.ts";
import { useAutoRange } from "./useAutoRange.ts";
import type { PlotAxis } from "./xAxis.ts";

interface PlotProps {
  plot: PlotSpec;
  xAxis: PlotAxis;
  /** The top plot names the edits, and the bottom one labels the axis that they all share. */
  first: boolean;
  last: boolean;
  /** Entries for its menu. */
  children?: ReactNode;
}

/** Pixels. A lower plot has fewer ticks. */
const LOW_PLOT = 70;
/** Characters. A longer unit goes under the title. */
const SHORT_UNIT = 4;

export function Plot({ plot, xAxis, first, last, children }: PlotProps): ReactElement {
  const playback = usePlayback();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [layout, setLayout] = useState<ChartLayout>();
  const [range, fit] = useAutoRange(plot.floor, plot.signed, plot.unit);
  const compared = useLive((status) => status.compared) && first;
  const renderer = useMemo(() => new PlotRenderer(plot, xAxis), [plot, xAxis]);

  useFrameEffect(() => {
    const context = layout && freshContext(canvas.current, layout.width, layout.height);
    if (!layout || !context) return;
    fit(renderer.gather(layout.area.width));
    renderer.paint(context, layout.area, range, first);
  });

  const savePng = async (): Promise<void> => (await import("./image.ts")).savePlot(plot, xAxis, range);
  const unitFits = plot.unit.length <= SHORT_UNIT;
  const caption = [unitFits ? "" : plot.unit, plot.caption, compared && "Faint lines are before the change"]
    .filter(Boolean)
    .join(" · ");
  return (
    <figure
      className="plot"
      aria-label={plot.title}
      style={{ "--tags": `${tagsHeight(plot)}px` } as CSSProperties}
    >
      <PlotHeader title={plot.title} unit={unitFits ? plot.unit : ""} onSave={savePng} menu={children}>
        <Readouts plot={plot} range={range} />
      </PlotHeader>
      {caption && <p className="plot-caption">{caption}</p>}
      <div className="plot-body" data-last={last} {...cursorHandlers(playback, xAxis, layout?.area)}>
        <Axes
          x={xAxis.range}
          y={range}
          xTicks={xAxis.ticks}
          xUnit={last ? xAxis.unit : undefined}
          sparse={(layout?.area.height ?? 0) < LOW_PLOT}
          onLayout={setLayout}
        />
        <canvas ref={canvas} />
      </div>
    </figure>
  );
}
