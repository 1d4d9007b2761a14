import { createStore, del, get, set, update } from "idb-keyval";
import type { Frame } from "../../../formats/car-model/frame.ts";
import type { ModelFiles } from "../../../worker/level/bodyModel.ts";
import { notifyError } from "../store/notices.ts";

export const BODY_FORMAT = 2;

interface StoredFile {
  file: string;
  bytes: ArrayBuffer;
}

/** A car's model as it is kept in the browser, under the key of its car's entry. */
export interface StoredBody extends StoredFile {
  format: number;
  /** Its textures and data, where they are files of their own. */
  others?: readonly StoredFile[];
  frame?: Frame;
  /** What format 1 has in place of `frame`: quarter turns to the left, from `frameBySize`. */
  turns?: number;
}

const fileOf = ({ file, bytes }: StoredFile): File => new File([bytes], file);

export const filesOf = (body: StoredBody): ModelFiles => ({
  model: fileOf(body),
  others: (body.others ?? []).map(fileOf),
});

const store = createStore("gripbench-bodies", "bodies");

/** Blocked storage holds no body, and is reported where the cars are saved. */
export async function savedBody(key: string): Promise<StoredBody | undefined> {
  try {
    return await get<StoredBody>(key, store);
  } catch {
    return undefined;
  }
}

let writes = 0;

/** A page that closes now would drop a model. */
export const isSavingBody = (): boolean => writes > 0;

async function countAsWrite(write: () => Promise<void>): Promise<void> {
  writes++;
  try {
    await write();
  } finally {
    writes--;
  }
}

export function saveBody(key: string, body: StoredBody | undefined): Promise<void> {
  return countAsWrite(() => (body ? set(key, body, store) : del(key, store)));
}

/** By key: the models of cars that were deleted, which can be put back for as long as the page is open. */
const deleted = new Map<string, Promise<StoredBody | undefined>>();

export function deleteSavedBody(key: string): void {
  const taken = savedBody(key).then(async (body) => {
    if (body) await del(key, store).catch(notifyError);
    return body;
  });
  deleted.set(key, taken);
}

/** Puts back the model of each deleted car that `isBack`, unless the car has been given another. */
export async function restoreDeletedBodies(isBack: (key: string) => boolean): Promise<void> {
  for (const [key, taken] of [...deleted].filter(([key]) => isBack(key))) {
    deleted.delete(key);
    const body = await taken;
    if (body) await update<StoredBody>(key, (newer = body) => newer, store).catch(notifyError);
  }
}

/** The reading counts too: until it is done, the new key has no model. */
export function copySavedBody(fromKey: string, toKey: string): Promise<void> {
  return countAsWrite(async () => {
    const body = await savedBody(fromKey);
    if (body) await saveBody(toKey, body);
  });
}
