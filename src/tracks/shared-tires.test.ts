import { expect, test } from "vitest";
import { createCar } from "../runtime/create-car.ts";
import { OPEN_GROUND } from "./track.ts";

function cornered(car) {
  for (let step = 0; step < 180; step++) car.step({ throttle: 1, steer: 0.5 });
  return car.snapshot();
}

test("like tires on a track are one, until many other kinds have been made", () => {
  const track = { ...OPEN_GROUND };
  const tireWith = (grip) =>
    createCar({ model: "tire", tire: { front: { grip } } }, track).vehicle.drivetrain.wheels[0].tire;
  const first = tireWith(1.2);
  expect(tireWith(1.2)).toBe(first);
  for (let kind = 101; kind <= 170; kind++) expect(tireWith(kind / 200).grip).toBe(kind / 200);
  expect(tireWith(1.2)).not.toBe(first);
});

test.each(["tire", "suspension"])(
  "a retune of one %s car's tires leaves another on its track alone",
  (model) => {
    const slippery = { model, tire: { front: { grip: 0.3, peak_slip_angle: 4 } } };
    const alone = (spec) => cornered(createCar(spec, { ...OPEN_GROUND }));
    const [kept, retuned] = [createCar({ model }), createCar({ model })];
    retuned.retune(slippery);
    expect(alone(slippery)).not.toEqual(alone({ model }));
    expect(cornered(kept)).toEqual(alone({ model }));
    expect(cornered(retuned)).toEqual(alone(slippery));
  },
);
