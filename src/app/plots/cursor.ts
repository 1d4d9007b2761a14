import type { PointerEvent } from "react";
import { clamp } from "../../sim/math/functions.ts";
import { seek, whatIf } from "../live/commands.ts";
import { live } from "../live/live.ts";
import { SHORTEST_STRETCH } from "../live/loops.ts";
import { useLive } from "../live/status.ts";
import type { Along } from "./along.ts";
import type { Area } from "./paint.ts";

/** The one cursor of all the plots: its place on their axis, and the time at which a drag began. */
export const cursor: { x: number | undefined; dragFrom: number | undefined } = {
  x: undefined,
  dragFrom: undefined,
};

type Handlers = Record<`onPointer${"Move" | "Down" | "Up" | "Leave"}`, (event: PointerEvent) => void>;

/** Pointing shows a moment everywhere, a click goes to it, and a drag marks a stretch for a what-if. */
export function cursorHandlers(along: Along, area: Area | undefined): Handlers {
  const timeAtCursor = (): number | undefined =>
    cursor.x === undefined || along.unit !== "s"
      ? undefined
      : Math.max(along.origin() + cursor.x, live.start);
  const onPointerMove = ({ clientX, currentTarget }: PointerEvent): void => {
    if (!area) return;
    const share = (clientX - currentTarget.getBoundingClientRect().left - area.x) / area.width;
    const x = along.range[0] + clamp(share, 0, 1) * (along.range[1] - along.range[0]);
    cursor.x = x;
    live.point((car) => along.timeAt(car, x));
  };
  return {
    onPointerMove,
    onPointerDown: (event) => {
      onPointerMove(event);
      if (event.pointerType !== "mouse" || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      cursor.dragFrom = timeAtCursor();
    },
    onPointerUp: () => {
      const [began, ended] = [cursor.dragFrom, timeAtCursor()];
      cursor.dragFrom = undefined;
      if (began === undefined || ended === undefined) return;
      const span = { from: Math.min(began, ended), to: Math.max(began, ended) };
      if (span.to - span.from < SHORTEST_STRETCH || useLive.getState().showing === "manoeuvre") seek(began);
      else whatIf(span);
    },
    onPointerLeave: () => {
      cursor.x = undefined;
      cursor.dragFrom = undefined;
      live.point(undefined);
    },
  };
}
