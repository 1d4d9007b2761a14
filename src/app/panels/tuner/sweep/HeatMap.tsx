import type { CSSProperties, ReactElement } from "react";
import { formatNumber } from "../../../../lab/format.ts";
import { lowest } from "../../../../lab/tuner/search/problem.ts";
import { usePressWord } from "../../../plumbing/ui/screen.ts";
import { formatTick } from "../../plots/units.ts";
import type { SweepView } from "./view.ts";

/** Dark blue to yellow, rising in lightness so that it reads without colour. Text is kept clear of the middle. */
function heat(share: number): CSSProperties {
  const isLight = share > 0.5;
  const lightness = 28 + 50 * share + (isLight ? 12 : -4);
  return {
    background: `oklch(${lightness}% 0.1 ${270 - 170 * share})`,
    color: isLight ? "var(--bg)" : "var(--text)",
  };
}

/** A metric against two keys. Each cell is a button. */
export function HeatMap({ view }: { view: SweepView }): ReactElement {
  const { cells, stops, metric, keys } = view;
  const press = usePressWord();
  const [across, up] = stops;
  const values = cells.flatMap((cell) => (view.isApart(cell) ? [] : (cell.reading?.value ?? [])));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const nearest = keys.map(({ now }, axis) => lowest(stops[axis], (stop) => Math.abs(stop - now)));
  return (
    <figure className="tune-chart">
      <figcaption>
        <strong>{view.title}</strong>{" "}
        <span className="muted">
          against {keys[0].title} (across) and {keys[1].title} (up). {press} a cell to apply it.
          {cells.some(view.isApart) &&
            " A hatched one was tested more slowly or on another course, and does not compare."}
        </span>
      </figcaption>
      <div className="tune-map" style={{ gridTemplateColumns: `auto repeat(${across.length}, 1fr)` }}>
        {up.toReversed().flatMap((stop) => [
          <span key={stop}>{formatTick(stop * keys[1].factor)}</span>,
          ...cells
            .filter(({ at }) => at[1] === stop)
            .map((cell) => {
              const value = cell.reading?.value ?? null;
              return (
                <button
                  key={cell.at.join()}
                  type="button"
                  aria-current={cell.at.every((place, axis) => place === nearest[axis])}
                  data-apart={view.isApart(cell)}
                  style={
                    value === null || view.isApart(cell)
                      ? undefined
                      : heat((value - least) / (most - least || 1))
                  }
                  {...view.buttonFor(cell)}
                >
                  {cell.reading && formatNumber(metric, value)}
                </button>
              );
            }),
        ])}
        <span />
        {across.map((stop) => (
          <span key={stop}>{formatTick(stop * keys[0].factor)}</span>
        ))}
      </div>
    </figure>
  );
}
