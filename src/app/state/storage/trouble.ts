import { dismissAbout, notifyAbout, untilDismissed } from "../store/notices.ts";

/** What storage refused, and so lives only in this page. */
const unsaved = new Set<string>();
const TOPIC = "storage";

export const hasUnsavedWork = (): boolean => unsaved.size > 0;

export function noteSaved(id: string): void {
  if (unsaved.delete(id) && unsaved.size === 0) dismissAbout(TOPIC);
}

/** Tells the user once, until saving works again. */
export function noteUnsaved(id: string, error: unknown): void {
  const isKnown = hasUnsavedWork();
  unsaved.add(id);
  if (isKnown) return;
  const cause = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  notifyAbout(
    { topic: TOPIC, holds: untilDismissed },
    `This browser's storage is ${cause}, so your changes will not survive a reload. Export them.`,
    "warning",
  );
}

/** Merely reading `localStorage` throws where storage is blocked. */
export function tryStorage<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
