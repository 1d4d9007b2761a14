import { createStore, del, get, set } from "idb-keyval";
import { create } from "zustand";
import { messageOf, notify } from "../../store/notices.ts";
import type { BodyModel } from "./readModel.ts";

const BODY_FORMAT = 1;
const MOST_MEGABYTES = 50;

/** As it is kept in the browser, under its car's id. */
interface StoredBody {
  format: number;
  file: string;
  bytes: ArrayBuffer;
  /** Quarter turns to the left. */
  turns: number;
}

interface OwnBody extends StoredBody {
  model: BodyModel;
}

/** The bodies that users dropped, by car id. They change the picture alone. */
export const useOwnBodies = create<Partial<Record<string, OwnBody>>>(() => ({}));

const shelf = createStore("gripbench-bodies", "bodies");
const lookedUp = new Set<string>();

async function open(stored: StoredBody): Promise<OwnBody> {
  try {
    if (stored.format !== BODY_FORMAT) throw new Error("a newer Gripbench saved it");
    const { readModel } = await import("./readModel.ts");
    return { ...stored, model: await readModel(stored.bytes) };
  } catch (error) {
    throw new Error(`${stored.file} cannot be used as a body: ${messageOf(error)}`);
  }
}

function show(carId: string, body: OwnBody | undefined): void {
  const old = useOwnBodies.getState()[carId]?.model;
  useOwnBodies.setState({ [carId]: body });
  if (old !== body?.model) for (const material of old?.materials ?? []) material.dispose();
}

async function keep(carId: string, body: OwnBody | undefined): Promise<void> {
  show(carId, body);
  try {
    if (!body) return await del(carId, shelf);
    const { model: _, ...stored } = body;
    await set(carId, stored, shelf);
  } catch (error) {
    notify(`The car's body could not be saved, so a reload will undo this. ${messageOf(error)}`, "warning");
  }
}

/** Makes a .glb the car's body. Throws an error for the user, and then the car keeps the body that it had. */
export async function importBody(carId: string, file: File): Promise<void> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${file.name} cannot be used as a body: it is over the limit of ${MOST_MEGABYTES} MB`);
  }
  await keep(
    carId,
    await open({ format: BODY_FORMAT, file: file.name, bytes: await file.arrayBuffer(), turns: 0 }),
  );
}

export async function turnBody(carId: string): Promise<void> {
  const body = useOwnBodies.getState()[carId];
  if (body) await keep(carId, { ...body, turns: (body.turns + 1) % 4 });
}

export const removeBody = (carId: string): Promise<void> => keep(carId, undefined);

/** Brings back the body that a car had before a reload. */
export async function restoreBody(carId: string): Promise<void> {
  if (lookedUp.has(carId)) return;
  lookedUp.add(carId);
  try {
    // Blocked storage holds no body, and is reported where the cars are saved.
    const stored = await Promise.resolve()
      .then(() => get<StoredBody>(carId, shelf))
      .catch(() => undefined);
    const body = stored && (await open(stored));
    if (body && !(carId in useOwnBodies.getState())) show(carId, body);
  } catch (error) {
    notify(messageOf(error), "warning");
  }
}
