import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { DEGREE } from "../../core/constants.ts";
import type { RaycastSpec } from "../../schema/models/raycast/params.ts";
import { bodyInertiaOf, setupOf, wheelValuesOf } from "../../schema/models/raycast/setup.ts";
import { stanceOf } from "../../schema/models/raycast/stance.ts";
import type { ParamValue, Row } from "../../schema/param.ts";
import { type Basis, crossRows, transposed, unitRow } from "../scene/transform.ts";
import { workbenchOnly } from "./caveats.ts";
import type { Exported } from "./exported.ts";
import { settingsLiteral, stringLiteral } from "./javascript.ts";

const SETUP = `/**
 * Adds the car to a Rapier world with y up, at the origin of its body.
 * Call \`step({ throttle, brake, steer, handbrake })\` before each \`world.step()\`.
 */
export function createVehicle(RAPIER, world, position = { x: 0, y: settings.restHeight, z: 0 }) {
  const { shape, wheels } = settings;
  const bodyDesc = RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(position.x, position.y, position.z)
    .setAdditionalMassProperties(settings.mass, settings.centerOfMass, settings.inertia, settings.inertiaFrame)
    .setGravityScale(settings.gravityScale)
    .setLinearDamping(settings.linearDamping)
    .setAngularDamping(settings.angularDamping)
    .setCanSleep(false);
  const body = world.createRigidBody(bodyDesc);
  const colliderDesc = RAPIER.ColliderDesc.cuboid(shape.size.x / 2, shape.size.y / 2, shape.size.z / 2)
    .setTranslation(shape.position.x, shape.position.y, shape.position.z)
    .setFriction(shape.friction)
    .setDensity(0);
  const collider = world.createCollider(colliderDesc, body);
  body.recomputeMassPropertiesFromColliders();

  const controller = world.createVehicleController(body);
  controller.setIndexForwardAxis = 2;
  wheels.forEach((wheel, i) => {
    controller.addWheel(wheel.position, wheel.direction, wheel.axle, wheel.suspension_rest_length, wheel.radius);
    controller.setWheelMaxSuspensionTravel(i, wheel.max_suspension_travel);
    controller.setWheelSuspensionStiffness(i, wheel.suspension_stiffness);
    controller.setWheelSuspensionCompression(i, wheel.suspension_compression);
    controller.setWheelSuspensionRelaxation(i, wheel.suspension_relaxation);
    controller.setWheelMaxSuspensionForce(i, wheel.max_suspension_force);
    controller.setWheelFrictionSlip(i, wheel.friction_slip);
    controller.setWheelSideFrictionStiffness(i, wheel.side_friction_stiffness);
  });

  function step({ throttle = 0, brake = 0, steer = 0, handbrake = 0 } = {}) {
    wheels.forEach((wheel, i) => {
      controller.setWheelEngineForce(i, wheel.use_as_traction ? throttle * settings.engineForce : 0);
      controller.setWheelBrake(i, Math.max(brake * settings.brake, wheel.rear ? handbrake * settings.handbrake : 0));
      controller.setWheelSteering(i, wheel.use_as_steering ? steer * settings.steering : 0);
    });
    controller.updateVehicle(world.timestep, RAPIER.QueryFilterFlags.EXCLUDE_SENSORS, collider.collisionGroups());
  }

  return { body, controller, step };
}
`;

type Vector = Record<"x" | "y" | "z", number>;

const vector = ([x, y, z]: Row): Vector => ({ x, y, z });
const direction = (value: ParamValue): Vector => vector(unitRow(value as Row));

/** From whichever of its four parts is the largest, which keeps it exact. */
function quaternionOf([[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]]: Basis): Vector & { w: number } {
  const rows = [
    [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
    [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
    [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
    [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
  ];
  const sizes = rows.map((row, index) => row[index]);
  const [x, y, z, w] = unitRow(rows[sizes.indexOf(Math.max(...sizes))]);
  return { x, y, z, w };
}

/** Rapier takes an inertia as its principal moments, and the rotation to their axes. */
function principalInertia(spec: RaycastSpec): { inertia: Vector; inertiaFrame: Vector & { w: number } } {
  const { xx, yy, zz, xy, xz, yz } = bodyInertiaOf(spec);
  if (xy === 0 && xz === 0 && yz === 0)
    return { inertia: vector([xx, yy, zz]), inertiaFrame: { x: 0, y: 0, z: 0, w: 1 } };
  const tensor = new Matrix([
    [xx, xy, xz],
    [xy, yy, yz],
    [xz, yz, zz],
  ]);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(tensor);
  const [first, second] = eigenvectorMatrix.transpose().to2DArray();
  const axes = transposed([first, second, crossRows(first, second)]);
  return { inertia: vector(realEigenvalues), inertiaFrame: quaternionOf(axes) };
}

/** A JavaScript module that sets up the vehicle controller that a `raycast` car simulates. */
export function raycastToRapier(spec: RaycastSpec): Exported {
  const { raycast } = spec;
  const setup = setupOf(spec);
  const settings = {
    engineForce: setup.driveSign * raycast.engine_force,
    brake: raycast.brake,
    handbrake: raycast.handbrake,
    steering: setup.steerSign * raycast.steer_angle * DEGREE,
    mass: raycast.mass,
    centerOfMass: raycast.center_of_mass,
    ...principalInertia(spec),
    gravityScale: raycast.gravity_scale,
    linearDamping: setup.linearDamping,
    angularDamping: setup.angularDamping,
    restHeight: stanceOf(setup).height - raycast.center_of_mass.y,
    shape: {
      size: vector(raycast.shape.size),
      position: vector(raycast.shape.position),
      friction: raycast.friction,
    },
    wheels: wheelValuesOf(spec).map((wheel, index) => ({
      position: vector(raycast.wheel_positions[index]),
      ...wheel,
      direction: direction(wheel.direction),
      axle: direction(wheel.axle),
      rear: !setup.wheels[index].isFront,
    })),
  };
  const gravity = "world" in raycast ? raycast.world.gravity : setup.gravity;
  const lines = [
    `// Rapier's own vehicle, as tuned in Gripbench. It faces ${raycast.forward}.`,
    `// It drives the same only with world.timestep = 1 / ${spec.step_rate} and a gravity of ${gravity}.`,
    "",
    `export const name = ${stringLiteral(spec.name)};`,
    "",
    `export const settings = ${settingsLiteral(settings)};`,
    "",
    SETUP,
  ];
  return { text: lines.join("\n"), extension: "js", warnings: workbenchOnly(spec) };
}
