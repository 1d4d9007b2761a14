import { create } from "zustand";
import { FileError, formatDiagnostic } from "../../formats/diagnostic.ts";

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  readonly id: number;
  readonly kind: "info" | "warning" | "error";
  readonly message: string;
  readonly action?: NoticeAction;
}

const MOST_SHOWN = 4;
let lastId = 0;

export const useNotices = create<readonly Notice[]>(() => []);

/** Shows a message, and returns what takes it away. Plain information fades; the rest stays until dismissed. */
export function notify(message: string, kind: Notice["kind"] = "info", action?: NoticeAction): () => void {
  const id = ++lastId;
  const others = useNotices.getState().filter((notice) => notice.message !== message);
  useNotices.setState([...others, { id, kind, message, action }].slice(-MOST_SHOWN), true);
  return () => dismiss(id);
}

export function dismiss(id: number): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

/** Takes away what was said of a file, which is about to be read again. */
export function dismissAbout(file: string): void {
  for (const { id, message } of useNotices.getState()) if (message.startsWith(`${file}:`)) dismiss(id);
}

export function messageOf(error: unknown): string {
  if (error instanceof FileError) return formatDiagnostic(error);
  return error instanceof Error ? error.message : String(error);
}

export function notifyError(error: unknown): void {
  notify(messageOf(error), "error");
}
