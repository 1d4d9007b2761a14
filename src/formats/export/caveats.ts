// What a car loses on its way to another engine's raycast vehicle.
import type { RaycastSpec } from "../../schema/models/raycast/params.ts";
import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { keysInUse } from "./keys-in-use.ts";

const NOT_CARRIED =
  /^(surfaces\.(?!tarmac$)|surface_|air\.(?!stick|gravity_scale)|assists\.(?!countersteer))|\.(body|normal_force|manual|diff_\w+|load_sensitivity|relaxation_length|toe|camber\w*|anti_\w+|roll_center|bump_steer)$/;

/** A surface's name is the user's text, which must not end a comment. */
const withoutOwnName = (key: string): string => key.replace(/\.".*/s, ".…");

/** The lines that open an export. Of the user's text they hold only plain words. */
export function caveats(spec: SuspensionSpec, engine: string): string[] {
  const lost = [...new Set(keysInUse(spec, NOT_CARRIED).map(withoutOwnName))];
  return [
    `A starting point for ${engine}'s own vehicle, from Gripbench. It will not drive the same.`,
    "What does not carry over:",
    "- the tires' slip curves and wheel spin, and with them the feel of a drift;",
    "- most body roll, so a car that rolls over in Gripbench may only lean here;",
    "- bump stops, rear steering, and round wheels: here each is a ray, and jolts over a kerb;",
    ...(spec.gearbox.ratios.length > 0 ? ["- gear changes, for which the mean pull stands in;"] : []),
    `- handling that holds at any step rate${lost.length > 0 ? ";" : "."}`,
    ...(lost.length > 0 ? ["- these keys of this car:", ...lost.map((key) => `    ${key}`)] : []),
  ];
}

/** These engines work out a spring once a step, which overshoots unless c·h + k·h² ÷ 2 is under the mass. */
function leastStepRate({ chassis, suspension, axle }: SuspensionSpec): number {
  const springs = [suspension.front, suspension.rear, ...axle.map((further) => further.suspension)];
  const [stiffness, damping] = (["stiffness", "damping"] as const).map(
    (key) => (2 * springs.reduce((sum, spring) => sum + spring[key], 0)) / chassis.mass,
  );
  return Math.ceil((damping + Math.sqrt(damping * damping + 2 * stiffness)) / 2);
}

export function lostWarnings(spec: SuspensionSpec, engine: string): string[] {
  const lost = keysInUse(spec, NOT_CARRIED);
  const rate = leastStepRate(spec);
  const shakes = `${engine}'s vehicle may shake on springs and dampers this stiff, unless it steps at ${rate} Hz or more`;
  return [
    ...(lost.length > 0 ? [`${engine}'s vehicle has nothing for ${lost.join(", ")}`] : []),
    ...(rate > spec.step_rate ? [shakes] : []),
  ];
}

/** What a `raycast` car uses that the engine's own vehicle lacks. */
export function workbenchOnly({ input }: RaycastSpec): string[] {
  const ramped = input.steer_time + input.return_time + input.pedal_time > 0 || input.steer_curve !== 1;
  return ramped
    ? ["the ramps of [input] are not exported; ramp the inputs in your script in the same way"]
    : [];
}
