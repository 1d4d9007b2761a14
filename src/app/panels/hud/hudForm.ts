import { create } from "zustand";
import { isTouchScreen } from "../../plumbing/ui/screen.ts";
import { useLive } from "../../state/playback/status.ts";
import { useViewSettings } from "../../state/store/viewSettings.ts";

/**
 * In `corners`, the instruments lie over the picture's corners. In `bar`, the legend, the hint and the lap take
 * their room from under the picture, and each view keeps only its name and a small gauge.
 */
export type HudForm = "corners" | "bar";

/** The least scene whose corners are clear of the car, px. */
const ROOMY = { width: 600, height: 480 };

const useRoom = create(() => ({ roomy: false }));

/** Follows the whole scene's size, which the bar does not change. A finger's controls need the corners. */
export function watchRoom(scene: Element): () => void {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const isLarge = contentRect.width >= ROOMY.width && contentRect.height >= ROOMY.height;
    useRoom.setState({ roomy: isLarge && !isTouchScreen() });
  });
  observer.observe(scene);
  return () => observer.disconnect();
}

/** Only the chase camera keeps the car and the course out of the corners, and only with one car. */
export function useHudForm(): HudForm {
  const roomy = useRoom((room) => room.roomy);
  const alone = useLive(({ cars }) => cars.length < 2);
  const chasing = useViewSettings(({ camera }) => camera === "chase");
  return roomy && alone && chasing ? "corners" : "bar";
}
