import type { PointerEvent } from "react";
import { clamp } from "../../../core/math/functions.ts";
import { type SwipeMeaning, swipeMeaning } from "../../plumbing/ui/swipes.ts";
import type { Playback } from "../../state/playback/playback.ts";
import { SHORTEST_STRETCH } from "../../state/playback/stretch.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import type { Area } from "./paint.ts";
import { lastClick, type PlotAxis, plotsEnd } from "./xAxis.ts";

/** The one cursor of all the plots: its place on their axis, and the time or distance at which a drag began. */
export const cursor: { x: number | undefined; dragFrom: number | undefined } = {
  x: undefined,
  dragFrom: undefined,
};

/** Pixels. A pointer that moves less between press and release has clicked, though the plot ran on under it. */
const CLICK_SLOP = 4;
let pressedAt = 0;

/** Goes to a time; or to when the driven car, or else another, was at a distance. */
function goTo(playback: Playback, xAxis: PlotAxis, value: number): void {
  const { live } = playback;
  const driven = live.car(useWorkbench.getState().drivenId) ?? [];
  const times = [driven, live.cars].flat().map((car) => xAxis.timeAt(car, value));
  const time = xAxis.unit === "s" ? value : times.find((each) => each !== undefined);
  if (time === undefined) return;
  lastClick.end = plotsEnd();
  playback.seek(time);
  lastClick.time = playback.playhead;
}

function markStretch(playback: Playback, xAxis: PlotAxis, began: number, ended: number): void {
  const marked = xAxis.spanOver(playback.live.cars, [Math.min(began, ended), Math.max(began, ended)]);
  if (!marked) return;
  const span = { from: Math.max(marked.from, playback.span.from), to: marked.to };
  if (span.to - span.from < SHORTEST_STRETCH || playback.mode === "manoeuvre") goTo(playback, xAxis, began);
  else playback.whatIf(span);
}

type Handlers = Record<`onPointer${"Move" | "Down" | "Up" | "Leave"}`, (event: PointerEvent) => void>;

/** Puts the cursor under a pointer, and gives the time or the distance there. */
function pointAt(playback: Playback, xAxis: PlotAxis, area: Area, event: PointerEvent): number {
  const share = (event.clientX - event.currentTarget.getBoundingClientRect().left - area.x) / area.width;
  const x = xAxis.range[0] + clamp(share, 0, 1) * (xAxis.range[1] - xAxis.range[0]);
  cursor.x = x;
  playback.point((car) => xAxis.timeAt(car, x));
  return xAxis.origin() + x;
}

/** Pointing shows a moment everywhere, a click goes to it, and a drag marks a stretch for a what-if. */
function mouseHandlers(playback: Playback, xAxis: PlotAxis, area: Area): Handlers {
  return {
    onPointerMove: (event) => pointAt(playback, xAxis, area, event),
    onPointerDown: (event) => {
      const value = pointAt(playback, xAxis, area, event);
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      cursor.dragFrom = value;
      pressedAt = event.clientX;
    },
    onPointerUp: ({ clientX }) => {
      const began = cursor.dragFrom;
      cursor.dragFrom = undefined;
      if (began === undefined || cursor.x === undefined) return;
      if (Math.abs(clientX - pressedAt) < CLICK_SLOP) goTo(playback, xAxis, began);
      else markStretch(playback, xAxis, began, xAxis.origin() + cursor.x);
    },
    onPointerLeave: () => {
      cursor.x = undefined;
      cursor.dragFrom = undefined;
      lastClick.time = Number.NaN;
      playback.point(undefined);
    },
  };
}

let finger: { down: PointerEvent; meaning: SwipeMeaning } | undefined;

/** A tap or a sideways drag takes the playhead along. The cursor stays when the finger lifts, to be read. */
function fingerHandlers(playback: Playback, xAxis: PlotAxis, area: Area): Handlers {
  const follow = (event: PointerEvent): void => {
    goTo(playback, xAxis, pointAt(playback, xAxis, area, event));
    // The plots hold still only once the new playhead is on show, and the finger may move before a frame.
    playback.frame(0);
    // Going to a moment took the cursor away.
    pointAt(playback, xAxis, area, event);
  };
  return {
    onPointerDown: (down) => {
      finger = { down, meaning: "unknown" };
    },
    onPointerMove: (event) => {
      if (finger?.down.pointerId !== event.pointerId) return;
      if (finger.meaning === "unknown") finger.meaning = swipeMeaning(finger.down, event);
      if (finger.meaning === "drag") follow(event);
    },
    onPointerUp: (event) => {
      if (finger?.down.pointerId === event.pointerId && finger.meaning === "unknown") follow(event);
    },
    onPointerLeave: () => undefined,
  };
}

/** What a plot does with a mouse, a pen or a finger. It has no `area` until it is laid out. */
export function cursorHandlers(playback: Playback, xAxis: PlotAxis, area: Area | undefined): Handlers {
  const handle = (name: keyof Handlers) => (event: PointerEvent) => {
    const handlersOf = event.pointerType === "touch" ? fingerHandlers : mouseHandlers;
    if (area) handlersOf(playback, xAxis, area)[name](event);
  };
  return {
    onPointerDown: handle("onPointerDown"),
    onPointerMove: handle("onPointerMove"),
    onPointerUp: handle("onPointerUp"),
    onPointerLeave: handle("onPointerLeave"),
  };
}
