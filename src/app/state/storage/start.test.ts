import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { setTrackText } from "../store/trackEdits.ts";
import { startStorage } from "./start.ts";
import { savedTracks } from "./tracks.ts";

test("a burst of edits to a track is written once, so that the last does not wait behind the others", async () => {
  vi.stubGlobal("addEventListener", () => {});
  await startStorage();
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  const textAt = (x) => `[[waypoint]]\nposition = [${x}, 0]\n`;
  for (let x = 1; x <= 18; x++) setTrackText(textAt(x));
  await expect.poll(savedTracks, { timeout: 10_000 }).toMatchObject([{ text: textAt(18) }]);
  expect(put).toHaveBeenCalledTimes(1);
});
