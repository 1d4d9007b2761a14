import { Box3, Color, Vector3 } from "three";
import { expect, test } from "vitest";
import { carOf, RAD } from "../../../../core/testing/rig.ts";
import { Simulation } from "../../../../runtime/simulation.ts";
import { resolveCar } from "../../../../schema/spec.ts";
import { bridge, loop, slope, terrain } from "../../../../tracks/testing/meshes.ts";
import { OPEN_GROUND } from "../../../../tracks/track.ts";
import { worldOf } from "../../../../tracks/world.ts";
import { tierColor } from "../../common/tierColor.ts";
import { Pen } from "../drawing/Pen.ts";
import { Drive, sampleOf } from "../testing/rows.ts";
import { cornersOf } from "../testing/shapes.ts";
import { drawFlames, drawSparks } from "./drawBoost.ts";
import { drawForces, drawLoads, drawVelocity } from "./drawMarks.ts";
import { drawShadow } from "./drawShadow.ts";
import { Stance } from "./Stance.ts";
import { skidStroke } from "./skidStroke.ts";
import { Trail } from "./Trail.ts";

const carOn = (model, start = {}, slope = 0) =>
  new Simulation(resolveCar({ model }), { ...OPEN_GROUND, slope, start: { ...OPEN_GROUND.start, ...start } });

const cornering = (x) =>
  new Drive(carOn("tire", { position: [x, 0], speed: 15 })).go(0.5, { steer: 0.2 }).car;

function drawn(draw, car) {
  const solids = worldOf(car.track);
  const [pen, stance, sample] = [new Pen(), new Stance(), sampleOf(car)];
  stance.take(sample, car.description, solids);
  pen.anchor.copy(stance.origin);
  draw(pen, { sample, stance, solids, car: car.description, color: new Color() });
  pen.flush();
  return cornersOf(pen);
}

function skids(
  drive,
  until = drive.car.time,
  trail = new Trail(skidStroke(drive.car.description, worldOf(drive.car.track)), 0),
) {
  trail.show(drive, 0, until);
  return cornersOf(trail.mesh);
}

test("braking makes the front load columns taller than the rear, as the loads are", () => {
  const { car } = new Drive(carOn("tire", { speed: 30 })).go(1, { brake: 0.4 });
  const corners = drawn(drawLoads, car);
  const top = (ahead) =>
    Math.max(...corners.filter(({ x }) => x > car.read("x") === ahead).map(({ z }) => z));
  // The rear's highest mark is its collar, at a quarter of the weight.
  expect(top(true) / top(false)).toBeCloseTo(car.read("normal_force_fl") / ((1200 * 9.81) / 4), 1);
  expect(top(true) / top(false)).toBeGreaterThan(1.15);
});

test("a model without tires gets no traction circles", () => {
  expect(drawn(drawForces, carOn("kinematic"))).toEqual([]);
  expect(drawn(drawForces, cornering(0)).length).toBeGreaterThan(0);
});

test("the circles of a grip of 10 g do not cover the scene, and the forces still show", () => {
  const twin = carOf({ model: "raycast", "raycast.*.wheel_friction_slip": 10.5 }, { start: { speed: 15 } });
  const { car } = new Drive(twin).go(0.5, { steer: 0.2 });
  const corners = drawn(drawForces, car);
  expect(corners.length).toBeGreaterThan(0);
  for (const { x, y } of corners)
    expect(Math.hypot(x - car.read("x"), y - car.read("y"))).toBeLessThan(car.description.length);
});

test.each(["kinematic", "tire", "suspension"])("a %s car's shadow lies on sloping ground", (model) => {
  const gradient = Math.tan((15 * Math.PI) / 180);
  for (const { x, z } of drawn(drawShadow, carOn(model, { position: [50, 0], heading: 40 }, 15))) {
    expect(z - x * gradient).toBeGreaterThan(0);
    expect(z - x * gradient).toBeLessThan(0.04);
  }
});

test("the shadow follows a crest, and the sun draws it out on the far side only", () => {
  const crest = (x) => 1 - (x * x) / 60;
  const { car } = new Drive(carOf({ model: "suspension" }, { mesh: [terrain(12, 48, crest)] })).go(0.5, {});
  const sunlit = drawn((pen, subject) => drawShadow(pen, subject, new Vector3(0, 0.8, 0.6)), car);
  for (const { x, z } of sunlit) expect(Math.abs(z - crest(x) - 0.008)).toBeLessThan(0.003);
  const [lit, plain] = [sunlit, drawn(drawShadow, car)].map((corners) => new Box3().setFromPoints(corners));
  expect(lit.max.y).toBeCloseTo(plain.max.y, 3);
  expect(plain.min.y - lit.min.y).toBeGreaterThan(0.7 * car.description.height);
});

test("marks 100 km out are the same to a tenth of a millimetre", () => {
  const [near, far] = [0, 1e5].map((x) => drawn(drawForces, cornering(x)));
  expect(far.length).toBeGreaterThan(0);
  expect(Math.max(...far.map((corner, i) => Math.abs(corner.x - 1e5 - near[i].x)))).toBeLessThan(1e-4);
});

