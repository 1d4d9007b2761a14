import { checkLevelSize, MAX_CAR_MODEL_BYTES } from "../../../formats/limits.ts";
import type { ModelFiles } from "../../../worker/level/bodyModel.ts";
import { applyBody } from "../bodies/importBody.ts";
import { type OwnBody, openBody, openIfBody } from "../bodies/openBody.ts";
import { restoreBody, setBody } from "../bodies/ownBodies.ts";
import { importKnownLevel, importLevel } from "../levels/importLevel.ts";
import { useDocuments } from "../store/documents.ts";
import { messageOf, type NoticeAction, notify, notifyError, wasCancelled } from "../store/notices.ts";
import { openTrack } from "../store/trackEdits.ts";
import { editedCar } from "../store/workbench.ts";

// A model is a car's or a level by its wheels and its size. Each notice offers the other meaning.

function importAsLevel(files: ModelFiles): Promise<void> {
  const { track } = useDocuments.getState();
  const asBody = async (): Promise<void> => {
    const [car, body] = [editedCar(), await openBody(files)];
    openTrack(track);
    await applyBody(car, body);
  };
  const otherwise = { label: "Use as the car's body", run: () => void asBody().catch(notifyError) };
  return importLevel(files.model, files.model.size <= MAX_CAR_MODEL_BYTES ? otherwise : undefined);
}

/** Throws what the user should be told. */
export async function importModel(files: ModelFiles): Promise<void> {
  const { model } = files;
  if (await importKnownLevel(model)) return;
  checkLevelSize(model.size, model.name);
  const car = editedCar();
  const asLevel = (takeOff?: () => Promise<void>): NoticeAction => ({
    label: "Use as a level",
    run: () => void importLevel(model).then(takeOff).catch(notifyError),
  });
  let body: OwnBody | undefined;
  try {
    body = await openIfBody(files);
  } catch (error) {
    if (wasCancelled(error)) throw error;
    notify(messageOf(error), "error", asLevel());
    return;
  }
  if (!body) return importAsLevel(files);
  const old = await restoreBody(car.id);
  await applyBody(
    car,
    body,
    asLevel(() => setBody(car.id, old)),
  );
}
