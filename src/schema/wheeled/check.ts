import { alignmentOfAxle, tireOfAxle } from "../../core/wheels/axle-specs.ts";
import { AXLES, itemKey } from "../key.ts";
import { type Finding, finding } from "../models/model.ts";
import type { WheeledSpec } from "./params.ts";

/** The key of a table's value on an axle: the front, the rear, and then any further ones. */
export const keyOnAxle = (table: string, axle: number, name: string): string =>
  axle < 2 ? `${table}.${["front", "rear"][axle]}.${name}` : `${itemKey(AXLES, axle - 2)}.${table}.${name}`;

/**
 * A rigid tire gives its whole grip at any slip, so a pair with toe spend all of theirs against each other.
 * `toeOf` gives the value of the key that toes an axle.
 */
export function checkToe(
  spec: WheeledSpec,
  table: string,
  name: string,
  toeOf: (axle: number) => number,
): Finding[] {
  return Array.from({ length: 2 + spec.axle.length }, (_, axle) => axle)
    .filter((axle) => tireOfAxle(spec, axle).law === "coulomb" && toeOf(axle) !== 0)
    .map((axle) => keyOnAxle(table, axle, name))
    .map((key) =>
      finding(
        "warning",
        key,
        "makes tires of the coulomb law slide against each other, so the car wanders; set it to 0, or use another law",
      ),
    );
}

export function checkWheeled(spec: WheeledSpec): Finding[] {
  const { ratios, torque_curve: curve } = spec.gearbox;
  const findings = checkToe(spec, "alignment", "toe", (axle) => alignmentOfAxle(spec, axle).toe);
  const refuse = (key: string, rest: string): void => {
    findings.push(finding("error", key, rest));
  };
  for (const name of ["peak_torque", "manual"] as const) {
    if (ratios.length > 0 || !spec.gearbox[name]) continue;
    findings.push(finding("note", `gearbox.${name}`, "does nothing until gearbox.ratios lists some gears"));
  }
  const risingGear = ratios.findIndex((ratio, index) => index > 0 && ratio >= ratios[index - 1]);
  if (risingGear > 0) {
    refuse(
      "gearbox.ratios",
      `must fall from first gear to top, but gear ${risingGear + 1} is ${ratios[risingGear]}`,
    );
  }
  const backward = curve.findIndex(([rpm], index) => index > 0 && rpm <= curve[index - 1][0]);
  if (backward > 0) {
    refuse("gearbox.torque_curve", `must rise in rpm, but point ${backward + 1} is at ${curve[backward][0]}`);
  }
  return findings;
}
