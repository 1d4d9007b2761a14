import { create } from "zustand";
import type { Frame } from "../../../formats/car-model/frame.ts";
import { saveBody, savedBody } from "../storage/bodies.ts";
import { keyOf } from "../storage/cars.ts";
import { dismissAbout, messageOf, notify } from "../store/notices.ts";
import type { OwnBody } from "./openBody.ts";

/** The models that users dropped, by car id. They change the picture alone. */
export const useOwnBodies = create<Partial<Record<string, OwnBody>>>(() => ({}));

const lookUps = new Map<string, Promise<void>>();

/** The topics of the notices about a car's model. They are dismissed when the model is replaced or removed. */
export const topicsOf = (carId: string): Record<"model" | "textures", string> => ({
  model: `the model of ${carId}`,
  textures: `the textures of ${carId}`,
});

/** Gives a car this model, or its plain body, now and after a reload. */
export async function setBody(carId: string, body: OwnBody | undefined): Promise<void> {
  if (body?.model !== useOwnBodies.getState()[carId]?.model)
    Object.values(topicsOf(carId)).forEach(dismissAbout);
  useOwnBodies.setState({ [carId]: body });
  try {
    if (!body) return await saveBody(keyOf(carId), undefined);
    const { model: _, ...stored } = body;
    await saveBody(keyOf(carId), stored);
  } catch (error) {
    notify(`The car's body could not be saved, so a reload will undo this. ${messageOf(error)}`, "warning");
  }
}

export async function turnBody(carId: string, turn: (frame: Frame) => Frame): Promise<void> {
  const body = useOwnBodies.getState()[carId];
  if (body) await setBody(carId, { ...body, frame: turn(body.frame) });
}

async function lookUp(carId: string): Promise<void> {
  try {
    const stored = await savedBody(keyOf(carId));
    const body = stored && (await (await import("./openBody.ts")).reopenBody(stored));
    if (body && !(carId in useOwnBodies.getState())) useOwnBodies.setState({ [carId]: body });
  } catch (error) {
    notify(messageOf(error), "warning");
  }
}

/** Brings back the body that a car had before a reload, and gives the one that it has now. */
export async function restoreBody(carId: string): Promise<OwnBody | undefined> {
  const restored = lookUps.get(carId) ?? lookUp(carId);
  lookUps.set(carId, restored);
  await restored;
  return useOwnBodies.getState()[carId];
}

/** Each car can then turn or remove its body alone. */
export function copyBody(fromId: string, toId: string): Promise<void> {
  const copied = restoreBody(fromId).then(async (body) => {
    if (body && !(toId in useOwnBodies.getState())) await setBody(toId, body);
  });
  // After a reload the model takes time to read, and a copy of this copy must wait for it too.
  lookUps.set(toId, copied);
  return copied;
}