test("a rolling car leaves no marks, and a locked one leaves them from where it braked", () => {
  const drive = new Drive(carOn("tire", { speed: 20 })).go(1, {});
  expect(skids(drive)).toEqual([]);
  const box = new Box3().setFromPoints(skids(drive.go(1, { brake: 1 })));
  expect(box.min.x).toBeGreaterThan(20 - 1.4);
  expect(box.max.x).toBeCloseTo(drive.car.read("x") + 1.3, 1);
  expect(box.max.z).toBeLessThan(0.02);
});

test("marks rewind with the timeline, and go when the history is cut", () => {
  const drive = new Drive(carOn("tire", { speed: 30 })).go(2, { brake: 1 });
  const trail = new Trail(skidStroke(drive.car.description, worldOf(drive.car.track)), 0);
  const whole = skids(drive, 2, trail).length;
  expect(skids(drive, 1, trail)).toHaveLength(skids(drive, 1).length);
  expect(skids(drive, 2, trail)).toHaveLength(whole);
  drive.rows.length = 31;
  drive.epoch++;
  expect(skids(drive, 2, trail).length).toBeLessThan(whole / 3);
});

test("no mark joins the places that a car was put back between", () => {
  const drive = new Drive(carOn("tire", { speed: 20 })).go(0.5, { brake: 1 });
  drive.car.place({ position: [0, 500], speed: 20 });
  drive.placed++;
  const corners = skids(drive.go(0.5, { brake: 1 }));
  const longest = Math.max(...corners.map((corner, i) => corner.distanceTo(corners[i - (i % 3)])));
  expect(longest).toBeLessThan(1);
});

const KART = { model: "drift", "ride.enabled": true, "air.jump_speed": 6, "air.stick": 15 };

test("on a bridge the shadow lies on the deck, also while the car is in the air", () => {
  const drive = new Drive(carOf(KART, { mesh: [bridge(-20, 20, 5)] }));
  for (const input of [{}, { jump: 1 }]) {
    const { min, max } = new Box3().setFromPoints(drawn(drawShadow, drive.go(0.4, input).car));
    expect(min.z).toBeGreaterThan(5);
    expect(max.z).toBeLessThan(5.02);
  }
  expect(drive.car.read("airborne")).toBe(1);
});

test("up a loop, the arrow points up and stays inside it, and a straight run leaves no marks", () => {
  const drive = new Drive(
    carOf(KART, { mesh: [loop(10, 8, 6, 9)], start: { speed: 20, heading: 10, position: [0, -1.8, 0] } }),
  );
  for (let step = 0; step < 200 && drive.car.read("z") < 8; step++) drive.go(1 / 60, { throttle: 1 });
  const corners = drawn(drawVelocity, drive.car);
  expect(Math.max(...corners.map(({ z }) => z))).toBeGreaterThan(drive.car.read("z") + 3);
  expect(Math.max(...corners.map(({ x, z }) => Math.hypot(x - 10, z - 8)))).toBeLessThan(8.02);
  expect(skids(drive.go(1, { throttle: 1 }))).toEqual([]);
});

test.each(["suspension", "tire"])("a %s car's skid marks lie on a bank", (model) => {
  const track = { mesh: [slope(20)], ground: false, start: { heading: 90, speed: 20 } };
  const corners = skids(new Drive(carOf({ model, "ride.enabled": true }, track)).go(1, { brake: 1 }));
  const heights = corners.map(({ x, z }) => z - x * Math.tan(20 * RAD));
  expect(corners.length).toBeGreaterThan(100);
  expect(Math.min(...heights)).toBeGreaterThan(0);
  expect(Math.max(...heights)).toBeLessThan(0.02);
});

test("sparks fly only in a drift, in its tier's colour, and a flame follows", () => {
  const tiers = {
    ...KART,
    "drift.boost_tiers": [
      [0.5, 3, 1],
      [1.5, 6, 1],
    ],
  };
  const drive = new Drive(carOf(tiers, { start: { speed: 20 } }));
  const colorOf = (draw, seconds, input) => {
    const [mesh, { car }] = [new Pen(), drive.go(seconds, { throttle: 1, ...input })];
    draw(mesh, { sample: sampleOf(car), car: car.description, time: car.time }, false);
    mesh.flush();
    return (
      mesh.corners > 0 && `#${new Color().fromArray(mesh.geometry.attributes.color.array).getHexString()}`
    );
  };
  const drift = { steer: 1, handbrake: 1 };
  expect([colorOf(drawSparks, 0.1, {}), colorOf(drawFlames, 0.1, {})]).toEqual([false, false]);
  expect([colorOf(drawSparks, 1.1, drift), colorOf(drawSparks, 1, drift)]).toEqual([1, 2].map(tierColor));
  expect([colorOf(drawFlames, 0.2, {}), colorOf(drawSparks, 0.1, {})]).toEqual([expect.any(String), false]);
});
