import { shallow } from "zustand/shallow";
import type { Workbench } from "../store/types.ts";
import { useWorkbench } from "../store/workbench.ts";
import { rerunWhatIf } from "./loops.ts";
import { player, today } from "./player.ts";

const idsOf = ({ cars }: Workbench): string[] => cars.map(({ id }) => id);
const valuesOf = ({ cars }: Workbench): unknown[] => cars.map(({ values }) => values);

/** Whether two tracks differ in more than their waypoints. */
function groundChanged({ track }: Workbench, { track: old }: Workbench): boolean {
  if (track.id !== old.id) return true;
  const [now, then] = [track, old].map(({ spec }) => ({ ...spec, name: "", waypoint: undefined }));
  return !shallow(now, then) && JSON.stringify(now) !== JSON.stringify(then);
}

function follow(bench: Workbench, old: Workbench): void {
  const newGround = groundChanged(bench, old);
  const newCourse = bench.track.spec !== old.track.spec;
  if (newCourse) player.stage.forgetLaps();
  if (newGround || !shallow(idsOf(bench), idsOf(old))) {
    player.restart();
    return;
  }
  if (newCourse || !shallow(valuesOf(bench), valuesOf(old))) {
    if (player.loop) rerunWhatIf();
    else if (player.following) player.drive.retune(today());
  }
  player.sync();
}

/** Keeps the worker in step with what the user chose. */
export function followWorkbench(): void {
  player.restart();
  useWorkbench.subscribe(follow);
  document.addEventListener("visibilitychange", () => player.sync());
}
