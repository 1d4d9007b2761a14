import { expect, test } from "vitest";
import { kindOf } from "./surfaceKind.ts";

test.each([
  ["black_ice", "ice"],
  ["Icy patch", "ice"],
  ["service_road", "asphalt"],
  ["topsoil", "dirt"],
  ["lattice", "unknown"],
])("%s looks like %s", (name, kind) => expect(kindOf(name)).toBe(kind));
