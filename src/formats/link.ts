// What the workbench and the `gripbench` command say to each other about the files that it was given.

/** The page has `<meta name="gripbench-link">` only when it is served with files. */
export const LINK_META = "gripbench-link";

/** Server-sent events. Each is a `LinkedFile[]` of all files: on connecting, then whenever one changes. */
export const LINK_EVENTS = "link/events";

/** `PUT` a `SaveRequest` to `link/files/ID`. The answer is a `SaveResult`, with status 200 in all cases. */
export const LINK_FILES = "link/files/";

/**
 * The name of the events that are each a `LinkedLevel[]` of all levels. One comes before the files of the same moment:
 * on connecting if there is a level, and then whenever the list changes.
 */
export const LINK_LEVELS_EVENT = "levels";

/** `GET link/levels/ID?revision=…` gives a level's bytes, or 409 if it has changed since. Levels are never written. */
export const LINK_LEVELS = "link/levels/";

/** A level that the command was given, or that its track file names. */
export interface LinkedLevel
  extends Pick<LinkedFile, "id" | "name" | "path" | "revision" | "session" | "sequence"> {
  /** Its `file` in the linked track. A level that is the track by itself has none. */
  namedAs?: string;
  /** Why it has no bytes: it is missing, unreadable or cut short. */
  problem?: string;
}

export interface LinkedFile {
  id: number;
  kind: "car" | "track";
  name: string;
  /** Absolute, so it names the same file when the command is started again. */
  path: string;
  /** Null while the file is deleted or unreadable, and then `problem` says why. */
  text: string | null;
  problem?: string;
  /** Changes whenever the file's bytes do. */
  revision: string;
  /** Whether `text` is null because the file does not exist, as against being unreadable. */
  isMissing?: boolean;
  /** A workbench's save, from any tab, wrote these bytes. */
  byWorkbench?: boolean;
  /** Names one start of the command. */
  session: string;
  /** Rises with each change that a session sees, since answers and events may arrive in any order. */
  sequence: number;
}

export interface SaveRequest {
  text: string;
  /** The revision that this text was edited from. To overwrite or recreate a file, send its latest. */
  base: string;
  /** The file that is meant. A command started again on the same port may give its ID to another. */
  path?: string;
  /** The user has agreed to replace bytes that could not be read as text. */
  allowLossy?: boolean;
  /** Only asks whether the save would be tried. */
  dryRun?: boolean;
}

export type SaveResult =
  | { status: "saved"; file: LinkedFile }
  /** A dry run found nothing in the way. */
  | { status: "ready" }
  /** The file has changed since `base`. Nothing was written. */
  | { status: "conflict"; file: LinkedFile }
  /** The file is as it was. "lossy" asks for `allowLossy`. */
  | { status: "failed" | "lossy"; message: string };
