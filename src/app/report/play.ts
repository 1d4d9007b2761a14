import { create } from "zustand";
import { FIGURES, type FigureName } from "../../lab/figures.ts";
import type { Replay } from "../../lab/replay.ts";
import type { Point } from "../../sim/params/param.ts";
import { describeCar } from "../../sim/spec.ts";
import { inLab } from "../../worker/lab/client.ts";
import { closeLoop, playManoeuvre } from "../live/commands.ts";
import { useLive } from "../live/status.ts";
import { notify } from "../store/notices.ts";
import { useWorkbench } from "../store/workbench.ts";
import { Follower } from "./follow.ts";

/** Lanes are this many widths of the widest car apart. */
const LANE = 6;

/** The figure whose manoeuvre is playing, or is about to. */
export const usePlayed = create<{ readonly figure?: FigureName }>(() => ({}));

const follower = new Follower<void>();

function inLane(replay: Replay, lane: number): Replay {
  const shifted = ([x, y]: Point): Point => [x, y - lane];
  const { start, cone } = replay.track;
  const cones = cone.map(({ position }) => ({ position: shifted(position) }));
  return {
    ...replay,
    track: { ...replay.track, start: { ...start, position: shifted(start.position) }, cone: cones },
  };
}

async function play(figure: FigureName, signal: AbortSignal): Promise<void> {
  const { cars, editedId, track } = useWorkbench.getState();
  const isLap = figure === "lap_time";
  const options = { signal, urgent: true, track: isLap ? track.spec : undefined };
  const recorded = await Promise.all(
    cars.map(({ spec }) => inLab((lab) => lab.replay(spec, figure), options)),
  );
  // Cones are laid out for each car, so each needs a lane of its own.
  const laneWidth = LANE * Math.max(...cars.map(({ spec }) => describeCar(spec).width));
  const replays = cars.flatMap(({ id }, index): [string, Replay][] => {
    const replay = recorded[index];
    if (!replay) return [];
    if (isLap) return [[id, { ...replay, track: track.spec }]];
    return [[id, replay.track.cone.length > 0 ? inLane(replay, index * laneWidth) : replay]];
  });
  const { label } = FIGURES[figure];
  if (replays.length === 0) {
    usePlayed.setState({ figure: undefined });
    notify(`There is nothing to play: ${label} does not apply here.`);
    return;
  }
  const [, shown] = replays.find(([id]) => id === editedId) ?? replays[0];
  const cone = replays.flatMap(([, replay]) => replay.track.cone);
  playManoeuvre(
    replays.every(([, { title }]) => title === shown.title) ? shown.title : label,
    Object.fromEntries(replays),
    isLap ? track.spec : { ...shown.track, name: label, cone },
  );
}

/** Records the manoeuvre again whenever a car changes. */
function follow(): void {
  const { figure } = usePlayed.getState();
  const { cars, track } = useWorkbench.getState();
  const inputs = [figure, figure === "lap_time" && track.spec, ...cars.map(({ spec }) => spec)];
  if (!figure) follower.useOutcomes.setState({}, true);
  follower.want(figure ? [{ id: "replay", inputs, ask: (signal) => play(figure, signal) }] : []);
}

usePlayed.subscribe(follow);
useWorkbench.subscribe(follow);
useLive.subscribe(({ showing }, before) => {
  if (before.showing === "manoeuvre" && showing !== "manoeuvre") usePlayed.setState({ figure: undefined });
});

/** Plays a figure's manoeuvre in the scene and the plots, or stops it if it is playing. */
export function togglePlay(figure: FigureName): void {
  const stopping = usePlayed.getState().figure === figure;
  usePlayed.setState({ figure: stopping ? undefined : figure });
  if (stopping && useLive.getState().showing === "manoeuvre") closeLoop();
}
