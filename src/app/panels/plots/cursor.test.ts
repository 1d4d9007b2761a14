import { describe, expect, test, vi } from "vitest";
import { openPage } from "../../state/playback/testing/page.ts";

vi.useFakeTimers();

const WIDTH = 1000;

/** A mouse over a plot. It takes values of the plot's axis. */
async function mouseOver({ playback, wait }, xAxis) {
  const { cursorHandlers } = await import("./cursor.ts");
  const handlers = cursorHandlers(playback, xAxis, { x: 0, y: 0, width: WIDTH, height: 100 });
  const currentTarget = { getBoundingClientRect: () => ({ left: 0 }), setPointerCapture() {} };
  const send = (name: string, x: number) => {
    const clientX = (WIDTH * (x - xAxis.range[0])) / (xAxis.range[1] - xAxis.range[0]);
    handlers[`onPointer${name}`]({ clientX, currentTarget, pointerType: "mouse", button: 0 });
    return wait();
  };
  const drag = async (from: number, to: number) => {
    await send("Down", from);
    await send("Move", to);
    await send("Up", to);
  };
  return { send, drag, click: (x: number) => drag(x, x) };
}

describe("while paused", () => {
  async function paused() {
    const page = await openPage();
    await page.wait(12);
    page.playback.togglePause();
    await page.wait();
    const mouse = await mouseOver(page, (await import("./xAxis.ts")).recentAxis());
    const [car] = page.live.cars;
    /** The times of the clock, the scene and the readouts. */
    const expectAllAt = (time: number) => {
      const readout = page.live.pointing ? car.atCursor : car.atPlayhead;
      for (const shown of [page.live.time, car.now.read("t"), readout.read("t")]) {
        expect(Math.abs(shown - time)).toBeLessThan(1 / 60);
      }
    };
    return { ...page, mouse, end: page.live.time, expectAllAt };
  }

  test("a click shows one moment everywhere, also when the mouse stays, trembles or clicks again", async () => {
    const { mouse, end, expectAllAt } = await paused();
    await mouse.click(-4);
    expectAllAt(end - 4);
    await mouse.send("Move", -4.01);
    expectAllAt(end - 4.01);
    await mouse.click(-2);
    expectAllAt(end - 2);
    await mouse.send("Leave", 0);
    expectAllAt(end - 2);
  });

  test("a finger drags the playhead over plots that hold still, and leaves its values on show", async () => {
    const { playback, live, end, expectAllAt, wait } = await paused();
    const { cursorHandlers } = await import("./cursor.ts");
    const xAxis = (await import("./xAxis.ts")).recentAxis();
    const handlers = cursorHandlers(playback, xAxis, { x: 0, y: 0, width: WIDTH, height: 100 });
    const currentTarget = { getBoundingClientRect: () => ({ left: 0 }) };
    // Several moves come between two frames.
    for (const [name, clientX] of [
      ["Down", 800],
      ["Move", 700],
      ["Move", 500],
      ["Move", 400],
      ["Up", 400],
      ["Leave", 400],
    ])
      handlers[`onPointer${name}`]({
        clientX,
        clientY: 0,
        currentTarget,
        pointerType: "touch",
        pointerId: 2,
      });
    await wait();
    expectAllAt(end - 6);
    expect([playback.mode, live.pointing]).toEqual(["rewound", true]);
    expect(xAxis.origin()).toBeCloseTo(end, 9);
  });

  test("pointing takes the clock along, and a step is shown though the mouse rests on a plot", async () => {
    const { playback, mouse, end, expectAllAt, wait } = await paused();
    await mouse.send("Move", -3);
    expectAllAt(end - 3);
    playback.stepOnce();
    await wait();
    expectAllAt(end + 1 / 60);
  });
});

describe("on the same path", () => {
  async function lapping(seconds: number) {
    const page = await openPage(["hot-hatch", "rookie-kart"]);
    page.store.setComparison("path");
    page.playback.setSpeed(20);
    await page.wait(seconds / 20);
    page.playback.setSpeed(1);
    page.playback.togglePause();
    await page.wait();
    const { lapAxis: alongLap } = await import("./xAxis.ts");
    const { lapLength } = page.status();
    return { ...page, alongLap, lapLength, mouse: await mouseOver(page, alongLap(lapLength)) };
  }

  test("a click goes to when the driven car was at that distance", async () => {
    const { playback, live, mouse } = await lapping(15);
    await mouse.click(100);
    expect(playback.mode).toBe("rewound");
    expect(Math.abs(live.cars[0].now.read("distance") - 100)).toBeLessThan(1);
    for (const car of live.cars) expect(Math.abs(car.now.read("t") - live.time)).toBeLessThan(1 / 30);
  });

  test.each([15, 41, 50])("after %i s, a drag loops both cars over those metres", async (seconds) => {
    const { playback, live, status, mouse, alongLap, lapLength } = await lapping(seconds);
    await mouse.drag(120, 60);
    const { loop, byDistance } = status();
    expect([playback.mode, byDistance]).toEqual(["what-if", true]);
    expect(loop.to - loop.from).toBeLessThan(15);
    const xAxis = alongLap(lapLength, loop);
    for (const car of live.cars) {
      expect(xAxis.timeAt(car, 61)).toBeLessThan(xAxis.timeAt(car, 119));
      // The faint line covers the same stretch, and not the whole lap.
      const times = xAxis.rowsOf(car.before).map((row) => car.before.at(row, 0));
      expect(times.map((time) => time.toFixed(1))).toEqual([loop.from.toFixed(1), loop.to.toFixed(1)]);
    }
  });

  test("a drag past where the cars have got to ends at the present", async () => {
    const { live, status, mouse, lapLength } = await lapping(8);
    const { time } = live;
    await mouse.drag(20, lapLength);
    expect(status().loop.to).toBeCloseTo(time, 9);
  });
});
