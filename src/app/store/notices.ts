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

/** Shows a message. Plain information fades; a warning or an error stays until it is dismissed. */
export function notify(message: string, kind: Notice["kind"] = "info", action?: NoticeAction): void {
  const others = useNotices.getState().filter((notice) => notice.message !== message);
  useNotices.setState([...others, { id: ++lastId, kind, message, action }].slice(-MOST_SHOWN), true);
}

export function dismiss(id: number): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

export function messageOf(error: unknown): string {
  if (error instanceof FileError) return formatDiagnostic(error);
  return error instanceof Error ? error.message : String(error);
}

export const notifyError = (error: unknown): void => notify(messageOf(error), "error");
