import { useEffect, useEffectEvent } from "react";
import { live } from "./live.ts";

/** Runs `draw` in each frame that shows something new, and after each render, without rendering itself. */
export function useFrameEffect(draw: () => void): void {
  const latest = useEffectEvent(draw);
  useEffect(() => latest());
  useEffect(() => {
    let drawn = live.revision;
    return live.onFrame(() => {
      if (drawn === live.revision) return;
      drawn = live.revision;
      latest();
    });
  }, []);
}
