import type { ReactElement } from "react";
import { Axis, slidersOf } from "../../../../lab/tuner/axis.ts";
import { type SweepRequest, sweep, usualRange } from "../../../../lab/tuner/sweep.ts";
import { isMetric, METRIC_NAMES } from "../../../../schema/metrics.ts";
import type { CarSpec } from "../../../../schema/models/index.ts";
import { useEditedCar, useWorkbench } from "../../../state/store/workbench.ts";
import { useSceneConditions } from "../../../state/tuner/conditions.ts";
import { sweepSearch } from "../../../state/tuner/search.ts";
import { type SweepSpan, useTunerSettings } from "../../../state/tuner/settings.ts";
import { Actions } from "../Actions.tsx";
import { Findings } from "../Findings.tsx";
import { movableSections } from "../KeyPicker.tsx";
import { MetricOptions } from "../MetricOptions.tsx";
import { Outcome, Placeholder } from "../Outcome.tsx";
import { useReview } from "../useReview.ts";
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
  const scene = useSceneConditions();
  const { metric, spans: chosen } = useTunerSettings();
  const review = useReview(sweepSearch, scene);
  const { cars, result, error, stale } = review;
  const swept = useWorkbench((bench) => bench.cars.find(({ id }) => id === cars[0]?.id));
  const { values, spec } = car.document.current;
  const spans = spansFor(spec, chosen);
  const choose = (index: number, span: SweepSpan | undefined): void => {
    const kept = spans.map(({ key }): SweepSpan => chosen.find((other) => other.key === key) ?? { key });
    useTunerSettings.setState({ spans: kept.toSpliced(index, 1, ...(span ? [span] : [])) });
  };
  const start = (): void => {
    const request = { values, metric, spans, track: scene.track };
    sweepSearch.start([car], metric === "lap_time" ? scene : {}, async ({ evaluator, onProgress }) => ({
      ...(await sweep(request, {
        evaluator,
        onProgress: (partial) => onProgress?.({ ...partial, request }),
      })),
      request,
    }));
  };
  const view = result && sweepView(result, result.request, swept && !stale ? swept : cars[0], stale);
  const Plot = view && view.keys.length > 1 ? HeatMap : Curve;
  return (
    <>
      <Actions review={review} verb="Plot" onStart={start} total={result?.cells.length} />
      <div className="tune-columns">
        <section className="tune-sweep" aria-label="What to sweep">
          <span className="muted">Plot</span>
          <select
            className="field"
            aria-label="Metric"
            value={metric}
            onChange={({ target: { value } }) =>
              isMetric(value) && useTunerSettings.setState({ metric: value })
            }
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
        <section className="tune-picture" aria-label="Plot" data-stale={view && stale !== undefined}>
          {view ? (
            <Plot view={view} />
          ) : (
            <Placeholder error={error} spec={spec}>
              See how a figure of {car.name} follows one slider, or two as a heat map. Choose a point to apply
              it.
            </Placeholder>
          )}
        </section>
        {view && (
          <Findings review={review}>
            {review.applied && (
              <Outcome review={review} outcome={{ changes: review.applied[0].changes, warnings: [] }} />
            )}
          </Findings>
        )}
      </div>
    </>
  );
}
