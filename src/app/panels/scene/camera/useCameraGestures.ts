import { type ComponentProps, type PointerEvent, useState } from "react";
import type { Point } from "../../../../schema/param.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import { orbitBy, panBy, useAim, zoomBy } from "./aim.ts";
import type { CourseMap } from "./courseMap.ts";
import { CHASE_ABOVE } from "./Rig.ts";

const RADIANS_A_PIXEL = 0.008;
const DOUBLINGS_A_PIXEL = 0.002;
/** A press that moves less than this is a click, px. */
const SLOP = { mouse: 5, finger: 16 };

interface Press {
  at: Point;
  meaning: "unknown" | "drag" | "nothing";
}

const distance = ([x1, y1]: Point, [x2, y2]: Point): number => Math.hypot(x2 - x1, y2 - y1);

/** A finger that moves up or down probably meant to scroll, so it does not switch from the chase camera. */
function meaningOf([x, y]: Point, { clientX, clientY, pointerType }: PointerEvent): Press["meaning"] {
  const [across, along] = [Math.abs(clientX - x), Math.abs(clientY - y)];
  const isFinger = pointerType === "touch";
  if (Math.hypot(across, along) < (isFinger ? SLOP.finger : SLOP.mouse)) return "unknown";
  const isChase = useViewSettings.getState().camera === "chase";
  return isFinger && isChase && across < 2 * along ? "nothing" : "drag";
}

function dragBy(right: number, down: number, map: CourseMap | undefined): void {
  if (map) {
    panBy(-right * map.metresAPixel, down * map.metresAPixel);
    return;
  }
  const { camera } = useViewSettings.getState();
  if (camera === "top") return;
  if (camera === "chase") {
    useAim.setState({ around: 0, above: CHASE_ABOVE });
    useViewSettings.setState({ camera: "orbit" });
  }
  orbitBy(-right * RADIANS_A_PIXEL, down * RADIANS_A_PIXEL);
}

/** On the map, the ground under a point of the window stays there. */
function zoomAt([x, y]: Point, doublings: number, frame: Element, map: CourseMap | undefined): void {
  const before = useAim.getState().zoom;
  zoomBy(doublings);
  if (!map) return;
  const { left, top } = frame.getBoundingClientRect();
  const [east, north] = map.toGround([x - left, y - top]);
  const share = 1 - 2 ** (before - useAim.getState().zoom);
  panBy((east - map.center[0]) * share, (north - map.center[1]) * share);
}

/** A drag orbits the car or moves the map. The wheel zooms, and so does a pinch. */
export function useCameraGestures(map: CourseMap | undefined): ComponentProps<"div"> {
  const [presses] = useState(() => new Map<number, Press>());
  const move = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const to: Point = [event.clientX, event.clientY];
    const other = [...presses.values()].find((each) => each !== press);
    if (other) {
      const [before, now] = [distance(other.at, press.at), distance(other.at, to)];
      if (before * now > 0) zoomAt(other.at, Math.log2(now / before), event.currentTarget, map);
      // The finger that lifts last does not go on as a drag.
      press.meaning = "nothing";
      other.meaning = "nothing";
    } else if (press.meaning === "unknown") press.meaning = meaningOf(press.at, event);
    if (press.meaning === "unknown") return;
    if (press.meaning === "drag") {
      event.currentTarget.setPointerCapture(event.pointerId);
      dragBy(to[0] - press.at[0], to[1] - press.at[1], map);
    }
    press.at = to;
  };
  const end = ({ pointerId }: PointerEvent): void => void presses.delete(pointerId);
  return {
    onPointerDown: ({ clientX, clientY, button, pointerId, isPrimary }) => {
      if (isPrimary) presses.clear();
      if (button === 0) presses.set(pointerId, { at: [clientX, clientY], meaning: "unknown" });
    },
    onPointerMove: move,
    onPointerUp: end,
    onPointerCancel: end,
    onPointerLeave: end,
    onWheel: ({ deltaY, clientX, clientY, currentTarget }) =>
      zoomAt([clientX, clientY], -deltaY * DOUBLINGS_A_PIXEL, currentTarget, map),
  };
}
