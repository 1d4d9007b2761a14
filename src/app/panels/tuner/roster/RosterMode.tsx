import { type ReactElement, useMemo } from "react";
import { describeLap } from "../../../../lab/cpu.ts";
import { balanceRoster } from "../../../../lab/tuner/roster.ts";
import { resolveCar } from "../../../../schema/spec.ts";
import { BENCH_SIZE } from "../../../state/store/bench.ts";
import { useWorkbench } from "../../../state/store/workbench.ts";
import { rosterSearch } from "../../../state/tuner/search.ts";
import { useTunerSettings } from "../../../state/tuner/settings.ts";
import { UnknownTargets } from "../../report/UnknownTargets.tsx";
import { Actions } from "../Actions.tsx";
import { Findings } from "../Findings.tsx";
import { Outcome, Placeholder } from "../Outcome.tsx";
import { useReview } from "../useReview.ts";
import { LapTable, rosterKeys } from "./LapTable.tsx";
import { useCircuits } from "./laps.ts";

export function RosterMode(): ReactElement {
  const bench = useWorkbench(({ cars }) => cars);
  const { leftOut, rosterTrack } = useTunerSettings();
  const circuits = useCircuits();
  const chosen = circuits.find(({ id }) => id === rosterTrack) ?? circuits[0];
  const review = useReview(rosterSearch, chosen);
  const { cars, result, error, applied, offer, stale } = review;
  const undecided = applied || stale ? undefined : offer;
  const proposed = useMemo(
    () =>
      undecided &&
      Object.fromEntries(
        cars.map(({ id, document }, index) => [
          id,
          resolveCar({ ...document.current.values, ...undecided[index].changes }),
        ]),
      ),
    [undecided, cars],
  );
  const entered = bench.filter(({ id }) => !leftOut.includes(id));
  const start = (): void => {
    const entrants = entered.map((car) => ({ values: car.document.current.values, free: rosterKeys(car) }));
    rosterSearch.start(entered, chosen, (options) => balanceRoster(entrants, chosen.track, options));
  };
  const missing =
    entered.length > 1
      ? undefined
      : bench.length > 1
        ? "Tick two cars or more."
        : "Add another car, above the scene.";
  return (
    <>
      <Actions review={review} verb="Balance" missing={missing} onStart={start} />
      <div className="tune-columns">
        <section className="tune-roster">
          <LapTable cars={bench} proposed={proposed} circuits={circuits} chosen={chosen} />
          <UnknownTargets cars={entered} />
        </section>
        <Findings review={review}>
          {result ? (
            cars.map((car, index) => (
              <Outcome key={car.id} review={review} index={index} outcome={result.cars[index]} />
            ))
          ) : (
            <Placeholder error={error} spec={bench[0].spec}>
              Balance brings the ticked cars' laps of {describeLap(chosen.track, chosen.cpu, chosen.scale)},
              within 1% of each other. Each keeps its own targets, so that they still feel different.
              {bench.length === BENCH_SIZE &&
                " For more cars, balance these, let one set the pace under May move, and swap the others for the next."}
            </Placeholder>
          )}
        </Findings>
      </div>
    </>
  );
}
