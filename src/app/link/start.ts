import { create } from "zustand";
import {
  LINK_EVENTS,
  LINK_FILES,
  type LinkedFile,
  type SaveRequest,
  type SaveResult,
} from "../../formats/link.ts";
import { openCars, useDocuments } from "../store/documents.ts";
import { useWorkbench } from "../store/workbench.ts";
import { FileSync } from "./FileSync.ts";
import { openLinkedFiles } from "./open.ts";

interface Link {
  /** A new array whenever a status changes. */
  readonly syncs: readonly FileSync[];
  readonly connected: boolean;
}

export const useLink = create<Link>(() => ({ syncs: [], connected: true }));

/** As last announced. A command started again on the same port may number other files the same. */
let served: readonly LinkedFile[] = [];

async function put(path: string, request: SaveRequest): Promise<SaveResult> {
  const file = served.find((candidate) => candidate.path === path);
  const gone = { status: "failed", message: "the gripbench command is no longer serving this file" } as const;
  if (!file || !useLink.getState().connected) return gone;
  try {
    const response = await fetch(LINK_FILES + file.id, {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    });
    return response.ok ? await response.json() : { status: "failed", message: await response.text() };
  } catch {
    return gone;
  }
}

const refresh = (): void => useLink.setState(({ syncs }) => ({ syncs: [...syncs] }));

function receive(files: readonly LinkedFile[]): void {
  const { syncs, connected } = useLink.getState();
  const syncOf = (file: LinkedFile): FileSync | undefined =>
    syncs.find((sync) => sync.file.path === file.path);
  const isNews = ({ path, revision }: LinkedFile): boolean =>
    !served.some((old) => old.path === path && old.revision === revision);
  const unopened = files.filter((file) => !syncOf(file) && isNews(file));
  served = files;
  const added = openLinkedFiles(unopened, syncs.length > 0 ? openCars() : []).map(
    ({ file, local, base }) => new FileSync(file, local, base, (request) => put(file.path, request), refresh),
  );
  useLink.setState({ syncs: [...syncs, ...added], connected: true });
  for (const sync of added) sync.reconcile();
  for (const file of files) syncOf(file)?.receive(file);
  if (!connected) for (const sync of syncs) sync.retry();
}

/** Opens the files that the command was given, and keeps each the same as its copy on the bench. */
export async function startLink(): Promise<void> {
  const events = new EventSource(LINK_EVENTS);
  await new Promise<void>((resolve) => {
    events.onmessage = ({ data }) => {
      resolve();
      receive(JSON.parse(data));
    };
    events.onerror = () => {
      resolve();
      useLink.setState({ connected: false });
    };
  });
  useDocuments.temporal.getState().clear();
  useWorkbench.subscribe(() => {
    for (const sync of useLink.getState().syncs) sync.reconcile();
  });
}
