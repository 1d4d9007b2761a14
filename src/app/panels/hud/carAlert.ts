import { isFinished } from "../../../drivers/lap-flags.ts";
import { ROAD_KEY } from "../../../worker/live/conditions.ts";
import { live } from "../../state/playback/live.ts";
import { needsReset } from "../../state/playback/lost.ts";
import { useLive } from "../../state/playback/status.ts";
import { paceOf } from "../../state/playback/travel.ts";
import { useLiveValue } from "../../state/playback/useLiveValue.ts";
import { useWorkbench } from "../../state/store/workbench.ts";

export type CarAlert =
  | { kind: "overturned"; name: string; hasRoad: boolean }
  | { kind: "finished" | "off the road" | "standing" }
  | undefined;

/** m/s */
const STOPPED_SPEED = 0.3;

function currentAlert(): CarAlert {
  const { cars, track } = useLive.getState();
  const { drivenId } = useWorkbench.getState();
  for (const car of cars) {
    const now = live.car(car.id)?.now;
    if (now?.read("overturned") !== 1 || !needsReset(car, now, drivenId)) continue;
    const hasRoad = track.road !== undefined && now.read("course_key") === ROAD_KEY;
    return { kind: "overturned", name: car.name, hasRoad };
  }
  const now = live.car(drivenId)?.now;
  if (now?.read("lost") === 1)
    return { kind: isFinished(now.read("lap_flags")) ? "finished" : "off the road" };
  const isStopped =
    now &&
    paceOf(now) < STOPPED_SPEED &&
    now.read("airborne") !== 1 &&
    now.read("throttle") === 0 &&
    now.read("brake") === 0;
  return isStopped ? { kind: "standing" } : undefined;
}

/** What the user may need a hint about. */
export const useCarAlert = (): CarAlert => useLiveValue(currentAlert);
