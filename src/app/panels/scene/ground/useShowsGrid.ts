import { useLive } from "../../../state/playback/status.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";

/** Whether the ground has lines. In daylight it keeps them only where there is no road to measure by. */
export function useShowsGrid(): boolean {
  const plain = useViewSettings(({ look }) => look === "grid");
  // A mesh's lines, if it has any, keep one spacing of their own.
  return useLive(({ track }) => (track.road ? plain : track.ground !== false));
}
