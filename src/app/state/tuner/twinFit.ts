import { newCarText } from "../../../formats/car/template.ts";
import { stemOf } from "../../../formats/file-name.ts";
import { inLab } from "../../../worker/lab/client.ts";
import { percent } from "../../plumbing/words.ts";
import { addCar, copyOf } from "../store/bench.ts";
import { carDocument } from "../store/carDocument.ts";
import { notify } from "../store/notices.ts";
import type { BenchCar } from "../store/types.ts";

/** Past this share of a peak, the two cars feel unlike. */
const FAR = 0.1;

/** Puts a `suspension` car that drives like a `raycast` one beside it. */
export async function addFittedCar({ id, name, spec, document }: BenchCar): Promise<void> {
  if (spec.model !== "raycast") return;
  const { values, speedGap, yawRateGap } = await inLab((lab) => lab.fitToTwin(spec));
  const fitted = `${name}, fitted`;
  const text = newCarText("suspension", fitted, values);
  addCar(copyOf({ ...carDocument(text, `${stemOf(document.file)}-fitted.toml`), id }));
  const isFar = Math.max(speedGap, yawRateGap) > FAR;
  notify(
    `${isFar ? `No suspension car came close to ${name}, and this is the nearest` : `Added ${fitted}`}. ` +
      `Through a pull-away, a weave and a stop, its speed differs by ${percent(speedGap)} of the peak ` +
      `on average, and its yaw rate by ${percent(yawRateGap)}.`,
    isFar ? "warning" : undefined,
  );
}
