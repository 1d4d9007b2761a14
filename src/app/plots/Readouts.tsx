import type { ReactElement } from "react";
import { LiveText } from "../live/LiveText.tsx";
import { cursor } from "./cursor.ts";
import type { Series } from "./figure.ts";
import { formatValue } from "./units.ts";

/** Each line's value at the cursor, or else now. It is the plot's legend too. */
export function Readouts({ series, reach }: { series: readonly Series[]; reach: number }): ReactElement {
  const shown = series.filter(({ earlier }) => !earlier);
  return (
    <ul className="plot-readouts">
      {shown.map(({ carId, name, tag, color, value }) => (
        <li key={carId + tag} title={name} data-car={carId}>
          <i style={{ background: color }} />
          <span className="muted">{tag}</span>
          <LiveText read={() => formatValue(value(cursor.x === undefined ? "now" : "cursor"), reach)} />
        </li>
      ))}
    </ul>
  );
}
