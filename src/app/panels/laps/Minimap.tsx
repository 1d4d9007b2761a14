import { type ReactElement, useMemo, useRef } from "react";
import { clamp } from "../../../core/math/functions.ts";
import type { Point } from "../../../schema/param.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import { live } from "../../state/playback/live.ts";
import { useLive } from "../../state/playback/status.ts";
import type { Sample, ShownCar } from "../../state/playback/types.ts";
import { useFrameEffect } from "../../state/playback/useFrameEffect.ts";
import { CANVAS_COLORS, fontOf, freshContext, paintDot } from "../plots/paint.ts";

/** Pixels. */
const SIZE = 76;
const BORDER = 7;
const MOST_POINTS = 400;

interface MapLayout {
  outline: Point[];
  /** From the world to the map, with north up. What is off the map stays on its edge. */
  toMap(x: number, y: number): Point;
}

function layOutMap({ road, waypoint }: TrackSpec): MapLayout {
  const all = road?.points ?? waypoint.map(({ position }) => position);
  const every = Math.ceil(all.length / MOST_POINTS);
  const points = all.filter((_, index) => index % every === 0 || index === all.length - 1);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = (SIZE - 2 * BORDER) / (Math.max(right - left, high - low) || 100);
  const onMap = (offset: number): number => clamp(SIZE / 2 + offset * scale, 4, SIZE - 4);
  const toMap = (x: number, y: number): Point => [onMap(x - (left + right) / 2), onMap((low + high) / 2 - y)];
  return { outline: points.map(([x, y]) => toMap(x, y)), toMap };
}

export function Minimap({ cars }: { cars: readonly ShownCar[] }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const track = useLive((status) => status.track);
  const layout = useMemo(() => layOutMap(track), [track]);
  const isStage = track.road?.closed === false;
  const Outline = isStage ? "polyline" : "polygon";
  const line = track.road && !isStage ? layout.outline.at(0) : layout.outline.at(-1);

  useFrameEffect(() => {
    const context = freshContext(canvas.current, SIZE, SIZE);
    if (!context) return;
    const positionOf = ({ pose }: Sample): Point => layout.toMap(pose[0], pose[1]);
    context.font = fontOf(8);
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const { id, color, letter } of cars.toReversed()) {
      const car = live.car(id);
      if (!car?.now.present) continue;
      if (car.ghost.present) paintDot(context, ...positionOf(car.ghost), `${color}66`, 3);
      if (car.atCursor.present) paintDot(context, ...positionOf(car.atCursor), CANVAS_COLORS.text, 2);
      const [x, y] = positionOf(car.now);
      paintDot(context, x, y, color, cars.length > 1 ? 5 : 3.5);
      context.fillStyle = CANVAS_COLORS.panel;
      if (cars.length > 1) context.fillText(letter, x, y + 0.5);
    }
  });

  return (
    <div className="laps-map">
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} role="img" aria-label={`Map of ${track.name}`}>
        <Outline points={layout.outline.join(" ")} />
        {line && <rect x={line[0] - 2} y={line[1] - 2} width={4} height={4} />}
      </svg>
      <canvas ref={canvas} />
    </div>
  );
}
