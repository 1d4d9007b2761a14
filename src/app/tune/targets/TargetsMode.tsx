import type { ReactElement } from "react";
import { namesOf } from "../../../lab/tuner/targets/applies.ts";
import { tuneToTargets } from "../../../lab/tuner/targets/tune.ts";
import { editedCar, useEditedCar, useWorkbench } from "../../store/workbench.ts";
import { Actions } from "../Actions.tsx";
import { KeyPicker, useFreeKeys } from "../KeyPicker.tsx";
import { Outcome, Placeholder } from "../Outcome.tsx";
import { targetSearch } from "../search.ts";
import { useDecision } from "../useDecision.tsx";
import { TargetList } from "./TargetList.tsx";

function start(free: readonly string[]): void {
  const car = editedCar();
  const { values, spec } = car.document.current;
  const track = useWorkbench.getState().track.spec;
  void targetSearch.start([car], track, (options) =>
    tuneToTargets({ values, free, targets: spec.targets, track }, options),
  );
}

export function TargetsMode(): ReactElement {
  const car = useEditedCar();
  const keys = useFreeKeys(car);
  const { phase, cars, result, error } = targetSearch.use();
  const decision = useDecision(targetSearch, ({ changes }) => [changes]);
  const hasTargets = namesOf(keys.spec.targets).length > 0;
  const missing = hasTargets ? (keys.free.length > 0 ? undefined : "Tick what may move.") : "Add a target.";
  return (
    <>
      <Actions search={targetSearch} verb="Tune" missing={missing} onStart={() => start(keys.free)}>
        {decision}
      </Actions>
      <div className="tune-columns">
        <TargetList key={car.id} car={car} />
        <KeyPicker {...keys} />
        <section className="tune-result" aria-label="Result">
          {result ? (
            <Outcome car={cars[0]} outcome={result} isFinal={phase === "done" || phase === "accepted"} />
          ) : (
            <Placeholder error={error} spec={keys.spec}>
              Say what the car should do, and tick what may move. Tune finds the smallest change that gets
              there, for you to accept or discard.
            </Placeholder>
          )}
        </section>
      </div>
    </>
  );
}
