import { expect, test } from "vitest";
import { useDocuments } from "./documents.ts";
import { TRACK_PRESETS } from "./presets.ts";
import { presetTrack } from "./tomlTrack.ts";
import { setTrackText } from "./trackEdits.ts";

test("an edit keeps the open track's road, and so its terrain, after a menu has read the other tracks", () => {
  const before = useDocuments.getState().track;
  expect(before.spec.road).toBeDefined();
  for (const preset of TRACK_PRESETS) presetTrack(preset);

  setTrackText(`${before.text}\n# edited\n`);
  const after = useDocuments.getState().track;
  expect(after.text).toContain("# edited");
  expect(after.spec.road).toBe(before.spec.road);
});
