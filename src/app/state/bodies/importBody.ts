// Putting a model or its textures on a car, and what the user is told of it.
import { describeSizes, inMetres, planOf } from "../../../formats/car-model/measure.ts";
import { isFileAt, type ModelFiles } from "../../../worker/level/bodyModel.ts";
import { warn } from "../files/messages.ts";
import { filesOf } from "../storage/bodies.ts";
import { type NoticeAction, notifyAbout } from "../store/notices.ts";
import type { BenchCar } from "../store/types.ts";
import { useWorkbench } from "../store/workbench.ts";
import { type OwnBody, openBody } from "./openBody.ts";
import { restoreBody, setBody, topicsOf, useOwnBodies } from "./ownBodies.ts";
import { missingTexturesOf } from "./textures.ts";
import { sizeChanges, takeSizes } from "./wheelSizes.ts";

/** The notice offers the model's sizes if it has wheels, and the action `otherwise` if it has none. */
function notifyOfBody({ id, name, spec }: BenchCar, body: OwnBody, otherwise?: NoticeAction): void {
  const { wheels } = body.model;
  const plan = wheels.length > 0 ? planOf(wheels, body.frame) : undefined;
  const offer =
    plan && sizeChanges(spec, inMetres(plan))
      ? { label: "Use these sizes", run: () => takeSizes(id, inMetres(plan)) }
      : undefined;
  const found = plan ? `with its ${wheels.length} wheels: ${describeSizes(plan)}` : "on the plain wheels";
  const message = `${name} wears ${body.file} now, ${found}. You can turn it under View options.`;
  notifyAbout({ topic: topicsOf(id).model }, message, "info", plan ? offer : otherwise);
  warn(body.model.warnings);
  const missing = missingTexturesOf(body.model);
  if (!missing) return;
  const advice = "Drop that now, or choose it with Import.";
  notifyAbout({ topic: topicsOf(id).textures }, `${body.file} lacks ${missing}. ${advice}`, "warning");
}

export async function applyBody(car: BenchCar, body: OwnBody, otherwise?: NoticeAction): Promise<void> {
  const saved = setBody(car.id, body);
  notifyOfBody(car, body, otherwise);
  await saved;
}

/** Throws what the user should be told, and then the car keeps the body that it had. */
export const importBody = async (car: BenchCar, files: ModelFiles): Promise<void> =>
  applyBody(car, await openBody(files));

/** Gives textures to each model on the bench that names them. Throws what the user should be told. */
export async function importTextures(textures: readonly File[]): Promise<void> {
  let isTaken = false;
  for (const car of useWorkbench.getState().cars) {
    const body = await restoreBody(car.id);
    const wanted = textures.filter(({ name }) => body?.model.files.some(({ path }) => isFileAt(path, name)));
    if (!body || wanted.length === 0) continue;
    const { model, others } = filesOf(body);
    const kept = others.filter((other) => !wanted.some(({ name }) => isFileAt(other.name, name)));
    const textured = await openBody({ model, others: [...wanted, ...kept] });
    isTaken = true;
    // It may have been turned or taken off meanwhile.
    const now = useOwnBodies.getState()[car.id];
    if (now?.bytes !== body.bytes) continue;
    await applyBody(car, { ...textured, bytes: now.bytes, frame: now.frame });
  }
  if (isTaken) return;
  const what = textures.length === 1 ? "it" : `it, or the ${textures.length - 1} more that came with it`;
  throw new Error(
    `${textures[0].name}: no car's model on the bench names ${what}. Drop a texture with its model, or after it.`,
  );
}
