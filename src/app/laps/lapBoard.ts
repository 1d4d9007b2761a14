import type { Moment } from "../live/types.ts";
import { formatClock } from "../timeline/clock.ts";
import { lapTimeAt } from "./gap.ts";
import type { LapLog } from "./lapLog.ts";

interface Cell {
  text: string;
  /** Against the best lap; "old" is a time left from the lap before. */
  tone?: "faster" | "slower" | "old";
}

export interface LapBoard {
  lap: Cell;
  time: Cell;
  /** Seconds behind the best lap at this point of it. */
  delta: Cell;
  sectors: Cell[];
  last: Cell;
  best: Cell;
}

/** A difference that rounds to nothing is neither faster nor slower. */
const toneOf = (seconds: number): Cell["tone"] =>
  seconds <= -0.005 ? "faster" : seconds >= 0.005 ? "slower" : undefined;

const formatLap = (seconds = Number.NaN): string => formatClock(seconds, 2).replace(/^0:0?/, "");

function deltaCell(seconds: number): Cell {
  if (Number.isNaN(seconds)) return { text: "" };
  const tone = toneOf(seconds);
  return { text: `${tone === "faster" ? "−" : "+"}${Math.abs(seconds).toFixed(2)} s`, tone };
}

/** What the lap panel says of a car at a time. */
export function lapBoard(now: Pick<Moment, "read">, log: LapLog, time: number): LapBoard {
  const { best } = log;
  const last = log.lastBy(time);
  const lapTime = now.read("lap_time");
  const sectors = [now.read("sector_1"), now.read("sector_2"), Number.NaN].map((seconds, index): Cell => {
    if (Number.isNaN(seconds)) return { text: last?.sectors[index].toFixed(2) ?? "–", tone: "old" };
    return { text: seconds.toFixed(2), tone: toneOf(seconds - (best?.sectors[index] ?? seconds)) };
  });
  const delta = deltaCell(best ? lapTime - lapTimeAt(best.rows, now.read("distance")) : Number.NaN);
  return {
    lap: { text: `Lap ${now.read("lap") + 1 || 1}` },
    time: { text: formatClock(lapTime, 1) },
    delta: now.read("clean") === 0 ? { text: "no time", tone: "slower" } : delta,
    sectors,
    last: { text: formatLap(last?.time) },
    best: { text: formatLap(best?.time) },
  };
}
