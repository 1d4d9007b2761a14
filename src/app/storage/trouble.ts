import { notify } from "../store/notices.ts";

/** What storage refused, and so lives only in this page. */
const unsaved = new Set<string>();
let warned = false;

export const hasUnsavedWork = (): boolean => unsaved.size > 0;

export function noteSaved(id: string): void {
  unsaved.delete(id);
  if (unsaved.size === 0) warned = false;
}

/** Tells the user once, until saving works again. */
export function noteUnsaved(id: string, error: unknown): void {
  unsaved.add(id);
  if (warned) return;
  warned = true;
  const cause = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  notify(
    `This browser's storage is ${cause}, so your changes will not survive a reload. Export them.`,
    "warning",
  );
}

/** Even to name `localStorage` throws where storage is blocked. */
export function orWhenBlocked<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
