import type { Input } from "../../sim/input.ts";
import { useWorkbench } from "../store/workbench.ts";
import { live } from "./live.ts";
import { player, today } from "./player.ts";
import { useLive } from "./status.ts";
import type { LiveStatus } from "./types.ts";

export { closeLoop, playManoeuvre, playRecording, takeRecording, whatIf } from "./loops.ts";

function set(status: Partial<LiveStatus>): void {
  useLive.setState(status);
  player.sync();
}

export const togglePause = (): void => set({ paused: !useLive.getState().paused });

export const setSpeed = (speed: number): void => set({ speed });

/** Shows another moment, and pauses there. */
export function seek(time: number): void {
  const { from, to } = player.loop?.span ?? { from: live.start, to: player.drive.end };
  player.time = Math.min(Math.max(time, from), to);
  if (!player.loop) {
    if (player.time < to) player.following = false;
    else player.resume();
  }
  set({ paused: true });
}

/** One step of the car being edited. At the end of the drive, a tick of the clock is the least. */
export function stepOnce(): void {
  const { cars, editedId } = useWorkbench.getState();
  const car = cars.find(({ id }) => id === editedId) ?? cars[0];
  const step = 1 / car.spec.step_rate;
  if (!player.following || player.loop) seek(player.time + step);
  else {
    set({ paused: true });
    void player.drive.client.ask((host) => host.advanceBy(step));
  }
}

/** Puts a lost car back on the road; with none lost, starts again. */
export function reset(): void {
  const { cars, showing, rewound } = useLive.getState();
  if (showing === "manoeuvre") {
    player.time = 0;
    return;
  }
  const lost = cars.flatMap(({ id }, place) => (live.car(id)?.now.read("lost") === 1 ? [place] : []));
  const driven = lost.filter((place) => cars[place].id === useWorkbench.getState().drivenId);
  if (showing === "drive" && !rewound && driven.length > 0) player.drive.act({ putBack: lost });
  else player.restart();
}

/** Goes on from the moment shown, with today's values. What came after it is dropped. */
export function driveOn(): void {
  const { loop, following, drive } = player;
  if (loop?.kind === "manoeuvre") player.time = drive.end;
  else if (loop || !following) {
    player.time = live.time;
    drive.branch(loop?.kind === "what-if" ? loop.span.from : live.time, live.time, today());
  }
  useLive.setState({ paused: false });
  player.resume();
}

export function takeWheel(): void {
  if (player.loop || !player.following) driveOn();
  if (useLive.getState().wheel === "user") return;
  const { cars, drivenId, comparison } = useWorkbench.getState();
  const lineUp = cars.findIndex(({ id }) => id === drivenId);
  if (comparison === "inputs" && cars.length > 1) player.drive.act({ lineUp });
  set({ wheel: "user" });
}

export const handWheelBack = (): void => set({ wheel: "cpu" });

/** What the user holds now. Names at rest are left out. */
export function hold(input: Input): void {
  player.input = input;
  player.sync();
}
