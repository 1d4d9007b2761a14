import type { ReactElement } from "react";
import { type DotItemDotProps, Line, LineChart, ReferenceLine, XAxis, YAxis } from "recharts";
import { METRICS } from "../../../../schema/metrics.ts";
import { usePressWord } from "../../../plumbing/ui/screen.ts";
import { ChartGrid } from "../../common/ChartGrid.tsx";
import { AXIS, MARGIN } from "../axes.ts";
import type { SweepView } from "./view.ts";

/** The side of a point's button, px. */
const REACH = 24;

/** A metric against one key. Each point is a button. */
export function Curve({ view }: { view: SweepView }): ReactElement {
  const { cells, stops, metric, color } = view;
  const [{ title, param, factor, now }] = view.keys;
  const press = usePressWord();
  const data = cells.map(({ at, reading }) => ({
    x: at[0] * factor,
    y: typeof reading?.value === "number" ? reading.value * METRICS[metric].screenScale : null,
  }));
  const point = ({ cx, cy, index }: DotItemDotProps): ReactElement | null =>
    typeof cx === "number" && typeof cy === "number" ? (
      <foreignObject key={index} x={cx - REACH / 2} y={cy - REACH / 2} width={REACH} height={REACH}>
        <button
          type="button"
          className="tune-point"
          data-apart={view.isApart(cells[index])}
          style={{ color }}
          {...view.buttonFor(cells[index])}
        />
      </foreignObject>
    ) : null;
  return (
    <figure className="tune-chart">
      <figcaption>
        <strong>{view.title}</strong>{" "}
        <span className="muted">
          against {title}. {press} a point to apply it.
          {cells.some(view.isApart) &&
            " A hollow one was tested more slowly or on another course, and does not compare."}
        </span>
      </figcaption>
      <LineChart responsive data={data} margin={{ ...MARGIN, top: 14 }} accessibilityLayer={false}>
        <ChartGrid />
        <XAxis
          {...AXIS}
          dataKey="x"
          domain={["dataMin", "dataMax"]}
          ticks={data.filter((_, index) => index % 4 === 0).map(({ x }) => x)}
          scale={param.log && stops[0][0] > 0 ? "log" : "linear"}
          height={18}
        />
        <YAxis {...AXIS} domain={["auto", "auto"]} width={44} />
        <ReferenceLine
          x={now * factor}
          stroke="var(--text)"
          strokeDasharray="3 3"
          label={{ ...AXIS.tick, value: "now", position: "top" }}
        />
        <Line dataKey="y" stroke={color} dot={point} activeDot={false} isAnimationActive={false} />
      </LineChart>
    </figure>
  );
}
