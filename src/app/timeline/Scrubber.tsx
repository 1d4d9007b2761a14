import { type KeyboardEvent, type ReactElement, useRef } from "react";
import { seek } from "../live/commands.ts";
import { live } from "../live/live.ts";
import { useLive } from "../live/status.ts";
import type { Span } from "../live/types.ts";
import { useFrameEffect } from "../live/useFrameEffect.ts";
import { formatClock } from "./clock.ts";

const NOTCHES = 10_000;
/** Seconds that each key moves. */
const KEY_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -0.5,
  ArrowDown: -0.5,
  ArrowRight: 0.5,
  ArrowUp: 0.5,
  PageDown: -10,
  PageUp: 10,
};

const covered = (): Span => useLive.getState().loop ?? { from: live.start, to: live.end };

function onKeyDown(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  seek(live.time + step);
}

/** Goes back through the drive, or through the stretch that loops. */
export function Scrubber(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useFrameEffect(() => {
    const { from, to } = covered();
    const { loop, rewound } = useLive.getState();
    const share = (loop || rewound) && to > from ? (live.time - from) / (to - from) : 1;
    const value = String(Math.round(share * NOTCHES));
    if (!input.current || input.current.dataset.shown === value) return;
    input.current.dataset.shown = value;
    input.current.value = value;
    input.current.style.setProperty("--share", String(share));
    input.current.ariaValueText = loop || rewound ? formatClock(live.time, 1) : "now";
  });
  return (
    <input
      ref={input}
      className="scrubber"
      type="range"
      aria-label="Timeline"
      max={NOTCHES}
      onKeyDown={onKeyDown}
      onChange={({ target }) => {
        const { from, to } = covered();
        const share = target.valueAsNumber / NOTCHES;
        seek(share === 1 ? to : from + share * (to - from));
      }}
    />
  );
}
