import { type ReactElement, useState } from "react";
import { Line, LineChart, XAxis, YAxis } from "recharts";
import type { Matched, Overlay } from "../../../../lab/tuner/match/match.ts";
import { CHANNELS, type Channel } from "../../../../schema/channels.ts";
import { describeCar } from "../../../../schema/spec.ts";
import type { BenchCar } from "../../../state/store/types.ts";
import { ChartGrid } from "../../common/ChartGrid.tsx";
import { shownUnit } from "../../plots/units.ts";
import { AXIS, MARGIN } from "../axes.ts";

/** About one a pixel. */
const MOST_POINTS = 400;

interface OverlayProps {
  times: Matched["times"];
  /** Before a match there is only the recording. */
  overlays: readonly (Pick<Overlay, "name" | "recorded"> & Partial<Overlay>)[];
  car: BenchCar;
}

/** One channel of the recording, with the car's own over it. */
export function OverlayChart({ times, overlays, car }: OverlayProps): ReactElement {
  const [chosen, choose] = useState<string>();
  const overlay = overlays.find(({ name }) => name === chosen) ?? overlays[0];
  const unitOf = (name: Channel): ReturnType<typeof shownUnit> =>
    shownUnit(CHANNELS[name].unit, [{ mass: describeCar(car.spec).mass, stepRate: car.spec.step_rate }]);
  const { factor } = unitOf(overlay.name);
  const lines = [
    { key: "recorded", label: "Recorded", stroke: "var(--muted)", strokeWidth: 4, strokeOpacity: 0.6 },
    { key: "before", label: "Before", stroke: "var(--text)", strokeWidth: 1, strokeDasharray: "3 3" },
    { key: "after", label: "Tuned", stroke: car.color, strokeWidth: 1.5 },
  ] as const;
  const drawn = lines.filter(({ key }) => overlay[key]);
  const stride = Math.ceil(times.length / MOST_POINTS);
  const data = Array.from({ length: Math.ceil(times.length / stride) }, (_, index) => {
    const values = drawn.map(
      ({ key }) => [key, (overlay[key]?.[index * stride] ?? Number.NaN) * factor] as const,
    );
    return {
      t: times[index * stride],
      ...Object.fromEntries(values.filter(([, value]) => Number.isFinite(value))),
    };
  });
  return (
    <figure className="tune-chart" aria-label="Overlay">
      <figcaption className="row">
        <select
          className="field"
          aria-label="Channel"
          value={overlay.name}
          onChange={(event) => choose(event.target.value)}
        >
          {overlays.map(({ name }) => (
            <option key={name} value={name}>
              {[CHANNELS[name].label, unitOf(name).label].filter(Boolean).join(", ")}
            </option>
          ))}
        </select>
        <span className="spacer" />
        {drawn.map(({ key, label, ...look }) => (
          <span key={key} className="row muted">
            <svg width={14} height={6} aria-hidden="true">
              <line x1={0} x2={14} y1={3} y2={3} {...look} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
      <LineChart responsive data={data} margin={MARGIN} accessibilityLayer={false}>
        <ChartGrid />
        <XAxis {...AXIS} dataKey="t" domain={["dataMin", "dataMax"]} unit=" s" height={18} />
        <YAxis {...AXIS} domain={["auto", "auto"]} width={40} />
        {drawn.map(({ key, label, ...look }) => (
          <Line
            key={key}
            name={label}
            dataKey={key}
            dot={false}
            connectNulls
            isAnimationActive={false}
            {...look}
          />
        ))}
      </LineChart>
    </figure>
  );
}
