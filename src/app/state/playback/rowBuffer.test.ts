import { describe, expect, test } from "vitest";
import { COLUMN, HISTORY_SECONDS, POSE_AT, ROW_SIZE } from "../../../worker/live/row.ts";
import { nextLiveTime, nextLoopTime } from "./playhead.ts";
import { RowBuffer } from "./rowBuffer.ts";
import { SampleBuffer } from "./sample.ts";
import { TelemetryLog } from "./telemetryLog.ts";

function filled(rate: number, seconds: number, history = new RowBuffer(2), from = 0) {
  for (let step = from * rate; step <= (from + seconds) * rate; step++) {
    history.push(Float64Array.of(step / rate, step));
  }
  return history;
}

describe("history", () => {
  test("keeps its whole span in order, also when the step rate rises after it has wrapped", () => {
    const history = filled(200, 100, filled(10, 400), 401);
    expect(history.end - history.start).toBeCloseTo(HISTORY_SECONDS, 0);
    const times = Array.from({ length: history.length }, (_, row) => history.at(row, 0));
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(history.at(history.indexAt(350.05), 1)).toBe(3500);
    expect(history.indexAt(100)).toBe(-1);
  });

  test("holds two minutes of a car at the highest step rate", () => {
    const history = new RowBuffer(ROW_SIZE);
    const row = new Float64Array(ROW_SIZE);
    for (let step = 0; step < 150_000; step++) history.push(row.fill(step / 1000, 0, 1));
    expect(history.end - history.start).toBeGreaterThan(120);
  });

  test("drops the future when an earlier row comes, and says so", () => {
    const history = filled(10, 5);
    const { epoch } = history;
    history.push(Float64Array.of(2, -1));
    expect([history.length, history.at(20, 1), history.cutAt]).toEqual([21, -1, 2]);
    expect(history.epoch).not.toBe(epoch);
  });
});

describe("a sample", () => {
  function between(placed: number) {
    const history = new RowBuffer(ROW_SIZE);
    for (const step of [0, 1]) {
      const row = new Float64Array(ROW_SIZE);
      for (let at = POSE_AT + 6; at < ROW_SIZE; at += 7) row[at] = 1;
      Object.assign(row, { 0: step / 10, [POSE_AT]: 1e5 + step, [COLUMN.placed]: step * placed });
      history.push(row);
    }
    const sample = new SampleBuffer();
    sample.load(history, 0.025);
    return sample.pose[0];
  }

  test("lies between two steps", () => expect(between(0)).toBeCloseTo(100_000.25, 9));
  test("does not glide to where a car was put back", () => expect(between(1)).toBe(1e5));
});

test("a new name or target leaves no mark, and does not label one", () => {
  const log = new TelemetryLog(["a"]);
  const edits = [["name"], ["targets.top_speed"], ["name", "chassis.mass"]].map((keys, time) => ({
    time,
    car: 0,
    keys,
  }));
  log.add({ numbers: new Float64Array(), used: 0, edits });
  expect(log.marks).toMatchObject([{ time: 2, keys: ["chassis.mass"] }]);
});

test("a drag leaves one mark, and another slider a second", () => {
  const log = new TelemetryLog(["a"]);
  const edits = [1, 1.1, 1.2].map((time) => ({ time, car: 0, keys: ["mass"] }));
  log.add({
    numbers: new Float64Array(),
    used: 0,
    edits: [...edits, { time: 1.3, car: 0, keys: ["grip"] }],
  });
  expect(log.marks.map(({ time, until }) => [time, until])).toEqual([
    [1, 1.2],
    [1.3, 1.3],
  ]);
});

describe("the time shown", () => {
  test.each([
    [144, 1],
    [60, 1],
    [60, 0.1],
    [3, 1],
  ])("is steady at %i frames a second and %f× speed", (rate, speed) => {
    let time = 0;
    for (let frame = 1; frame < 5 * rate; frame++) {
      // Rows come a tick at a time, up to 6 ms late.
      const end = Math.ceil((frame / rate - 0.003 * (1 + Math.sin(frame))) * speed * 60) / 60;
      const next = nextLiveTime(time, end, 1 / rate, speed);
      expect(next).toBeLessThanOrEqual(end);
      expect(end - next).toBeLessThan(0.04);
      if (frame > 2 * rate) expect(((next - time) * rate) / speed).toBeCloseTo(1, 0.5);
      time = next;
    }
  });

  test("rests at the end of a loop, and then starts it again", () => {
    const span = { from: 2, to: 3 };
    expect(nextLoopTime(3.1, span, 0.1, 1)).toBeCloseTo(3.2);
    expect(nextLoopTime(4, span, 0.1, 1)).toBe(2);
  });
});
