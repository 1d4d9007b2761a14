import { setLinkBase } from "../storage/cars.ts";
import { saveTrack } from "../storage/tracks.ts";
import { addVersion } from "../store/baseline.ts";
import { textOf, unusedName, withText } from "../store/carDocument.ts";
import { differences, setCarText } from "../store/carEdits.ts";
import { useChoices } from "../store/choices.ts";
import { findOpenCar, useDocuments } from "../store/documents.ts";
import { notify, notifyError } from "../store/notices.ts";
import { trackDocument } from "../store/trackDocument.ts";
import { openTrack } from "../store/trackEdits.ts";
import type { CarDocument } from "../store/types.ts";
import type { LocalCopy } from "./FileSync.ts";

/** A slider being held moves a value that the new text changes too. */
function clashesWithDrag(car: CarDocument, text: string): boolean {
  const { carDrag } = useChoices.getState();
  if (carDrag?.id !== car.id) return false;
  const { current, draft } = withText(car, text);
  const changed = differences(car.current.values, current.values);
  return draft !== undefined || Object.keys(carDrag.changes).some((key) => key in changed);
}

export function carCopy(id: string): LocalCopy {
  const using = <T>(use: (car: CarDocument) => T): T | undefined => {
    const car = findOpenCar(id);
    return car && use(car);
  };
  return {
    text: () => using(textOf),
    isBroken: () => findOpenCar(id)?.draft !== undefined,
    adopt(text) {
      if (using((car) => clashesWithDrag(car, text))) return false;
      setCarText(id, text);
      return true;
    },
    agreed: (text) => using((car) => setLinkBase(car, text)),
    keep(text, label) {
      const name = unusedName(label, findOpenCar(id)?.versions.map((version) => version.name) ?? []);
      addVersion(id, { name, text });
      notify(`The other text is kept under Versions, as “${name}”.`);
    },
  };
}

export function trackCopy(id: string, file: string): LocalCopy {
  return {
    text() {
      const { track } = useDocuments.getState();
      return track.id === id ? track.text : undefined;
    },
    isBroken: () => false,
    adopt(text) {
      if (useChoices.getState().trackDrag) return false;
      openTrack({ ...trackDocument(text, file), id, onDisk: true });
      return true;
    },
    agreed: () => {},
    keep(text) {
      const keeping = async (): Promise<void> => saveTrack(trackDocument(text, file));
      keeping().then(() => notify("The other text is kept under Your tracks."), notifyError);
    },
  };
}
