import { create } from "zustand";
import {
  LINK_EVENTS,
  LINK_FILES,
  type LinkedFile,
  type SaveRequest,
  type SaveResult,
} from "../../../formats/link.ts";
import { openCars, useDocuments } from "../store/documents.ts";
import { notifyError } from "../store/notices.ts";
import { useWorkbench } from "../store/workbench.ts";
import type { LinkNews } from "./events.worker.ts";
import { FileSync } from "./FileSync.ts";
import { followLevels, receiveLevels, type ServedLevel } from "./levels.ts";
import { openLinkedFiles, prepareLinkedTrack, type Unopened } from "./open.ts";

interface Link {
  /** A new array whenever a status changes. */
  readonly syncs: readonly FileSync[];
  readonly unopened: readonly Unopened[];
  readonly levels: readonly ServedLevel[];
  readonly connected: boolean;
}

export const useLink = create<Link>(() => ({ syncs: [], unopened: [], levels: [], connected: true }));

/** As last announced. */
let served: readonly LinkedFile[] | undefined;

async function put(id: number, request: SaveRequest): Promise<SaveResult> {
  try {
    const response = await fetch(LINK_FILES + id, {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    });
    return response.ok ? await response.json() : { status: "failed", message: await response.text() };
  } catch {
    return { status: "failed", message: "the gripbench command does not answer" };
  }
}

const refresh = (): void => useLink.setState(({ syncs }) => ({ syncs: [...syncs] }));

/** Takes the files that are served, or undefined when the command has stopped. */
function receive(announced: readonly LinkedFile[] | undefined): void {
  served = announced;
  const files = announced ?? [];
  const before = useLink.getState();
  const unchanged = before.unopened.filter(({ file }) =>
    files.some(({ path, revision }) => path === file.path && revision === file.revision),
  );
  const known = [...before.syncs, ...unchanged].map(({ file }) => file.path);
  const { opened, unopened } = openLinkedFiles(
    files.filter(({ path }) => !known.includes(path)),
    before.syncs.length > 0 ? openCars() : [],
  );
  const added = opened.map(({ file, local, base }) => new FileSync(file, local, base, put, refresh));
  const syncs = [...before.syncs, ...added];
  useLink.setState({ syncs, unopened: [...unchanged, ...unopened], connected: announced !== undefined });
  for (const sync of syncs) sync.receive(files.find(({ path }) => path === sync.file.path));
}

const servedTrack = (): LinkedFile | undefined => served?.find(({ kind }) => kind === "track");

const follow = (): void => followLevels(servedTrack()?.path);

const isLevelNews = (news: LinkNews): news is { levels: string } => typeof news === "object" && news !== null;

async function handleNews(news: LinkNews): Promise<void> {
  if (news === null) return receive(undefined);
  if (!isLevelNews(news)) {
    const files: LinkedFile[] = JSON.parse(news);
    const track = files.find(({ kind }) => kind === "track");
    const isNew = !served || (!track?.byWorkbench && track?.revision !== servedTrack()?.revision);
    if (track && isNew) await prepareLinkedTrack(track);
    return receive(files);
  }
  const levels = await receiveLevels(JSON.parse(news.levels));
  // A track that could not be read may have lacked only its level.
  useLink.setState(({ unopened }) => ({
    levels,
    unopened: unopened.filter(({ file }) => file.kind !== "track"),
  }));
  follow();
  if (served) receive(served);
  for (const sync of useLink.getState().syncs) if (sync.status.state === "broken") sync.retry();
}

/** Opens a linked track again, after another has taken its place. */
export function reopenTrack(sync: FileSync): void {
  useLink.setState(({ syncs }) => ({ syncs: syncs.filter((other) => other !== sync) }));
  receive(served?.map((file) => (file.path === sync.file.path ? sync.file : file)));
}

/** Opens the files that the command was given, and keeps each the same as its copy on the bench. */
export async function startLink(): Promise<void> {
  const worker = new SharedWorker(new URL("./events.worker.ts", import.meta.url), { type: "module" });
  await new Promise<void>((resolve) => {
    // In turn, since a track's text may name the level that came just before it.
    let queue = Promise.resolve();
    const onMessage = (news: LinkNews): void => {
      queue = queue.then(() => handleNews(news)).catch(notifyError);
      if (!isLevelNews(news)) void queue.then(resolve);
    };
    worker.onerror = () => onMessage(null);
    worker.port.onmessage = ({ data }) => onMessage(data);
    worker.port.postMessage(new URL(LINK_EVENTS, location.href).href);
  });
  useDocuments.temporal.getState().clear();
  useDocuments.subscribe(({ track }, before) => track !== before.track && queueMicrotask(follow));
  useWorkbench.subscribe(() => {
    for (const sync of useLink.getState().syncs) sync.reconcile();
  });
}
