import { Outline } from "../../../core/body/outline.ts";
import { MAX_TRANSLATION } from "../../../core/constants.ts";
import { type Finding, finding } from "../model.ts";
import type { ArcadeSpec } from "./params.ts";

const SMALLEST_AREA = 1e-10; // m²

export function checkArcade(spec: ArcadeSpec): Finding[] {
  const { area, mass, inertia, originInertia } = new Outline(spec);
  const { angular_friction, drift_friction, traction, drag_modifier, max_forward_speed } = spec.carparams;
  const rate = spec.step_rate;
  const findings: Finding[] = [];
  const say = (severity: Finding["severity"], key: string, rest: string): void => {
    findings.push(finding(severity, key, rest));
  };
  if (!(area > SMALLEST_AREA)) {
    say("error", "carbody.body_vertices", "enclose no area; give at least 3 points that are not in a line");
    return findings;
  }
  const stable = (2 * inertia) / originInertia;
  if (angular_friction > stable) {
    say(
      "warning",
      "carparams.angular_friction",
      `above ${stable.toPrecision(3)} makes this body's spin diverge`,
    );
  }
  if (drift_friction > 2) {
    say("warning", "carparams.drift_friction", "above 2 makes a slide diverge");
  }
  if (traction * drag_modifier > mass * rate) {
    say(
      "warning",
      "carparams.drag_modifier",
      `above ${((mass * rate) / traction).toPrecision(3)} makes this body's speed diverge`,
    );
  }
  if (max_forward_speed > MAX_TRANSLATION * rate) {
    const cap = `Box2D moves a body ${MAX_TRANSLATION} m a step at most, which is ${MAX_TRANSLATION * rate} m/s at ${rate} Hz`;
    say("warning", "carparams.max_forward_speed", `cannot be reached: ${cap}`);
  }
  say(
    "note",
    "step_rate",
    `is ${rate} Hz. This model's handling depends on it, so set it to your game's rate.`,
  );
  return findings;
}
