import type { ReactElement } from "react";
import { Axis, slidersOf } from "../../../lab/tuner/axis.ts";
import { type SweepRequest, sweep, usualRange } from "../../../lab/tuner/sweep.ts";
import { isMetric, METRIC_NAMES } from "../../../sim/metrics.ts";
import type { CarSpec } from "../../../sim/models/index.ts";
import { differences } from "../../store/carEdits.ts";
import { useEditedCar, useWorkbench } from "../../store/workbench.ts";
import { Actions } from "../Actions.tsx";
import { movableSections } from "../KeyPicker.tsx";
import { MetricOptions } from "../MetricOptions.tsx";
import { Placeholder } from "../Outcome.tsx";
import { sweepSearch } from "../search.ts";
import { type SweepSpan, useSettings } from "../settings.ts";
import { Curve } from "./Curve.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { SpanFields } from "./SpanFields.tsx";
import { sweepView } from "./view.ts";

/** The chosen spans that this car has, or else its first slider. */
function spansFor(spec: CarSpec, chosen: readonly SweepSpan[]): SweepRequest["spans"] {
  const complete = ({ key, range }: SweepSpan): SweepRequest["spans"] => {
    const slider = slidersOf(spec).get(key);
    return slider ? [{ key, range: range ?? usualRange(new Axis(key, slider, spec)) }] : [];
  };
  const spans = chosen.flatMap(complete);
  return spans.length > 0 ? spans : complete({ key: movableSections(spec)[0].rows[0].key });
}

export function SweepMode(): ReactElement {
  const car = useEditedCar();
  const track = useWorkbench((bench) => bench.track.spec);
  const { metric, spans: chosen } = useSettings();
  const { cars, result, error } = sweepSearch.use();
  const { values, spec } = car.document.current;
  const spans = spansFor(spec, chosen);
  const choose = (index: number, span: SweepSpan | undefined): void => {
    const kept = spans.map(({ key }): SweepSpan => chosen.find((other) => other.key === key) ?? { key });
    useSettings.setState({ spans: kept.toSpliced(index, 1, ...(span ? [span] : [])) });
  };
  const start = (): void => {
    const request = { values, metric, spans, track };
    void sweepSearch.start([car], track, async ({ crew, onProgress }) => ({
      ...(await sweep(request, { crew, onProgress: (partial) => onProgress?.({ ...partial, request }) })),
      request,
    }));
  };
  const shown =
    cars[0]?.id === car.id && cars[0].document.current.spec.model === spec.model ? result : undefined;
  const view = shown && sweepView(shown, shown.request, car);
  const isStale =
    shown &&
    Object.keys(differences(shown.request.values, values)).some((key) => !(key in shown.cells[0].changes));
  return (
    <>
      <Actions search={sweepSearch} verb="Plot" onStart={start} total={result?.cells.length}>
        {isStale && <span className="warn">The car has changed since.</span>}
      </Actions>
      <div className="tune-columns">
        <section className="tune-sweep" aria-label="What to sweep">
          <span className="muted">Plot</span>
          <select
            className="field"
            aria-label="Metric"
            value={metric}
            onChange={({ target: { value } }) => isMetric(value) && useSettings.setState({ metric: value })}
          >
            <MetricOptions names={METRIC_NAMES} spec={spec} />
          </select>
          <SpanFields label="Against" spec={spec} span={spans[0]} onChange={(span) => choose(0, span)} />
          <SpanFields
            label="And"
            spec={spec}
            span={spans[1]}
            none="Nothing else"
            onChange={(span) => choose(1, span)}
          />
        </section>
        <section className="tune-picture" aria-label="Result">
          {view ? (
            view.keys.length > 1 ? (
              <HeatMap view={view} />
            ) : (
              <Curve view={view} />
            )
          ) : (
            <Placeholder error={error} spec={spec}>
              See how a figure of {car.name} follows one slider, or two as a heat map. A click applies that
              point.
            </Placeholder>
          )}
        </section>
      </div>
    </>
  );
}
