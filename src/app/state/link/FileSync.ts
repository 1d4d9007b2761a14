import type { LinkedFile, SaveRequest, SaveResult } from "../../../formats/link.ts";
import { messageOf } from "../store/notices.ts";
import { notifyKept } from "../store/versions.ts";

/** The workbench's side of a linked file. */
export interface LocalCopy {
  /** Undefined while it is not open. */
  text(): string | undefined;
  /** The text has an error, so it must not reach the game. */
  isBroken(): boolean;
  /** Sees the file before anything is taken from it or written to it. */
  beforeSync?(file: LinkedFile): void;
  /** Takes the file's new text. False means not now. Throws if it cannot be used. */
  load(text: string): boolean;
  /** The copy's changes count from this text of the file. */
  onSynced?(text: string): void;
  /** Puts a text under Versions, and gives the name that it has there. */
  keep(text: string, name: string): Promise<string>;
}

export interface SyncStatus {
  state:
    | "saved"
    | "saving"
    | "closed"
    | "unserved"
    | "broken"
    | "conflict"
    | "missing"
    | "unreadable"
    | "failed"
    | "lossy";
  cause?: string;
}

type Put = (id: number, request: SaveRequest) => Promise<SaveResult>;

const FILE_SIDE = "From the file";

/** The lines of one text that none of the others has. */
export function ownLines(text: string, ...others: string[]): string[] {
  const shared = new Set(others.flatMap((other) => other.split(/\r?\n/)));
  return text.split(/\r?\n/).filter((line) => !shared.has(line));
}

/** Keeps one file and its copy the same. Whichever changed wins; if both did, the user chooses. */
export class FileSync {
  status: SyncStatus = { state: "saved" };
  file: LinkedFile;
  isServed = true;
  readonly local: LocalCopy;
  /** The file's text that the copy may replace. Null lets it write a file that is missing. */
  private base: string | null | undefined;
  /** The last text that both sides had and that the workbench did not write. */
  private lastExternalText = "";
  private readonly put: Put;
  private readonly onChange: () => void;
  private isWriting = false;
  /** What came of this pair of texts, which is not tried again unasked. */
  private refused?: { mine: string; theirs: string | null; status: SyncStatus };

  /** Without a `base`, any difference between the two is a conflict. */
  constructor(file: LinkedFile, local: LocalCopy, base: string | undefined, put: Put, onChange: () => void) {
    this.file = file;
    this.local = local;
    this.base = base;
    this.put = put;
    this.onChange = onChange;
  }

  /** Takes the server's news of the file, or undefined if it is not served. */
  receive(file: LinkedFile | undefined): void {
    if (!this.isServed) this.refused = undefined;
    this.isServed = file !== undefined;
    if (file) this.updateFile(file);
    this.reconcile();
  }

  /** Call it after any change to the copy. */
  reconcile(): void {
    if (this.isWriting) return;
    this.local.beforeSync?.(this.file);
    // `beforeSync` may have changed the copy, and so begun a save.
    if (this.isWriting) return;
    const [mine, { text: theirs, isMissing, problem }] = [this.local.text(), this.file];
    if (mine === undefined) this.show({ state: "closed" });
    else if (!this.isServed) this.show({ state: "unserved" });
    else if (mine === theirs) this.markSynced(mine);
    else if (mine === this.refused?.mine && theirs === this.refused.theirs) this.show(this.refused.status);
    else if (theirs === null && !isMissing) this.show({ state: "unreadable", cause: problem });
    else if (theirs === null && this.base !== null) this.show({ state: "missing", cause: problem });
    else if (theirs !== null && mine === this.base) this.load(mine, theirs);
    else if (theirs !== this.base) this.show({ state: "conflict" });
    else if (this.local.isBroken()) this.show({ state: "broken" });
    else void this.save(mine);
  }

  retry(): void {
    this.refused = undefined;
    this.reconcile();
  }

  /** Settles a conflict, or writes a missing file anew. A text with an error is written once it is mended. */
  keepMine(): void {
    const theirs = this.file.text;
    if (this.status.state === "conflict" && theirs !== null) {
      void this.local.keep(theirs, FILE_SIDE).then(notifyKept);
    }
    this.setBase(theirs);
    this.retry();
  }

  async keepTheirs(): Promise<void> {
    const mine = this.local.text();
    if (mine === undefined) return;
    notifyKept(await this.local.keep(mine, "From the workbench"));
    this.base = mine;
    this.lastExternalText = mine;
    this.retry();
  }

  /** Saves over bytes that could not be read as text. */
  allowLossy(): void {
    if (this.status.state === "lossy" && this.refused) void this.save(this.refused.mine, true);
  }

  /** An event may be older than the answer to a save, and an answer older than an event. */
  private updateFile(file: LinkedFile): void {
    if (file.session !== this.file.session || file.sequence > this.file.sequence) this.file = file;
  }

  private load(mine: string, theirs: string): void {
    // An editor that has not read the file again writes over what was tuned meanwhile.
    const dropsTuning = !this.file.byWorkbench && ownLines(mine, this.lastExternalText, theirs).length > 0;
    try {
      if (!this.local.load(theirs)) return;
      if (dropsTuning) void this.local.keep(mine, "Before an edit to the file");
      this.markSynced(theirs);
    } catch (error) {
      this.refused = { mine, theirs, status: { state: "broken", cause: messageOf(error) } };
      this.show(this.refused.status);
    }
  }

  private setBase(text: string | null): void {
    if (text !== this.base && text !== null) this.local.onSynced?.(text);
    this.base = text;
  }

  private markSynced(text: string): void {
    this.setBase(text);
    if (!this.file.byWorkbench) this.lastExternalText = text;
    this.refused = undefined;
    this.show({ state: this.local.isBroken() ? "broken" : "saved" });
  }

  private async save(mine: string, allowLossy = false): Promise<void> {
    this.isWriting = true;
    this.show({ state: "saving" });
    const theirs = this.file.text;
    const result = await this.write(mine, allowLossy);
    if ("file" in result) this.updateFile(result.file);
    if ("message" in result)
      this.refused = { mine, theirs, status: { state: result.status, cause: result.message } };
    if (result.status === "saved") this.setBase(mine);
    this.isWriting = false;
    this.reconcile();
  }

  /** A text that the workbench did not write is kept first, but only once it is sure to be replaced. */
  private async write(text: string, allowLossy: boolean): Promise<SaveResult> {
    const { text: theirs, revision, byWorkbench, id, path } = this.file;
    const request = { text, base: revision, path, allowLossy };
    if (theirs !== null && !byWorkbench) {
      const check = await this.put(id, { ...request, dryRun: true });
      if (check.status !== "ready") return check;
      await this.local.keep(theirs, FILE_SIDE);
    }
    return this.put(id, request);
  }

  private show(status: SyncStatus): void {
    if (status.state === this.status.state && status.cause === this.status.cause) return;
    this.status = status;
    this.onChange();
  }
}
