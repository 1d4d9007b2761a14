import { expect, test } from "vitest";
import { channelWeights } from "./compare.ts";

test("a further axle's wheel weighs as a front wheel does, a quarter of a body's channel", () => {
  const signals = ["speed", "roll", "fy_fl", "fy_l3", "fy_r8"].map((name) => ({ name, scale: 1, noise: 0 }));
  const errors = signals.map(() => Float64Array.of(0.01, -0.01));
  const [, roll, ...wheels] = channelWeights({ signals }, errors, true);
  for (const { share } of wheels) expect(share / roll.share).toBeCloseTo(1 / 4, 12);
});
