import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import type { ShownCar } from "../../state/playback/types.ts";
import { useFrameEffect } from "../../state/playback/useFrameEffect.ts";
import { LiveText } from "../common/LiveText.tsx";
import { Axes, type ChartLayout, ticksOver } from "./Axes.tsx";
import { currentDot, paintGg } from "./gg.ts";
import { PlotHeader } from "./PlotHeader.tsx";
import { freshContext } from "./paint.ts";
import { formatValue } from "./units.ts";
import { useAutoRange } from "./useAutoRange.ts";
import type { PlotAxis } from "./xAxis.ts";

export const GG_TITLE = "g-g diagram";

interface GgPlotProps {
  cars: readonly ShownCar[];
  xAxis: PlotAxis;
  children: ReactNode;
}

/** Forward against sideways acceleration, over the stretch that the other plots show. */
export function GgPlot({ cars, xAxis, children }: GgPlotProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [layout, setLayout] = useState<ChartLayout>();
  const [range, fit] = useAutoRange(1.2, true, "g");
  const ticks = useMemo(() => ticksOver(range, 5), [range]);

  useFrameEffect(() => {
    const context = layout && freshContext(canvas.current, layout.width, layout.height);
    if (layout && context) fit([0, paintGg(context, layout.area, range[1], cars, xAxis)]);
  });

  const savePng = async (): Promise<void> =>
    (await import("./image.ts")).saveGg(GG_TITLE, cars, xAxis, range);
  return (
    <figure className="plot plot-square" aria-label={GG_TITLE}>
      <PlotHeader title={GG_TITLE} unit="g" onSave={savePng} menu={children}>
        <ul className="plot-readouts">
          {cars.map(({ id, name, letter, color }) => (
            <li key={id} title={name}>
              <b style={{ color }}>{cars.length > 1 ? letter : "Total"}</b>
              <LiveText read={() => formatValue(Math.hypot(...currentDot(id)), 2)} />
            </li>
          ))}
        </ul>
      </PlotHeader>
      <p className="plot-caption">Up is forward, and the ring is 1 g</p>
      <div className="plot-body">
        <Axes x={range} y={range} xTicks={ticks} xUnit="g" sparse={false} onLayout={setLayout} />
        <canvas ref={canvas} />
      </div>
    </figure>
  );
}
