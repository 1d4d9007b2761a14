import { create } from "zustand";
import { FileError, formatDiagnostic } from "../../../formats/diagnostic.ts";

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

/** What a notice is about, which decides when it goes. */
export interface NoticeScope {
  /** A newer notice on the same topic takes its place, and `dismissAbout` takes it away. */
  readonly topic?: string;
  /** Asked whenever a car or the track changes. The notice goes when this is false, and no edit ends it before. */
  readonly holds?: () => boolean;
}

export interface Notice extends NoticeScope {
  readonly id: number;
  readonly kind: "info" | "warning" | "error";
  readonly message: string;
  readonly action?: NoticeAction;
  /** As `Date.now` counts. */
  readonly since: number;
}

/** The `holds` of a notice that no edit ends: only the user or `dismissAbout` does. */
export const untilDismissed = (): boolean => true;

/** Milliseconds. A change that comes sooner may be part of the action that the notice answers. */
const SAME_ACTION = 2000;
let lastId = 0;

/** Oldest first. */
export const useNotices = create<readonly Notice[]>(() => []);

function dismissWhere(isOver: (notice: Notice) => boolean): void {
  const notices = useNotices.getState();
  const left = notices.filter((notice) => !isOver(notice));
  if (left.length < notices.length) useNotices.setState(left, true);
}

/** Shows a message, and returns what takes it away. Information fades, and gives way to newer information. */
export function notifyAbout(
  scope: NoticeScope,
  message: string,
  kind: Notice["kind"] = "info",
  action?: NoticeAction,
): () => void {
  const id = ++lastId;
  if (scope.topic !== undefined) dismissAbout(scope.topic);
  dismissWhere((old) => old.message === message || (kind === "info" && old.kind === "info"));
  const notice = { ...scope, id, kind, message, action, since: Date.now() };
  useNotices.setState((notices) => [...notices, notice], true);
  return () => dismiss(id);
}

/** Answers one action. A warning or an error stays until the user goes on to change a car or the track. */
export const notify = (message: string, kind?: Notice["kind"], action?: NoticeAction): (() => void) =>
  notifyAbout({}, message, kind, action);

export const dismiss = (id: number): void => dismissWhere((notice) => notice.id === id);

/** Takes away what was said on a topic. A message that starts with a file's name is also about that file. */
export const dismissAbout = (topic: string): void =>
  dismissWhere((notice) => notice.topic === topic || notice.message.startsWith(`${topic}:`));

/** Call it when a car or the track has changed. */
export const dismissOutdated = (): void =>
  dismissWhere(({ holds, kind, since }) =>
    holds ? !holds() : kind !== "info" && Date.now() - since > SAME_ACTION,
  );

export function messageOf(error: unknown): string {
  if (error instanceof FileError) return formatDiagnostic(error);
  return error instanceof Error ? error.message : String(error);
}

export const wasCancelled = (error: unknown): boolean =>
  error instanceof Error && error.name === "AbortError";

export function notifyError(error: unknown): void {
  notify(messageOf(error), wasCancelled(error) ? "info" : "error");
}

/** Runs an action, and shows what it throws as a notice. */
export function reportErrors(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    notifyError(error);
  }
}
