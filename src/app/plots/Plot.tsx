import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import { useFrameEffect } from "../live/useFrameEffect.ts";
import { Axes, type Layout } from "./Axes.tsx";
import type { Along } from "./along.ts";
import { cursorHandlers } from "./cursor.ts";
import type { Figure } from "./figure.ts";
import { PlotHeader } from "./PlotHeader.tsx";
import { freshContext } from "./paint.ts";
import { Painter } from "./painter.ts";
import { Readouts } from "./Readouts.tsx";
import { useSteadyRange } from "./useSteadyRange.ts";

interface PlotProps {
  figure: Figure;
  along: Along;
  /** The top plot names the edits, and the bottom one labels the axis that they all share. */
  first: boolean;
  last: boolean;
  /** Entries for its menu. */
  children?: ReactNode;
}

/** Pixels. A lower plot has fewer ticks. */
const LOW_PLOT = 70;

export function Plot({ figure, along, first, last, children }: PlotProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [layout, setLayout] = useState<Layout>();
  const [range, fit] = useSteadyRange(figure.floor, figure.signed, figure.unit);
  const painter = useMemo(() => new Painter(figure, along), [figure, along]);

  useFrameEffect(() => {
    const pen = layout && freshContext(canvas.current, layout.width, layout.height);
    if (!layout || !pen) return;
    fit(painter.gather(layout.area.width));
    painter.paint(pen, layout.area, range, first);
  });

  const savePicture = async (): Promise<void> =>
    (await import("./picture.ts")).savePlot(figure, along, range);
  return (
    <figure className="plot" aria-label={figure.title} data-last={last}>
      <PlotHeader title={figure.title} unit={figure.unit} onSave={savePicture} menu={children}>
        <Readouts series={figure.series} reach={range[1]} />
      </PlotHeader>
      <div className="plot-body" {...cursorHandlers(along, layout?.area)}>
        <Axes
          x={along.range}
          y={range}
          xTicks={along.ticks}
          xUnit={last ? along.unit : undefined}
          sparse={(layout?.area.height ?? 0) < LOW_PLOT}
          onLayout={setLayout}
        />
        <canvas ref={canvas} />
        {figure.caption && <span className="plot-caption">{figure.caption}</span>}
      </div>
    </figure>
  );
}
