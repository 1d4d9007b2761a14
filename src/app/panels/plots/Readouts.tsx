import type { CSSProperties, ReactElement } from "react";
import type { Range } from "../../../schema/param.ts";
import { live } from "../../state/playback/live.ts";
import { LiveText } from "../common/LiveText.tsx";
import type { PlotSpec } from "./plotSpec.ts";
import { decimalsFor, formatForce, formatValue } from "./units.ts";

/** A decimal point, in widths of a digit. */
const POINT = 0.5;

const moment = (): "cursor" | "now" => (live.pointing ? "cursor" : "now");

/** Each line's value at the cursor, or else now. It is the plot's legend too. */
export function Readouts({ plot, range }: { plot: PlotSpec; range: Range }): ReactElement {
  const shown = plot.series.filter(({ earlier }) => !earlier);
  const decimals = decimalsFor(plot.floor);
  const digits = Math.max(1 + POINT + decimals, formatValue(range[1], 0).length) + (range[0] < 0 ? 1 : 0);
  return (
    <ul className="plot-readouts" style={{ "--digits": digits } as CSSProperties}>
      {shown.map(({ carId, name, tag, color, value, force }) => (
        <li key={carId + tag} title={name}>
          <b style={{ color }}>{tag}</b>
          <LiveText read={() => formatValue(value(moment()), decimals)} />
          {force && <LiveText className="plot-force" read={() => formatForce(force(moment()))} />}
        </li>
      ))}
    </ul>
  );
}
