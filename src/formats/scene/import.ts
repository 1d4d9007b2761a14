import { rounded } from "../../schema/digits.ts";
import { frontWheels } from "../../schema/models/raycast/setup.ts";
import { wheelAxisParams } from "../../schema/models/raycast/wheel-params.ts";
import { ParamError } from "../../schema/resolve.ts";
import type { CarValues } from "../../schema/values.ts";
import { newCarText } from "../car/template.ts";
import type { ReadOptions } from "../diagnostic.ts";
import { checkText } from "../limits.ts";
import { SceneDocument } from "./document.ts";
import type { SceneNode } from "./node.ts";
import { bodyValues, positionOf, sameValue, type Values, WHEEL_DEFAULTS, wheelValues } from "./properties.ts";
import { bodyShapeOf, differsInJolt } from "./shapes.ts";
import { MOST_NAMED, type SceneVehicle, sceneOf, vehicleOf } from "./vehicle.ts";

/** What a script is guessed to give: m/s² at full throttle and at full brake, and degrees of steering. */
const GUESS = { pull: 4, braking: 8, steerAngle: 25 };
/** Godot's default `physics_ticks_per_second`. */
const TICK_RATE = 60;
const USUAL_AXES: Values = {
  direction: wheelAxisParams.direction.default,
  axle: wheelAxisParams.axle.default,
};

/** Properties that change how the body moves, and that the `raycast` model lacks. */
const NOT_SIMULATED =
  /^(axis_lock_\w+|lock_rotation|freeze|custom_integrator|constant_(force|torque)|slope_\w+)$/;

const within = (table: string, values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`${table}.${key}`, value]));

/** The nose is at the steered end. With none, it is where a positive engine force drives. */
function forwardOf(wheels: readonly Values[], places: readonly number[]): string {
  const middle = (Math.min(...places) + Math.max(...places)) / 2;
  const steeredEnd = places.reduce((sum, z, i) => sum + (wheels[i].use_as_steering ? z - middle : 0), 0);
  return steeredEnd < -1e-3 ? "-z" : "+z";
}

/** Each axle takes its first wheel's values, and a wheel that differs gets a table of its own. */
function layoutValues({ wheels: parts }: SceneVehicle): Values {
  const wheels = parts.map(wheelValues);
  const positions = parts.map(positionOf);
  const forward = forwardOf(
    wheels,
    positions.map(([, , z]) => z),
  );
  const fronts = frontWheels(positions, forward);
  const values: Values = { forward, wheel_positions: positions };
  for (const [index, wheel] of wheels.entries()) {
    const shared: Values = { ...wheels[fronts.indexOf(fronts[index])], ...USUAL_AXES };
    for (const [key, value] of Object.entries(wheel)) {
      if (key in WHEEL_DEFAULTS) values[`${fronts[index] ? "front" : "rear"}.${key}`] = shared[key];
      if (!sameValue(value, shared[key])) values[`wheel_${index + 1}.${key}`] = value;
    }
  }
  return values;
}

function scriptValues({ body, wheels }: SceneVehicle, mass: number): Values {
  const driven = wheels.filter(({ node }) => node.flag("use_as_traction")).length || 1;
  const force = rounded((GUESS.pull * mass) / driven, 2);
  const brake = rounded((GUESS.braking * mass) / (wheels.length * TICK_RATE), 2);
  const file = body.resource("script")?.file;
  body.warn(
    `what ${file ? `the script ${file}` : "your script"} sets at full input is not in the scene, so these are guesses: ` +
      `raycast.engine_force = ${force}, raycast.brake = ${brake} and raycast.steer_angle = ${GUESS.steerAngle} (degrees)`,
    "script",
  );
  return { engine_force: force, brake, steer_angle: GUESS.steerAngle };
}

function warnOfUnknowns(vehicle: SceneVehicle): void {
  const { body } = vehicle;
  const material = body.resource("physics_material_override")?.file;
  if (material)
    body.warn(`the body's friction is in ${material}, so it is taken to be 1`, "physics_material_override");
  if (differsInJolt(vehicle) && body.vector("inertia", [0, 0, 0]).includes(0))
    body.warn(
      "Jolt derives another inertia from these shapes than Godot Physics, whose value is used; set raycast.inertia for the same car in both",
    );
  const lacking = [...body.section.properties.keys()].filter((key) => NOT_SIMULATED.test(key));
  for (const key of lacking.slice(0, MOST_NAMED))
    body.warn(`${key} is left out, so the car may move otherwise in Godot`, key);
  body.warn(
    "the project's settings are not in the scene, so step_rate and [raycast.project] have Godot's defaults: " +
      `${TICK_RATE} ticks a second, a gravity of 9.8 and dampings of 0.1`,
  );
}

/** The node that a key was read from. */
function sourceOf({ body, wheels }: SceneVehicle, key: string): SceneNode {
  const name = key.slice(key.lastIndexOf(".") + 1);
  const own = Number(/\.wheel_(\d+)\./.exec(key)?.[1]);
  return (
    (wheels[own - 1] ?? wheels.find(({ node }) => name in WHEEL_DEFAULTS && node.has(name)))?.node ?? body
  );
}

/** A scene's VehicleBody3D as the text of a `raycast` car. Throws a `FileError`. */
export function importScene(text: string, { file = "car.tscn", onWarning }: ReadOptions = {}): string {
  checkText(text, file, "scene");
  const document = new SceneDocument(text, file);
  const vehicle = vehicleOf(document);
  const body = bodyValues(vehicle.body, bodyShapeOf(vehicle));
  const script = scriptValues(vehicle, Math.abs(Number(body.mass)));
  const values: CarValues = within("raycast", {
    engine: "godot",
    ...script,
    ...body,
    ...layoutValues(vehicle),
  });
  warnOfUnknowns(vehicle);
  try {
    const car = newCarText("raycast", vehicle.root.name || "Car", values);
    for (const warning of document.warnings) onWarning?.(warning);
    return car;
  } catch (error) {
    if (!(error instanceof ParamError)) throw error;
    const base = sceneOf(vehicle.root) ?? sceneOf(vehicle.body);
    const advice = base ? `; the rest of this vehicle is in ${base}, so save a copy that holds it all` : "";
    const offset = sourceOf(vehicle, error.key).offsetOf(error.key.split(".").at(-1));
    return document.fail(offset, error.message + advice);
  }
}
