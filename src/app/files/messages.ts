import { type Diagnostic, formatDiagnostic } from "../../formats/diagnostic.ts";
import { describeCar } from "../../sim/spec.ts";
import { notify } from "../store/notices.ts";
import type { CarDocument } from "../store/types.ts";

const MOST_LISTED = 3;

export function warn(warnings: readonly Diagnostic[]): void {
  const lines = warnings.slice(0, MOST_LISTED).map(formatDiagnostic);
  if (warnings.length > lines.length) lines.push(`and ${warnings.length - lines.length} more`);
  if (lines.length > 0) notify(lines.join("\n"), "warning");
}

/** Says what the user should know of a car that they have just opened. */
export function introduceCar({ file, current: { spec, diagnostics } }: CarDocument): void {
  warn(diagnostics.filter(({ severity }) => severity === "warning"));
  if (describeCar(spec).dependsOnStepRate) {
    notify(
      `${file} runs at ${spec.step_rate} Hz. Its handling depends on that rate, so match it to your game's.`,
    );
  }
}
