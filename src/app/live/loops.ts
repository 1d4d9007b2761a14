import type { TrackSpec } from "../../sim/world/track.ts";
import { checkRecording, finalCars } from "../../worker/live/checkRecording.ts";
import { editBetween } from "../../worker/live/edits.ts";
import { LONGEST_RECORDING, type Recording, TICK_RATE } from "../../worker/live/recording.ts";
import type { Script } from "../../worker/live/session.ts";
import { notify } from "../store/notices.ts";
import { live } from "./live.ts";
import { Loop } from "./loop.ts";
import { carIds, player, today } from "./player.ts";
import { useLive } from "./status.ts";
import { Take } from "./take.ts";
import type { Span } from "./types.ts";

/** What a what-if covers until the user moves its ends, in seconds. */
const USUAL_STRETCH = 8;
export const SHORTEST_STRETCH = 0.4;

function justSeen(): Span {
  const from = Math.max(live.time - USUAL_STRETCH, live.start);
  return { from, to: Math.min(from + USUAL_STRETCH, live.end) };
}

function open(loop: Loop): void {
  player.loop = loop;
  player.time = loop.span.from;
  useLive.setState({ paused: false });
  player.sync();
}

export function closeLoop(): void {
  if (!player.loop) return;
  player.time = player.drive.end;
  player.resume();
}

/** Loops a stretch of the drive, by default the one just seen, as it would go with today's values. */
export function whatIf(span = player.loop?.span ?? justSeen()): void {
  if (span.to - span.from < SHORTEST_STRETCH) {
    notify("There is no drive to go over yet. Let the car run for a few seconds first.");
    return;
  }
  if (player.loop && player.loop.kind !== "manoeuvre") player.loop.span = span;
  else open(new Loop("what-if", span, player.drive.take));
  rerunWhatIf();
}

export function rerunWhatIf(): void {
  const { loop, drive } = player;
  if (!loop || loop.kind === "manoeuvre") return;
  loop.kind = "what-if";
  player.sync();
  void loop.rerun(async () => {
    const { from, to } = loop.span;
    const batch = await drive.client.ask((host) => host.whatIf(from, to, today()));
    if (!batch || player.loop !== loop) return;
    loop.take = Take.of(drive.take.ids, batch);
    loop.before = drive.take;
    player.sync();
  });
}

/**
 * Loops a manoeuvre in place of the drive. Cars with no script sit out. Called again with the same
 * track name, as when a slider moves, it draws the new run over the first.
 */
export function playManoeuvre(
  title: string,
  scripts: Readonly<Record<string, Script>>,
  track: TrackSpec,
): void {
  const ids = carIds();
  const playing = player.loop?.kind === "manoeuvre" && player.loop.track?.name === track.name;
  const loop = playing && player.loop ? player.loop : new Loop("manoeuvre", { from: 0, to: 0 }, new Take([]));
  const first = loop.take.ids.length > 0 ? (loop.before ?? loop.take) : undefined;
  if (!playing) open(Object.assign(loop, { title, track }));
  const { cars } = today();
  void loop.rerun(async () => {
    const byPlace = ids.map((id) => scripts[id]);
    const batch = await player.drive.client.ask((host) => host.manoeuvre(cars, byPlace));
    if (!batch || player.loop !== loop) return;
    const take = Take.of(ids, batch);
    const span = { from: 0, to: Math.max(...take.traces.map(({ rows }) => rows.end)) };
    Object.assign(loop, { title, track, take, span, before: first });
    player.sync();
  });
}

/** The user's drive, or the stretch that loops. Undefined if the CPU has merely been lapping. */
export async function takeRecording(): Promise<Recording | undefined> {
  const stretch = player.loop?.kind === "manoeuvre" ? undefined : player.loop?.span;
  const recording = await player.drive.client.ask((host) => host.recording(stretch));
  if (!recording || recording.to <= recording.from) return undefined;
  const userDrove = recording.actions.some(
    (action) => "input" in action && Object.keys(action.input).length > 0,
  );
  if (!stretch && !userDrove) return undefined;
  if (recording.to <= LONGEST_RECORDING * TICK_RATE) return recording;
  notify("This drive began over an hour ago, so it is left out. Press R, drive again, and then share it.");
  return undefined;
}

/** Loops a recorded drive of the cars and the track on the bench. Throws an `Error` meant for the user. */
export function playRecording(data: unknown): void {
  const ids = carIds();
  const recording = checkRecording(data, ids.length);
  player.revive();
  player.drive.replay(ids, recording, today().track);
  player.stage.newRun();
  player.stage.forgetLaps();
  const span = { from: recording.from / TICK_RATE, to: recording.to / TICK_RATE };
  open(new Loop("recording", span, player.drive.take));
  // Cars that were tuned after the drive are shown as they are now, over the drive as it was.
  const { cars } = today();
  const edits = finalCars(recording).flatMap((values, place) =>
    Object.keys(editBetween(values, cars[place])),
  );
  if (edits.length > 0) rerunWhatIf();
}
