import { DEGREE } from "../../core/constants.ts";
import { rounded } from "../../schema/digits.ts";
import type { RaycastSpec } from "../../schema/models/raycast/params.ts";
import { bodyInertiaOf, setupOf } from "../../schema/models/raycast/setup.ts";
import type { ReadOptions } from "../diagnostic.ts";
import { writeOntoScene } from "../scene/onto.ts";
import { floatLiteral } from "../toml/literal.ts";
import { workbenchOnly } from "./caveats.ts";
import type { Exported } from "./exported.ts";
import { nodeName } from "./godot.ts";

/** Each setting's key in project.godot, and Godot's default for it. */
function projectSettings({ step_rate: ticks, raycast }: RaycastSpec): [string, number, number][] {
  if (!("project" in raycast)) return [];
  const { project } = raycast;
  return [
    ["physics/common/physics_ticks_per_second", ticks, 60],
    ["physics/3d/default_gravity", project.default_gravity, 9.8],
    ["physics/3d/default_linear_damp", project.default_linear_damp, 0.1],
    ["physics/3d/default_angular_damp", project.default_angular_damp, 0.1],
  ];
}

const projectWarnings = (spec: RaycastSpec): string[] =>
  projectSettings(spec)
    .filter(([, value, usual]) => value !== usual)
    .map(([key, value]) => `a scene cannot hold the project's settings: set ${key} to ${value}`);

/** What a script sets at full input, with the signs that drive toward the nose and turn left. */
function fullInputs(spec: RaycastSpec): { force: string; steering: string } {
  const { driveSign, steerSign } = setupOf(spec);
  return {
    force: floatLiteral(driveSign * spec.raycast.engine_force),
    steering: floatLiteral(rounded(steerSign * spec.raycast.steer_angle * DEGREE, 7)),
  };
}

/** GDScript with no quote or backslash, so that it stands in the scene as it is. */
function driveScript(spec: RaycastSpec): string {
  const { force, steering } = fullInputs(spec);
  const rear = setupOf(spec).wheels.flatMap(({ isFront }, index) => (isFront ? [] : [`$Wheel${index + 1}`]));
  return `extends VehicleBody3D

const ENGINE_FORCE = ${force} # N a driven wheel
const BRAKE = ${floatLiteral(spec.raycast.brake)} # N s a wheel and tick
const HANDBRAKE = ${floatLiteral(spec.raycast.handbrake)}
const FULL_LOCK = ${steering} # rad

@onready var rear_wheels: Array[VehicleWheel3D] = [${rear.join(", ")}]

# Call this from _physics_process. Steering is positive to the left.
func drive(throttle: float, pedal: float, steer: float, handbrake: float = 0.0) -> void:
	engine_force = throttle * ENGINE_FORCE
	brake = pedal * BRAKE
	steering = steer * FULL_LOCK
	for wheel in rear_wheels:
		wheel.brake = maxf(brake, handbrake * HANDBRAKE)
`;
}

/** A scene with all its nodes, and none of their values. */
function bareScene(spec: RaycastSpec): string {
  const wheels = spec.raycast.wheel_positions.map(
    (_, index) => `[node name="Wheel${index + 1}" type="VehicleWheel3D" parent="."]`,
  );
  const blocks = [
    "[gd_scene format=3]",
    `[sub_resource type="GDScript" id="drive"]\nscript/source = "${driveScript(spec)}"`,
    '[sub_resource type="BoxShape3D" id="body"]',
    `[node name="${nodeName(spec.name)}" type="VehicleBody3D"]\nscript = SubResource("drive")`,
    '[node name="Body" type="CollisionShape3D" parent="."]\nshape = SubResource("body")',
    ...wheels,
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** The same car with one box for its shape, and so with its inertia stated if that is not the box's. */
function boxed(spec: RaycastSpec): RaycastSpec {
  const { shape } = spec.raycast;
  if (shape.mass_distribution.length === 0) return spec;
  const { xx, yy, zz } = bodyInertiaOf(spec);
  const inertia = { x: rounded(xx, 7), y: rounded(yy, 7), z: rounded(zz, 7) };
  return { ...spec, raycast: { ...spec.raycast, inertia, shape: { ...shape, mass_distribution: [] } } };
}

/** A new scene of the VehicleBody3D that a `raycast` car simulates. */
export function raycastToGodot(spec: RaycastSpec): Exported {
  const { text } = writeOntoScene(boxed(spec), bareScene(spec));
  return { text, extension: "tscn", warnings: [...projectWarnings(spec), ...workbenchOnly(spec)] };
}

/** The user's own scene, with the car's values. Throws a `FileError` if it is not that car's. */
export function raycastOntoScene(spec: RaycastSpec, scene: string, options: ReadOptions): Exported {
  const { text, misses } = writeOntoScene(spec, scene, options);
  const { force, steering } = fullInputs(spec);
  const script =
    "your script is left as it is. At full input it should set " +
    `engine_force to ${force}, brake to ${floatLiteral(spec.raycast.brake)} and steering to ${steering}`;
  return {
    text,
    extension: "tscn",
    warnings: [...misses, script, ...projectWarnings(spec), ...workbenchOnly(spec)],
  };
}
