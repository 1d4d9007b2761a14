import { dequal } from "dequal";
import { memo, type ReactElement, type ReactNode } from "react";
import { Line, LineChart, usePlotArea, useXAxisScale, useYAxisScale, XAxis, YAxis } from "recharts";
import { clamp } from "../../../core/math/functions.ts";
import { rounded } from "../../../schema/digits.ts";
import type { Point, Range } from "../../../schema/param.ts";
import { AXIS_STYLE } from "./axisStyle.ts";
import { ChartGrid } from "./ChartGrid.tsx";
import "./chart.css";

/** Converts between a chart's units and its pixels. What falls outside the axes is held at the edge. */
export interface Scales {
  toPixels(point: Point): Point;
  unitsAPixel: Point;
}

export interface Curve {
  id: string;
  points: readonly Point[];
  /** It is drawn in its class's `color`. */
  look: { className: string; strokeDasharray?: string; strokeOpacity?: number };
}

export const STROKE = { stroke: "currentColor", strokeWidth: 1.75 };

interface ChartProps {
  title: string;
  x: Range;
  y: Range;
  xUnit?: string;
  className?: string;
  curves: readonly Curve[];
  children(scales: Scales): ReactNode;
}

const AXIS = { ...AXIS_STYLE, allowDataOverflow: true, interval: 0 };
const MARGIN = { top: 10, right: 16, bottom: 0, left: 0 };

const ticksOf = ([low, high]: Range): number[] =>
  [0, 1, 2, 3, 4].map((step) => rounded(low + ((high - low) * step) / 4, 4));

/** Laying out axes costs more than the curves do, and a drag leaves them as they are. */
const Axes = memo(function Axes({ x, y, xUnit }: Pick<ChartProps, "x" | "y" | "xUnit">): ReactElement {
  return (
    <>
      <ChartGrid />
      <XAxis {...AXIS} dataKey="x" domain={x} ticks={ticksOf(x)} unit={xUnit} height={20} />
      <YAxis {...AXIS} domain={y} ticks={ticksOf(y)} width={34} />
    </>
  );
}, dequal);

function Contents({ x, y, children }: Pick<ChartProps, "x" | "y" | "children">): ReactNode {
  const area = usePlotArea();
  const [scaleX, scaleY] = [useXAxisScale(), useYAxisScale()];
  if (!area || !scaleX || !scaleY || area.width <= 0 || area.height <= 0) return null;
  return children({
    unitsAPixel: [(x[1] - x[0]) / area.width, (y[1] - y[0]) / area.height],
    toPixels: (point) => [
      scaleX(clamp(point[0], x[0], x[1])) ?? Number.NaN,
      scaleY(clamp(point[1], y[0], y[1])) ?? Number.NaN,
    ],
  });
}

/** Curves on fixed axes, under whatever `children` draws. */
export function Chart({
  title,
  x,
  y,
  xUnit = "",
  className = "",
  curves,
  children,
}: ChartProps): ReactElement {
  // One table for the chart: Recharts takes a line's own `data` a frame late, behind the handle that is dragged.
  const data = curves.flatMap(({ id, points }) => points.map((point) => ({ x: point[0], [id]: point[1] })));
  return (
    <figure className={`chart ${className}`}>
      <figcaption className="truncate">{title}</figcaption>
      <LineChart responsive data={data} accessibilityLayer={false} margin={MARGIN}>
        <Axes x={x} y={y} xUnit={xUnit} />
        {curves.map(({ id, look }) => (
          <Line
            key={id}
            dataKey={id}
            {...STROKE}
            {...look}
            zIndex={0}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        <Contents x={x} y={y}>
          {children}
        </Contents>
      </LineChart>
    </figure>
  );
}
