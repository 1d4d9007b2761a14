import { type ReactElement, useRef } from "react";
import { clamp } from "../../../core/math/functions.ts";
import { useFrameEffect } from "../../state/playback/useFrameEffect.ts";
import type { Level } from "./instruments.ts";

interface MeterProps {
  /** SVG path data, from empty to full. */
  path: string;
  className: string;
  /** The shares at which it is notched. */
  marks?: readonly number[];
  /** The share from which it is marked red. */
  redFrom?: number;
  read(): Level;
}

/** Paths are measured in thousandths. */
const LENGTH = 1000;
const NOTCH = 12;

/** Dashes that paint a path from one share to another. */
const stretch = (from: number, to: number): string =>
  `0 ${Math.round(from * LENGTH)} ${Math.round((to - from) * LENGTH)} ${LENGTH}`;

/** A line or an arc that fills with the live run, without rendering. */
export function Meter({ path, className, marks = [], redFrom, read }: MeterProps): ReactElement {
  const fill = useRef<SVGPathElement>(null);
  useFrameEffect(() => {
    const { share, color = "" } = read();
    fill.current?.style.setProperty("stroke-dasharray", stretch(0, clamp(share || 0, 0, 1)));
    fill.current?.style.setProperty("stroke", color);
  });
  const line = { d: path, pathLength: LENGTH };
  const half = NOTCH / LENGTH / 2;
  return (
    <g className={`meter ${className}`}>
      <path {...line} />
      {redFrom && <path {...line} className="meter-red" strokeDasharray={stretch(redFrom, 1)} />}
      <path {...line} ref={fill} className="meter-fill" strokeDasharray={stretch(0, 0)} />
      {[...new Set(marks)]
        .filter((mark) => mark > half && mark < 1 - half)
        .map((mark) => (
          <path
            key={mark}
            {...line}
            className="meter-mark"
            strokeDasharray={stretch(mark - half, mark + half)}
          />
        ))}
    </g>
  );
}
