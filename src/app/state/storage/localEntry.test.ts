import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { localEntry } from "./localEntry.ts";

const entry = localEntry("gripbench:example", v.object({ ids: v.array(v.string()) }));

afterEach(() => vi.unstubAllGlobals());

test("a setting is stored with its format, and read back without it", () => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  expect(entry.read()).toBeUndefined();
  entry.write({ ids: ["a"] });
  expect(items.get("gripbench:example")).toBe('{"format":1,"ids":["a"]}');
  expect(entry.read()).toEqual({ ids: ["a"] });
});

test.each(["{", "null", '{"format":2,"ids":[]}', '{"format":1,"ids":[1]}'])("%s is passed over", (text) => {
  vi.stubGlobal("localStorage", { getItem: () => text });
  expect(entry.read()).toBeUndefined();
});

test("blocked storage throws nothing", () => {
  vi.stubGlobal("localStorage", undefined);
  entry.write({ ids: [] });
  expect(entry.read()).toBeUndefined();
});
