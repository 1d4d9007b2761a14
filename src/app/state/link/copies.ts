import { differences } from "../../../formats/car/changes.ts";
import type { LinkedFile } from "../../../formats/link.ts";
import { levelsOf } from "../../../worker/level/loaded.ts";
import { setLinkBase } from "../storage/cars.ts";
import { keepReplaced } from "../storage/replaced.ts";
import { textOf, withText } from "../store/carDocument.ts";
import { leaveBaseline, useChoices } from "../store/choices.ts";
import { findOpenCar, useDocuments } from "../store/documents.ts";
import { amend, amendCar } from "../store/history.ts";
import { trackDocument } from "../store/trackDocument.ts";
import { setTrackText } from "../store/trackEdits.ts";
import type { CarDocument } from "../store/types.ts";
import type { LocalCopy } from "./FileSync.ts";
import { namedLevels } from "./levels.ts";
import { rebaseCar, rebaseTrack } from "./rebase.ts";

/** Whether a slider is being dragged whose value the new text changes too. */
function clashesWithDrag(car: CarDocument, text: string): boolean {
  const { carDrag } = useChoices.getState();
  if (carDrag?.id !== car.id) return false;
  const { current, draft } = withText(car, text);
  const changed = differences(car.current.values, current.values);
  return draft !== undefined || Object.keys(carDrag.changes).some((key) => key in changed);
}

/** Each start of the command opens the file anew, so its text is the baseline unless the user has pinned one. */
function beginSession(car: CarDocument, { session, path, text }: LinkedFile): void {
  if (car.linkSession === session || text === null) return;
  const { current: opened, draft } = withText(car, text);
  if (draft) return;
  // A car stored without a session does not say whether its baseline was pinned.
  if (!car.linkSession && car.baseline.text !== text)
    void keepReplaced(path, "Earlier baseline", car.baseline.text);
  amendCar(car.id, (state) => ({
    ...state,
    linkSession: session,
    baseline: state.isPinned ? state.baseline : opened,
  }));
}

export function carCopy(id: string, path: string): LocalCopy {
  const using = <T>(use: (car: CarDocument) => T): T | undefined => {
    const car = findOpenCar(id);
    return car && use(car);
  };
  return {
    text: () => using(textOf),
    isBroken: () => findOpenCar(id)?.draft !== undefined,
    beforeSync: (file) => using((car) => beginSession(car, file)),
    load(text) {
      const from = findOpenCar(id);
      if (!from || clashesWithDrag(from, text)) return false;
      const to = withText(from, text);
      amendCar(id, (car) => rebaseCar(car, from, to));
      leaveBaseline();
      return true;
    },
    onSynced: (text) => using((car) => setLinkBase(car, text)),
    keep: (text, name) => keepReplaced(path, name, text),
  };
}

export function trackCopy(id: string, { name: file, path }: LinkedFile): LocalCopy {
  return {
    text() {
      const { track } = useDocuments.getState();
      return track.id === id ? track.text : undefined;
    },
    isBroken: () => false,
    load(text) {
      if (useChoices.getState().trackDrag) return false;
      const from = useDocuments.getState().track;
      const levels = new Map([...levelsOf(from.spec), ...namedLevels()]);
      const to = { ...from, ...trackDocument(text, file, undefined, levels), id, onDisk: true };
      amend((state) =>
        state.track.id === id ? { ...state, track: rebaseTrack(state.track, from, to) } : state,
      );
      return true;
    },
    keep: (text, name) => keepReplaced(path, name, text),
  };
}

/** Gives the linked track another text as one undo step, once the text that it had is kept. */
export async function restoreTrackText(local: LocalCopy, text: string): Promise<void> {
  const replaced = local.text();
  if (replaced === undefined) return;
  await local.keep(replaced, "Before restoring");
  if (local.text() === replaced) setTrackText(text);
}
