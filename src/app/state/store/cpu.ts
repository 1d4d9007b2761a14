import type { DriverKind } from "../../../drivers/course.ts";
import { type Cpu, driverOn } from "../../../lab/cpu.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import { useChoices } from "./choices.ts";

const known = new Map<string, Cpu>();

/** Equal drivers are one object, so that a result can tell by identity whether it is stale. */
function cpuOf(kind: DriverKind | undefined, drifts: boolean): Cpu {
  const id = `${kind} ${drifts}`;
  const cpu = known.get(id) ?? { kind, drifts };
  known.set(id, cpu);
  return cpu;
}

/** The CPU that the scene has on a track, or would have there with the present choices. */
export const cpuOn = (track: TrackSpec, { driver, cpuDrifts } = useChoices.getState()): Cpu =>
  cpuOf(driverOn(track, driver === "none" ? undefined : driver), cpuDrifts);

export const useCpu = (track: TrackSpec): Cpu => useChoices((choices) => cpuOn(track, choices));
