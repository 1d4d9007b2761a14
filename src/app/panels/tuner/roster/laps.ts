import { useMemo } from "react";
import type { Cpu } from "../../../../lab/cpu.ts";
import type { Reading } from "../../../../lab/reading.ts";
import type { CarSpec } from "../../../../schema/models/index.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import { inLab } from "../../../../worker/lab/client.ts";
import { useChoices } from "../../../state/store/choices.ts";
import { cpuOn } from "../../../state/store/cpu.ts";
import { type Answered, LatestJobs, useAnswers } from "../../../state/store/latestJobs.ts";
import { TRACK_PRESETS } from "../../../state/store/presets.ts";
import { presetTrack } from "../../../state/store/tomlTrack.ts";
import { useWorkbench } from "../../../state/store/workbench.ts";

export interface Circuit {
  /** A shipped track's id, or "open" for one of the user's own. */
  readonly id: string;
  readonly track: TrackSpec;
  readonly scale?: number;
  readonly cpu: Cpu;
}

/** The open track, and then the shipped roads at its scale, each with the driver that the scene would have. */
export function useCircuits(): Circuit[] {
  const { spec, preset } = useWorkbench((bench) => bench.track);
  const choices = useChoices();
  const scale = preset?.scale ?? 1;
  const shipped = useMemo(
    () => TRACK_PRESETS.map((track) => ({ id: track.id, track: presetTrack(track, scale).spec })),
    [scale],
  );
  const open = { id: preset?.id ?? "open", track: spec };
  return [open, ...shipped.filter(({ id, track }) => id !== open.id && track.road)]
    .map((circuit) => ({ ...circuit, scale, cpu: cpuOn(circuit.track, choices) }))
    .filter(({ cpu }) => cpu.kind !== undefined);
}

const jobs = new LatestJobs<Reading | undefined>();

/** Lap times by circuit, then by car. They keep up with the cars. */
export function useLaps(
  circuits: readonly Circuit[],
  cars: readonly { id: string; spec: CarSpec }[],
): Answered<Reading | undefined>[][] {
  const questions = circuits.flatMap(({ id: circuit, track, cpu }) =>
    cars.map(({ id, spec }) => ({
      id: `${circuit} ${id}`,
      inputs: [spec, track, cpu],
      ask: (signal: AbortSignal) =>
        inLab(async (lab) => (await lab.measure(spec, ["lap_time"], cpu)).lap_time, { signal, track }),
    })),
  );
  const answers = useAnswers(jobs, questions);
  return circuits.map((_, index) => answers.slice(index * cars.length, (index + 1) * cars.length));
}
