import { shallow } from "zustand/shallow";
import { textOf } from "./carDocument.ts";
import { warnOfTomlError } from "./carEdits.ts";
import { type Documents, useDocuments, withCars, withoutUndoStep } from "./documents.ts";
import { notify } from "./notices.ts";
import type { CarDocument } from "./types.ts";

type Amendment = (documents: Documents) => Documents;

/** A place in the list of amendments. The list links forward, so what no state still needs is collected. */
interface Position {
  next?: { amendment: Amendment; position: Position };
}

let latest: Position = {};
const positions = new WeakMap<Documents, Position>([[useDocuments.getState(), latest]]);
useDocuments.subscribe((documents) => positions.set(documents, latest));

/**
 * Makes a change that undo and redo leave in place, such as an edit made in a text editor. It is applied to the
 * documents as they are, and to each other state of them when that is brought back.
 */
export function amend(amendment: Amendment): void {
  const amended = amendment(useDocuments.getState());
  latest.next = { amendment, position: {} };
  latest = latest.next.position;
  withoutUndoStep(() => useDocuments.setState({ ...amended }));
}

export const amendCar = (id: string, update: (car: CarDocument) => CarDocument): void =>
  amend((documents) => withCars(documents, (car) => (car.id === id ? update(car) : car)));

function upToDate(documents: Documents): Documents {
  let state = documents;
  for (let next = positions.get(documents)?.next; next; next = next.position.next) {
    state = next.amendment(state);
  }
  return state;
}

const contentsOf = ({ slots, track }: Documents): unknown[] => [
  track.id,
  track.text,
  ...slots.flatMap(({ car }) => [car.id, textOf(car), car.baseline.text, car.versions.length]),
];

/** Takes one step through the history. */
export function stepHistory(direction: "undo" | "redo"): void {
  const [history, present] = [useDocuments.temporal, useDocuments.getState()];
  const stack = direction === "undo" ? "pastStates" : "futureStates";
  const states = history.getState()[stack] as Documents[];
  const recorded = states.at(-1);
  if (!recorded) return;
  const target = upToDate(recorded);
  // The step would change values under a text that has an error, and mending the text would drop the change.
  const blocked = present.slots.find(({ car: { id, draft, current } }) =>
    target.slots.some(
      ({ car }) => car.id === id && draft && car.draft === draft && car.current.text !== current.text,
    ),
  );
  if (blocked) {
    warnOfTomlError(blocked.car);
    return;
  }
  history.setState({ [stack]: states.with(-1, target) });
  history.getState()[direction]();
  const hasEffect = (state: Documents): boolean => !shallow(contentsOf(state), contentsOf(present));
  if (target !== recorded && hasEffect(recorded) && !hasEffect(target)) {
    notify(
      `There was nothing to ${direction} in that step, because the same part has since been changed in the file.`,
    );
  }
}
