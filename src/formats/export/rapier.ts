import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { caveats, lostWarnings } from "./caveats.ts";
import type { Exported } from "./exported.ts";
import { settingsLiteral, stringLiteral } from "./javascript.ts";
import { VEHICLE_SCRIPT } from "./rapier-script.ts";
import { raycastCar } from "./raycast-car.ts";

/** A JavaScript module that sets up Rapier's own raycast vehicle. */
export function toRapier(spec: SuspensionSpec): Exported {
  const lines = [
    ...caveats(spec, "Rapier").map((line) => `// ${line}`),
    '// To keep all of the feel, use addCar from "gripbench/rapier" instead.',
    "",
    `export const name = ${stringLiteral(spec.name)};`,
    "",
    "// SI units. Wheels are front left, front right, rear left, rear right, and then those of any further axles.",
    "// Their places are from the centre of mass, and their springs and dampers are divided by the mass, as",
    "// Rapier takes them. Each row of traction is a speed, and the most force that reached the road below it in",
    "// Gripbench, after wheelspin and gears.",
    "// Each row of steerGain is a speed, and the share of the steering angle that turns these tires as the car",
    "// turned there; poweredSteerGain is for an open throttle. gearPull and engineBraking are forces by speed.",
    `export const settings = ${settingsLiteral(raycastCar(spec))};`,
    "",
    VEHICLE_SCRIPT,
  ];
  return { text: lines.join("\n"), extension: "js", warnings: lostWarnings(spec, "Rapier") };
}
