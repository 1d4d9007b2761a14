import { stemOf } from "../../../formats/file-name.ts";
import { LINK_LEVELS, type LinkedLevel } from "../../../formats/link.ts";
import { levelTrackText } from "../../../formats/track/level-track.ts";
import { type Level, type Levels, levelsOf } from "../../../worker/level/loaded.ts";
import { loadLevel } from "../levels/loading.ts";
import { openOnNewLevel, openTrackText, textWithoutBadStart } from "../levels/openLevel.ts";
import { adoptSavedTrack, savedTracks } from "../storage/tracks.ts";
import { useDocuments } from "../store/documents.ts";
import { amend } from "../store/history.ts";
import { dismissAbout, messageOf, notifyAbout } from "../store/notices.ts";
import { trackDocument } from "../store/trackDocument.ts";
import { openTrack } from "../store/trackEdits.ts";
import type { TrackDocument } from "../store/types.ts";
import type { SyncStatus } from "./FileSync.ts";

/** A level that the command serves. */
export interface ServedLevel {
  readonly file: LinkedLevel;
  readonly status: SyncStatus;
  /** Its last save that could be read. */
  readonly level?: Level;
}

const TOPIC = "the linked level";

let served: readonly ServedLevel[] = [];
/** The paths of the bare levels that have been opened. */
const opened = new Set<string>();

/** The levels that the linked track file names. */
export const namedLevels = (): Levels =>
  new Map(
    served.flatMap(({ file, level }) => (file.namedAs !== undefined && level ? [[file.namedAs, level]] : [])),
  );

class Superseded extends Error {}

async function fetchBytes({ id, name, revision }: LinkedLevel, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(`${LINK_LEVELS}${id}?revision=${encodeURIComponent(revision)}`, { signal });
  if (response.status === 409) throw new Superseded();
  if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
  return response.blob();
}

async function read(file: LinkedLevel): Promise<ServedLevel> {
  const { name, path, revision, problem } = file;
  const before = served.find((other) => other.file.path === path);
  const failed = (cause: string): ServedLevel => ({
    ...before,
    file,
    status: { state: "unreadable", cause },
  });
  if (problem !== undefined) return failed(problem);
  const atHand = [before?.level, ...levelsOf(useDocuments.getState().track.spec).values()];
  try {
    const level =
      atHand.find((each) => each?.revision === revision) ??
      Object.assign(await loadLevel(name, (signal) => fetchBytes(file, signal)), { revision });
    return { file, level, status: { state: "saved" } };
  } catch (error) {
    return error instanceof Superseded
      ? { status: { state: "saved" }, ...before, file }
      : failed(messageOf(error));
  }
}

/** Its start, waypoints and surfaces are in the browser, under the level's path. */
async function openBare({ name, path }: LinkedLevel, level: Level): Promise<void> {
  if (useDocuments.getState().track.link === path) return;
  const saved = (await savedTracks().catch(() => [])).find(({ link }) => link === path);
  const { text, file } = saved ?? { text: levelTrackText(name), file: `${stemOf(name)}.toml` };
  openOnNewLevel({ text, file, link: path }, new Map([[name, level]]), (track) => {
    if (saved) adoptSavedTrack(saved, track.id);
    openTrack(track);
  });
}

/** The newest saves of a linked track's levels, if it has older ones. */
function newerLevels({ link, spec }: TrackDocument, trackPath: string | undefined): Levels | undefined {
  const own = levelsOf(spec);
  const newer = served.flatMap(({ file: { path, name, namedAs }, level }) => {
    const isOwn = link !== undefined && link === (namedAs === undefined ? path : trackPath);
    const old = own.get(namedAs ?? name);
    return isOwn && level && old && old !== level ? [[namedAs ?? name, level] as const] : [];
  });
  return newer.length > 0 ? new Map([...own, ...newer]) : undefined;
}

/** The track with the newest saves of its levels, or unchanged if its text cannot be read with those. */
function upToDate(track: TrackDocument, trackPath: string | undefined): TrackDocument {
  const levels = newerLevels(track, trackPath);
  try {
    return levels ? { ...track, spec: trackDocument(track.text, track.file, undefined, levels).spec } : track;
  } catch {
    return track;
  }
}

/** Gives the open track the newest save of its levels. It is no undo step. `trackPath` is the linked track file's. */
export function followLevels(trackPath: string | undefined): void {
  const { track } = useDocuments.getState();
  const levels = newerLevels(track, trackPath);
  dismissAbout(TOPIC);
  if (!levels) return;
  try {
    openTrackText(track, levels, () =>
      amend((state) => ({ ...state, track: upToDate(state.track, trackPath) })),
    );
  } catch (error) {
    const text = textWithoutBadStart(track, levels);
    const moveStart = (): void =>
      void openTrackText({ ...track, text: text ?? track.text, onDisk: false }, levels);
    notifyAbout(
      { topic: TOPIC, holds: () => useDocuments.getState().track === track },
      `${messageOf(error)}\nThe level stays as it was before it was saved again.`,
      "error",
      text === undefined ? undefined : { label: "Move the start", run: moveStart },
    );
  }
}

/** Reads the levels that have changed, and opens a bare one when it first comes. */
export async function receiveLevels(files: readonly LinkedLevel[]): Promise<readonly ServedLevel[]> {
  const levels: ServedLevel[] = [];
  for (const file of files) {
    const entry = await read(file);
    try {
      if (entry.level && file.namedAs === undefined && !opened.has(file.path)) {
        await openBare(file, entry.level);
        opened.add(file.path);
      }
      levels.push(entry);
    } catch (error) {
      levels.push({ ...entry, status: { state: "broken", cause: messageOf(error) } });
    }
  }
  served = levels;
  return served;
}
