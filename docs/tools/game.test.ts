// Runs the manual's own lines for a three.js game with Rapier.
import RAPIER from "@dimforge/rapier3d-compat";
import * as THREE from "three";
import { transformWithOxc } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { metricOf, PRESETS } from "../../src/lab/testing/cars.ts";
import { addCar } from "../../src/runtime/rapier/index.ts";
import { resolveCar } from "../../src/schema/spec.ts";
import { samples } from "./pages.ts";

beforeAll(() => RAPIER.init());

function newWorld() {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  onTestFinished(() => world.free());
  return world;
}

test("in the five-minute game, S stops a car as the report card says, and then reverses it", () => {
  const [program] = samples(["docs/game.md"], "ts");
  const step = new Function("car", "world", "keys", program.match(/timestep\) \{(.*?world\.step\(\);)/s)[1]);
  const world = newWorld();
  world.createCollider(RAPIER.ColliderDesc.cuboid(500, 1, 500).setTranslation(0, -1, 0));
  const car = addCar(RAPIER, world, resolveCar(PRESETS["rally-car"]));
  const hold = (key, until) => {
    for (let i = 0; i < 600 && !until(car.read("forward_speed")); i++)
      step(car, world, { KeyW: 0, KeyA: 0, KeyS: 0, KeyD: 0, Space: 0, [key]: 1 });
    return car.body.translation().z;
  };
  const distance = hold("KeyW", (speed) => speed >= 100 / 3.6) - hold("KeyS", (speed) => speed <= 0);
  expect(distance / metricOf(PRESETS["rally-car"], "braking_distance")).toBeCloseTo(1, 1);
  hold("KeyS", (speed) => speed < -3);
  expect(car.read("forward_speed")).toBeLessThan(-3);
});

test("addLevel stands a car on a level's meshes, each with its material's surface", async () => {
  const sample = samples(["docs/rapier.md"], "ts").find((code) => code.includes("function addLevel"));
  const { code } = await transformWithOxc(`(${sample.replace(/^import .*/gm, "")})`, "level.ts");
  const addLevel = new Function("RAPIER", "THREE", `return ${code}`)(RAPIER, THREE);
  const square = new THREE.PlaneGeometry(10, 10).rotateX(-Math.PI / 2);
  const road = new THREE.Mesh(square, new THREE.MeshBasicMaterial({ name: "Asphalt" }));
  const verge = new THREE.Mesh(square.toNonIndexed(), new THREE.MeshBasicMaterial({ name: "Gravel" }));
  const level = new THREE.Group().add(road.translateX(-5), verge.translateX(5)).translateY(7);
  level.scale.setScalar(2);
  const world = newWorld();
  const surfaceOf = addLevel(world, level, { Gravel: "dirt" });
  const car = addCar(RAPIER, world, resolveCar(PRESETS["rally-car"]), { surfaceOf });
  world.step();
  car.reset({ position: { x: 0, y: 7, z: 0 } }, "y-up");
  for (let i = 0; i < 30; i++) {
    car.step({});
    world.step();
  }
  const wheels = car.wheels("y-up");
  expect(wheels.map(({ surface }) => surface)).toEqual(["tarmac", "dirt", "tarmac", "dirt"]);
  for (const { point } of wheels) expect(point.y).toBeCloseTo(7, 3);
});
