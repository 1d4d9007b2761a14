import carToml from "car.toml?raw";
import RAPIER from "@dimforge/rapier3d-compat";
import { type CarSpec, type Input, parseCar, type Transform } from "gripbench";
import { addCar } from "gripbench/rapier";
import * as THREE from "three";

await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
const scene = new THREE.Scene();
scene.background = new THREE.Color("#b9d7ea");
scene.add(new THREE.HemisphereLight("#ffffff", "#55504a", 2.5));
const camera = new THREE.PerspectiveCamera(60, 1, 0.1, 600);
const renderer = new THREE.WebGLRenderer();
document.body.append(renderer.domElement);

type Triple = [number, number, number];

function addMesh(geometry: THREE.BufferGeometry, color: string): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, flatShading: true }));
  scene.add(mesh);
  return mesh;
}

function move(mesh: THREE.Mesh, { position, quaternion }: Transform): void {
  mesh.position.copy(position);
  mesh.quaternion.set(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
}

// The level is the game's own colliders. The car's wheels find them by themselves.
const props = new Map<RAPIER.Collider, THREE.Mesh>();

function addBox(size: Triple, at: Triple, color: string, { tilt = 0, mass = 0 } = {}): RAPIER.Collider {
  const kind = mass > 0 ? RAPIER.RigidBodyDesc.dynamic() : RAPIER.RigidBodyDesc.fixed();
  const rotation = new THREE.Quaternion().setFromEuler(new THREE.Euler(tilt, 0, 0));
  const body = world.createRigidBody(kind.setTranslation(...at).setRotation(rotation));
  const shape = RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2).setMass(mass);
  const collider = world.createCollider(shape, body);
  props.set(collider, addMesh(new THREE.BoxGeometry(...size), color));
  return collider;
}

addBox([300, 1, 300], [0, -0.5, 0], "#6d747c");
const ice = addBox([30, 0.02, 40], [-30, 0.01, -50], "#dff3ff");
addBox([8, 1, 14], [14, 0.5, -45], "#d9a441", { tilt: 0.16 });
for (const side of [-150, 150]) {
  addBox([300, 3, 2], [0, 1.5, side], "#a34a3c");
  addBox([2, 3, 300], [side, 1.5, 0], "#a34a3c");
}
for (let i = 0; i < 12; i++) {
  addBox([1, 1, 1], [1.1 * (i % 4) - 1.65, 0.5 + Math.floor(i / 4), -30], "#b5804a", { mass: 15 });
  for (const x of [-7, 7]) addBox([0.3, 0.03, 4], [x, 0, 20 - 12 * i], "#f2f2f2");
}

// The car.
let spec = parseCar(carToml, { file: "car.toml" });
const start = (): THREE.Vector3 => new THREE.Vector3(0, "suspension" in spec ? spec.chassis.cg_height : 1, 0);
const car = addCar(RAPIER, world, spec, {
  position: start(),
  surfaceOf: (collider) => (collider.handle === ice.handle ? "ice" : "tarmac"),
});
const body = addMesh(new THREE.BufferGeometry(), "#2f7fd6");
const wheels = [0, 1, 2, 3].map(() => addMesh(new THREE.BufferGeometry(), "#1c1e21"));

function show(id: string, text: string): void {
  const element = document.getElementById(id);
  if (element) element.textContent = text;
}

function dress(tuned: CarSpec): void {
  if (!("suspension" in tuned)) return;
  const { width, height, length, ground_clearance, cg_height } = tuned.chassis;
  const { radius } = tuned.wheels;
  for (const mesh of [body, ...wheels]) mesh.geometry.dispose();
  // A pose is that of the centre of mass.
  const lift = (height + ground_clearance) / 2 - cg_height;
  body.geometry = new THREE.BoxGeometry(0.8 * width, height - ground_clearance, length).translate(0, lift, 0);
  for (const wheel of wheels) {
    wheel.geometry = new THREE.CylinderGeometry(radius, radius, 0.8 * radius, 10).rotateZ(Math.PI / 2);
  }
  show("car", `${tuned.name}, ${tuned.chassis.mass} kg`);
}
dress(spec);

// Vite sends the file again whenever the workbench, or an editor, saves it.
import.meta.hot?.accept("car.toml?raw", (saved) => {
  try {
    const tuned = parseCar(saved?.default, { file: "car.toml" });
    car.retune(tuned);
    spec = tuned;
    dress(spec);
    show("problem", "");
  } catch (error) {
    show("problem", String(error));
  }
});

const held = new Set<string>();
const key = (...codes: string[]): number => (codes.some((code) => held.has(code)) ? 1 : 0);
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
addEventListener("keydown", ({ code }) => {
  held.add(code);
  if (code !== "KeyR") return;
  car.body.setTranslation(start(), true);
  car.body.setRotation(new THREE.Quaternion(), true);
  car.body.setLinvel(new THREE.Vector3(), true);
  car.body.setAngvel(new THREE.Vector3(), true);
});

function input(): Input {
  const back = key("KeyS", "ArrowDown");
  const rolling = car.read("vx") > 0.5;
  return {
    throttle: key("KeyW", "ArrowUp") - (rolling ? 0 : back),
    brake: rolling ? back : 0,
    steer: key("KeyA", "ArrowLeft") - key("KeyD", "ArrowRight"),
    handbrake: key("Space"),
  };
}

function draw(): void {
  const pose = car.pose("y-up");
  move(body, pose.body);
  for (const [index, wheel] of wheels.entries()) move(wheel, pose.wheels[index]);
  for (const [prop, mesh] of props) move(mesh, { position: prop.translation(), quaternion: prop.rotation() });
  const yaw = car.read("yaw");
  camera.position.set(9 * Math.sin(yaw), 3.5, 9 * Math.cos(yaw)).add(body.position);
  camera.lookAt(body.position.x, body.position.y + 1.5, body.position.z);
  show("speed", `${Math.round(3.6 * car.read("speed"))} km/h`);
  renderer.render(scene, camera);
}

function resize(): void {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

let simulated = 0; // s, on the frames' clock
renderer.setAnimationLoop((milliseconds) => {
  const now = milliseconds / 1000;
  for (simulated = Math.max(simulated, now - 0.25); simulated < now; simulated += world.timestep) {
    car.step(input());
    world.step();
  }
  draw();
});
