import { wheeledGeometry } from "../../../core/body/geometry.ts";
import { springOfAxle } from "../../../core/suspension/resting-loads.ts";
import { MOST_SUBSTEP_RATE, SpringRates } from "../../../core/suspension/springs.ts";
import { rounded } from "../../digits.ts";
import { checkToe, checkWheeled, keyOnAxle } from "../../wheeled/check.ts";
import { type Finding, finding } from "../model.ts";
import type { SuspensionSpec } from "./params.ts";
import { stiffnessRange } from "./params.ts";

export function checkSuspension(spec: SuspensionSpec): Finding[] {
  const findings = [
    ...checkWheeled(spec),
    ...checkToe(spec, "suspension", "bump_steer", (axle) => springOfAxle(spec, axle).bump_steer),
  ];
  const say = (severity: Finding["severity"], key: string, rest: string): void => {
    findings.push(finding(severity, key, rest));
  };
  const { cg_height, height, length } = spec.chassis;
  if (cg_height > height) {
    const rest = `is ${cg_height} m, above the roof at chassis.height = ${height} m, so an overturned car rests on its centre of mass and not on its roof`;
    say("warning", "chassis.cg_height", rest);
  }
  const geometry = wheeledGeometry(spec);
  if (spec.axle.length > 0 && geometry.axleSpan > length) {
    const rest = `is ${rounded(length, 4)} m, but the first and last axles are ${rounded(geometry.axleSpan, 4)} m apart, so they lie outside the body; lengthen it, or check each axle's position, which counts from the rear axle`;
    say("warning", "chassis.length", rest);
  }
  const springs = new SpringRates(spec, geometry);
  if (springs.softened) {
    const rest = `and damping are too high for this mass to resolve at ${MOST_SUBSTEP_RATE} substeps a second, so they act softer`;
    say("warning", "suspension.front.stiffness", rest);
  }
  for (const [axle, { restCompression, travel }] of springs.axles.entries()) {
    if (restCompression <= travel) continue;
    say(
      "note",
      keyOnAxle("suspension", axle, "stiffness"),
      "is too low to carry the car: it rests on its bump stops",
    );
  }
  const [softest, stiffest] = stiffnessRange(spec.chassis.mass);
  if (
    spec.chassis.body === "lattice" &&
    (spec.lattice.stiffness < softest || spec.lattice.stiffness > stiffest)
  ) {
    say(
      "warning",
      "lattice.stiffness",
      `is held between ${softest} and ${stiffest} N/m for a body of this mass`,
    );
  }
  return findings;
}
