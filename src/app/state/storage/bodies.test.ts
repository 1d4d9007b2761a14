import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { BODY_FORMAT, copySavedBody, isSavingBody, saveBody, savedBody } from "./bodies.ts";
import { deleteSavedCar, restoreBodiesOfSavedCars } from "./cars.ts";

const entries = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => entries.get(key) ?? null,
  setItem: (key: string, text: string) => entries.set(key, text),
  removeItem: (key: string) => entries.delete(key),
});

const model = (file: string) => ({ format: BODY_FORMAT, file, bytes: new ArrayBuffer(4) });
const saveEntry = (key: string) => entries.set(`gripbench:car:${key}`, "{}");
const isGone = (key: string) => expect.poll(() => savedBody(key)).toBeUndefined();

async function keepCar(key: string) {
  saveEntry(key);
  await saveBody(key, model(`${key}.glb`));
}

test("a deleted car's model goes with it, and is put back with it, however soon and however often", async () => {
  await Promise.all(["van", "kart"].map(keepCar));
  await deleteSavedCar("van")();
  expect(await savedBody("van")).toEqual(model("van.glb"));
  const putBack = deleteSavedCar("van");
  await restoreBodiesOfSavedCars();
  await isGone("van");
  expect(await savedBody("kart")).toEqual(model("kart.glb"));
  await putBack();
  expect(await savedBody("van")).toEqual(model("van.glb"));
});

test("a car that is saved again gets its model back, unless it has a newer one", async () => {
  for (const key of ["bus", "cab"]) {
    await keepCar(key);
    deleteSavedCar(key);
    await isGone(key);
    saveEntry(key);
  }
  await saveBody("cab", model("newer.glb"));
  await restoreBodiesOfSavedCars();
  expect([await savedBody("bus"), await savedBody("cab")]).toEqual(["bus.glb", "newer.glb"].map(model));
});

test("a model that is being copied counts as unsaved from the start", async () => {
  await keepCar("coach");
  const copied = copySavedBody("coach", "coach 2");
  expect(isSavingBody()).toBe(true);
  await copied;
  expect([isSavingBody(), await savedBody("coach 2")]).toEqual([false, model("coach.glb")]);
});
