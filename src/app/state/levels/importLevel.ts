import { baseName, stemOf } from "../../../formats/file-name.ts";
import { checkLevelSize } from "../../../formats/limits.ts";
import { levelTrackText } from "../../../formats/track/level-track.ts";
import { levelFilesOf } from "../../../formats/track/read.ts";
import { type Level, levelsOf } from "../../../worker/level/loaded.ts";
import type { TextFile } from "../files/textFile.ts";
import { useDocuments, whileTrackIsOpen } from "../store/documents.ts";
import {
  dismissAbout,
  type NoticeAction,
  notify,
  notifyAbout,
  reportErrors,
  untilDismissed,
  useNotices,
} from "../store/notices.ts";
import { loadLevel } from "./loading.ts";
import { loadTrackText, openOnNewLevel, openTrackText } from "./openLevel.ts";

const WAITING = "a track that waits for its level";

/** A track that came without a level that it names, and the levels that have come. It waits while its notice shows. */
let waiting: { track: TextFile; models: readonly File[]; missing: readonly string[] } | undefined;

/** The notice goes when another track is opened, since its action would then change that one. */
function notifyOfTrack(message: string, action?: NoticeAction): void {
  notifyAbout({ holds: whileTrackIsOpen() }, message, "info", action);
}

function loadFile(file: File): Promise<Level> {
  checkLevelSize(file.size, file.name);
  return loadLevel(file.name, file);
}

/** Opens a track file. Each level is the one of its name in `models`, which loses it, or else the open track's. */
export async function importTrack(track: TextFile, models: Set<File>): Promise<void> {
  const { name, text } = track;
  const open = [...levelsOf(useDocuments.getState().track.spec)];
  const sources = levelFilesOf(text, name).map((file) => ({
    file,
    source:
      [...models].find((model) => model.name === baseName(file)) ??
      (open.find(([other]) => other === file) ??
        open.find(([other]) => baseName(other) === baseName(file)))?.[1],
  }));
  const missing = sources.flatMap(({ file, source }) => (source ? [] : baseName(file)));
  const taken = sources.map(({ source }) => source).filter((source) => source instanceof File);
  for (const model of taken) models.delete(model);
  dismissAbout(WAITING);
  waiting = missing.length > 0 ? { track, models: taken, missing } : undefined;
  if (waiting) {
    const message = `${name} needs ${new Intl.ListFormat("en").format(missing)}. Drop that now, or choose it with Import.`;
    notifyAbout({ topic: WAITING, holds: untilDismissed }, message, "warning");
    return;
  }
  const levels = new Map<string, Level>();
  for (const { file, source } of sources) {
    if (source) levels.set(file, source instanceof File ? await loadFile(source) : source);
  }
  await loadTrackText({ text, file: name }, levels);
}

/** Takes a model that a waiting track names, or that is a new save of the open track's level. False for any other. */
export async function importKnownLevel(model: File): Promise<boolean> {
  const isWaiting = useNotices.getState().some(({ topic }) => topic === WAITING);
  if (isWaiting && waiting?.missing.includes(model.name)) {
    await importTrack(waiting.track, new Set([...waiting.models, model]));
    return true;
  }
  const { id, spec } = useDocuments.getState().track;
  const named = [...levelsOf(spec).keys()].find((file) => baseName(file) === model.name);
  if (named === undefined) return false;
  const level = await loadFile(model);
  const { track } = useDocuments.getState();
  if (track.id !== id) openBare(model.name, level);
  else if (levelsOf(track.spec).get(named) === level)
    notify(`${model.name} is open already, and has not changed.`);
  else {
    // A new track, since the file may be another level under the same name.
    openOnNewLevel(
      { text: track.text, file: track.file },
      new Map([...levelsOf(track.spec), [named, level]]),
    );
    notifyOfTrack(`${model.name} has the start, waypoints and surfaces of the track that was open.`, {
      label: "Start afresh",
      run: () => reportErrors(() => openBare(model.name, level)),
    });
  }
  return true;
}

function openBare(name: string, level: Level): void {
  openTrackText({ text: levelTrackText(name), file: `${stemOf(name)}.toml` }, new Map([[name, level]]));
}

/** Opens a .glb as a track of its own. Throws what the user should be told. */
export async function importLevel(model: File, otherwise?: NoticeAction): Promise<void> {
  openBare(model.name, await loadFile(model));
  notifyOfTrack(
    `${model.name} is the track now. To set its start, waypoints and surfaces, open Level at the top of the scene.`,
    otherwise,
  );
}
