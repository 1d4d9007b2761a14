import { useMemo } from "react";
import type { Reading } from "../../../lab/reading.ts";
import type { CarSpec } from "../../../sim/models/index.ts";
import type { TrackSpec } from "../../../sim/world/track.ts";
import { inLab } from "../../../worker/lab/client.ts";
import { type Answered, Follower, useAnswers } from "../../report/follow.ts";
import { TRACK_PRESETS } from "../../store/presets.ts";
import { presetTrack } from "../../store/trackDocument.ts";
import { useWorkbench } from "../../store/workbench.ts";

export interface Circuit {
  /** A shipped track's, or "open" for one of the user's own. */
  readonly id: string;
  readonly spec: TrackSpec;
}

const hasCourse = ({ spec }: Circuit): boolean => spec.road !== undefined || spec.waypoint.length > 0;

/** The open track, and then the shipped roads at its scale. */
export function useCircuits(): Circuit[] {
  const { spec, preset } = useWorkbench((bench) => bench.track);
  const scale = preset?.scale ?? 1;
  const shipped = useMemo(
    () => TRACK_PRESETS.map((track) => ({ id: track.id, spec: presetTrack(track, scale).spec })),
    [scale],
  );
  const open = { id: preset?.id ?? "open", spec };
  return [open, ...shipped.filter(({ id, spec }) => id !== open.id && spec.road)].filter(hasCourse);
}

const follower = new Follower<Reading | undefined>();

/** Lap times by circuit, then by car. They keep up with the cars. */
export function useLaps(
  circuits: readonly Circuit[],
  cars: readonly { id: string; spec: CarSpec }[],
): Answered<Reading | undefined>[][] {
  const questions = circuits.flatMap(({ id: circuit, spec: track }) =>
    cars.map(({ id, spec }) => ({
      id: `${circuit} ${id}`,
      inputs: [spec, track],
      ask: (signal: AbortSignal) =>
        inLab(async (lab) => (await lab.measure(spec, ["lap_time"])).lap_time, { signal, track }),
    })),
  );
  const answers = useAnswers(follower, questions);
  return circuits.map((_, index) => answers.slice(index * cars.length, (index + 1) * cars.length));
}
