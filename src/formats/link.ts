// What the workbench and the `gripbench` command say to each other about the files that it was given.

/** The page has `<meta name="gripbench-link">` only when it is served with files. */
export const LINK_META = "gripbench-link";

/** Server-sent events. Each is a `LinkedFile[]` of all files: on connecting, then whenever one changes. */
export const LINK_EVENTS = "link/events";

/** `PUT` a `SaveRequest` to `link/files/ID`. The answer is a `SaveResult`, with status 200 in all cases. */
export const LINK_FILES = "link/files/";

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
}

export interface SaveRequest {
  text: string;
  /** The revision that this text was edited from. To overwrite or recreate a file, send its latest. */
  base: string;
  /** The user has agreed to replace bytes that could not be read as text. */
  allowLossy?: boolean;
}

export type SaveResult =
  | { status: "saved"; file: LinkedFile }
  /** The file has changed since `base`. Nothing was written. */
  | { status: "conflict"; file: LinkedFile }
  /** The file is as it was. "lossy" asks for `allowLossy`. */
  | { status: "failed" | "lossy"; message: string };
