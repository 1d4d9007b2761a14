import { Slider } from "radix-ui";
import { type ReactElement, useRef, useState } from "react";
import { whatIf } from "../live/commands.ts";
import { live } from "../live/live.ts";
import type { Span } from "../live/types.ts";
import { useFrameEffect } from "../live/useFrameEffect.ts";
import { formatClock } from "./clock.ts";

/** Seconds: the slider's step, and how far it reaches either side of the stretch as first marked. */
const STEP = 0.1;
const REACH = 25;

/** Moves the ends of a what-if's stretch. */
export function StretchSlider({ stretch }: { stretch: Span }): ReactElement {
  const playhead = useRef<HTMLSpanElement>(null);
  const [[min, max]] = useState(() => [
    Math.max(stretch.from - REACH, live.start),
    Math.min(stretch.to + REACH, live.end),
  ]);
  useFrameEffect(() => {
    playhead.current?.style.setProperty("left", `${(100 * (live.time - min)) / (max - min)}%`);
  });
  return (
    <Slider.Root
      className="stretch"
      {...{ min, max }}
      step={STEP}
      minStepsBetweenThumbs={5}
      value={[stretch.from, stretch.to]}
      onValueChange={([from, to]) => whatIf({ from, to })}
    >
      <Slider.Track className="stretch-track">
        <Slider.Range className="stretch-range" />
        <span ref={playhead} className="stretch-playhead" />
      </Slider.Track>
      <Slider.Thumb
        className="stretch-end"
        aria-label="Start of the stretch"
        aria-valuetext={formatClock(stretch.from, 1)}
      />
      <Slider.Thumb
        className="stretch-end"
        aria-label="End of the stretch"
        aria-valuetext={formatClock(stretch.to, 1)}
      />
    </Slider.Root>
  );
}
