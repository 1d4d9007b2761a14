import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { useViewSettings } from "../store/viewSettings.ts";
import { persistViewSettings } from "./view.ts";

afterEach(() => vi.unstubAllGlobals());

test("release 1's view opens in daylight with its own choices, and the grid is remembered once chosen", () => {
  let stored = readFileSync("e2e/samples/view-1.json", "utf8");
  const { format, ...choices } = JSON.parse(stored);
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_, text) => (stored = text) });
  persistViewSettings();
  expect(useViewSettings.getState()).toMatchObject({ ...choices, look: "daylight" });

  useViewSettings.setState({ look: "grid" });
  const saved = stored;
  useViewSettings.setState({ look: "daylight" });
  stored = saved;
  persistViewSettings();
  expect(useViewSettings.getState().look).toBe("grid");
});
