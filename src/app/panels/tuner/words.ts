import { slidersOf } from "../../../lab/tuner/axis.ts";
import { isMetric, METRICS } from "../../../schema/metrics.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { capitalized } from "../../plumbing/words.ts";
import { fullLabel } from "../sliders/rows.ts";

export function labelOf(spec: CarSpec, key: string): string {
  const slider = slidersOf(spec).get(key);
  return slider ? fullLabel(key, slider) : key;
}

/** The tuner's sentences name keys and metrics as files do. This names them as the screen does. */
export function onScreen(sentences: string, spec: CarSpec): string {
  const named = sentences.replace(
    /\bsurface\w+\.(?:"(?:[^"\\]|\\.)*"|[\w-]+)|\b[a-z]+(?:\[\d+\])?(?:[._][a-z0-9]+)+\b/g,
    (name) => {
      const label = isMetric(name) ? METRICS[name].label : labelOf(spec, name);
      return label === name ? name : `“${label}”`;
    },
  );
  return capitalized(named);
}
