import { expect, test } from "vitest";
import { createCar } from "../../sim/car.ts";
import { NEUTRAL_INPUT } from "../../sim/input.ts";
import { resolveCar } from "../../sim/spec.ts";
import { inputOfKeys } from "./keyInput.ts";
import { inputOfPad } from "./padInput.ts";

const spec = resolveCar({ model: "tire", "input.steer_curve": 2 });
const keys = (...codes: string[]) => inputOfKeys(new Set(codes), spec);

test("keys give the inputs of the manual", () => {
  expect(keys("ArrowUp", "KeyA", "ShiftLeft")).toEqual({
    ...NEUTRAL_INPUT,
    throttle: 1,
    steer: 1,
    drive_scale: 5,
  });
  expect(keys("KeyS", "Space", "KeyC")).toEqual({
    ...NEUTRAL_INPUT,
    brake: 1,
    handbrake: 1,
    drive_scale: 0.25,
  });
  expect(keys("KeyA", "KeyD")).toEqual(NEUTRAL_INPUT);
  expect(keys("KeyA", "KeyE")).toMatchObject({ steer: 1, rear_steer: -1 });
});

test("Q alone crabs: the car moves left and hardly turns", () => {
  const car = createCar(spec);
  for (let step = 0; step < 180; step++) car.step({ ...keys("KeyQ"), throttle: 0.2 });
  expect(car.read("y") / car.read("x")).toBeCloseTo(Math.tan((15 * Math.PI) / 180), 1);
  expect(Math.abs(car.read("yaw"))).toBeLessThan(0.05);
});

const pad = (axes: number[], pressed = {}, mapping = "standard") =>
  inputOfPad({
    axes,
    mapping,
    buttons: Array.from({ length: 16 }, (_, at) => ({ value: pressed[at] ?? 0 })),
  });

test("a pad at rest does nothing, though its sticks drift or its pedals are axes", () => {
  const rest = { throttle: 0, brake: 0, steer: 0, rear_steer: 0, handbrake: 0 };
  expect(pad([0.08, 0, -0.1])).toEqual(rest);
  expect(pad([0, 1, 1], {}, "")).toEqual(rest);
});

test("a pad's stick and triggers reach full travel", () => {
  expect(pad([-1, 0, 0], { 7: 1, 0: 1 })).toMatchObject({ steer: 1, throttle: 1, handbrake: 1 });
  expect(pad([0.56, 0, 0], { 6: 0.515 })).toMatchObject({ steer: -0.5, brake: 0.5 });
});
