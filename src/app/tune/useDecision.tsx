import type { ReactElement } from "react";
import type { KeyChanges } from "../../lab/tuner/crew.ts";
import { sameValues, setManyValues } from "../store/carEdits.ts";
import { useWorkbench } from "../store/workbench.ts";
import { Button } from "../ui/Button.tsx";
import type { Search } from "./search.ts";

/**
 * Accept and Discard for a search that has ended, given the changes to each of its cars. A result was
 * measured on the cars as they were, so it cannot be accepted once one has changed.
 */
export function useDecision<Result extends { evaluations: number }>(
  search: Search<Result>,
  changesOf: (result: Result) => readonly KeyChanges[],
): ReactElement | undefined {
  const { phase, cars, result } = search.use();
  const isCurrent = useWorkbench((bench) =>
    cars.every(({ id, document }) =>
      bench.cars.some(
        (now) => now.id === id && sameValues(now.document.current.values, document.current.values),
      ),
    ),
  );
  if (!result || phase === "running" || (phase === "accepted" && !isCurrent)) return undefined;
  const changes = changesOf(result);
  if (changes.every((moved) => Object.keys(moved).length === 0)) return undefined;
  const accept = (): void => {
    if (setManyValues(Object.fromEntries(cars.map(({ id }, index) => [id, changes[index]]))))
      search.use.setState({ phase: "accepted" });
  };
  return (
    <>
      {!isCurrent && <span className="warn">The car has changed since.</span>}
      <Button variant="primary" disabled={!isCurrent} onClick={accept}>
        Accept
      </Button>
      <Button onClick={() => search.clear()}>Discard</Button>
    </>
  );
}
