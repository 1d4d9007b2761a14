import { pollGamepad } from "../driving/gamepad.ts";
import { listenToKeys } from "../driving/keys.ts";
import { followWorkbench } from "./bridge.ts";
import { live } from "./live.ts";
import { player } from "./player.ts";
import { exposeProbe } from "./probe.ts";

/** Seconds. A longer gap between frames was a hidden tab, and is not played. */
const LONGEST_FRAME = 1;

/** Sets the cars going, and keeps them in step with the store, the keys and the screen. */
export function startLive(): void {
  followWorkbench();
  listenToKeys();
  exposeProbe();
  let last = performance.now();
  const frame = (now: number): void => {
    requestAnimationFrame(frame);
    const elapsed = Math.max(now - last, 0) / 1000;
    last = now;
    pollGamepad();
    player.frame(elapsed > LONGEST_FRAME ? 0 : elapsed);
    live.announceFrame(now);
  };
  requestAnimationFrame(frame);
}
