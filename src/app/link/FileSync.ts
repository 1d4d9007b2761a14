import type { LinkedFile, SaveRequest, SaveResult } from "../../formats/link.ts";

/** The workbench's side of a linked file. */
export interface LocalCopy {
  /** Undefined while it is not open. */
  text(): string | undefined;
  /** The text has an error, so it must not reach the game. */
  isBroken(): boolean;
  /** Takes the file's new text. False means not now. Throws if it cannot be used. */
  adopt(text: string): boolean;
  /** The file and the copy were last the same with this text. */
  agreed(text: string): void;
  /** Sets aside the side of a conflict that the user did not choose. */
  keep(text: string, label: string): void;
}

export interface SyncStatus {
  state: "saved" | "saving" | "closed" | "broken" | "conflict" | "missing" | "failed" | "lossy";
  cause?: string;
}

type Put = (request: SaveRequest) => Promise<SaveResult>;

/** Keeps one file and its copy the same. Whichever changed wins; if both did, the user chooses. */
export class FileSync {
  status: SyncStatus = { state: "saved" };
  file: LinkedFile;
  readonly local: LocalCopy;
  private base: string | undefined;
  private readonly put: Put;
  private readonly onChange: () => void;
  private writing = false;
  private announced: string;
  /** Revisions that we know from answers and the server has yet to announce, oldest first. */
  private echoes: string[] = [];
  private refused?: { text: string; status: SyncStatus };

  /** Without a `base`, any difference between the two is a conflict. */
  constructor(file: LinkedFile, local: LocalCopy, base: string | undefined, put: Put, onChange: () => void) {
    this.file = file;
    this.announced = file.revision;
    this.local = local;
    this.base = base;
    this.put = put;
    this.onChange = onChange;
  }

  /** Takes the server's news of the file, which may be older than the answer to our last save. */
  receive(file: LinkedFile): void {
    if (file.revision === this.announced) return;
    this.announced = file.revision;
    const echo = this.echoes.indexOf(file.revision);
    this.echoes = echo < 0 ? [] : this.echoes.slice(echo + 1);
    if (echo < 0) this.file = file;
    this.reconcile();
  }

  /** Call it after any change to the copy. */
  reconcile(): void {
    if (this.writing) return;
    const [mine, theirs] = [this.local.text(), this.file.text];
    if (mine === undefined) this.show({ state: "closed" });
    else if (mine === theirs) this.agree(mine);
    else if (mine === this.refused?.text && (theirs === null || theirs === this.base))
      this.show(this.refused.status);
    else if (theirs === null) this.show({ state: "missing", cause: this.file.problem });
    else if (mine === this.base) this.adopt(theirs);
    else if (theirs !== this.base) this.show({ state: "conflict" });
    else if (this.local.isBroken()) this.show({ state: "broken" });
    else void this.save(mine);
  }

  retry(): void {
    const wasRewriting = this.refused && this.file.text === null;
    this.refused = undefined;
    if (wasRewriting) this.keepMine();
    else this.reconcile();
  }

  /** Settles a conflict, writes a missing file anew, or agrees to a lossy save. */
  keepMine(): void {
    const [mine, theirs, { state }] = [this.local.text(), this.file.text, this.status];
    if (mine === undefined || this.writing) return;
    this.base = theirs ?? this.base;
    void this.save(mine, state === "lossy");
    if (state === "conflict" && theirs !== null) this.local.keep(theirs, "From the file");
  }

  keepTheirs(): void {
    const mine = this.local.text();
    if (mine === undefined) return;
    this.base = mine;
    this.reconcile();
    this.local.keep(mine, "From the workbench");
  }

  private adopt(text: string): void {
    try {
      if (this.local.adopt(text)) this.agree(text);
    } catch (error) {
      this.show({ state: "broken", cause: String(error) });
    }
  }

  private agree(text: string): void {
    if (text !== this.base) this.local.agreed(text);
    this.base = text;
    this.refused = undefined;
    this.show({ state: "saved" });
  }

  private async save(text: string, allowLossy = false): Promise<void> {
    this.writing = true;
    this.show({ state: "saving" });
    const before = this.file;
    const result = await this.put({ text, base: before.revision, allowLossy });
    this.writing = false;
    if ("message" in result) this.refused = { text, status: { state: result.status, cause: result.message } };
    else if (this.file === before) {
      // Nothing was announced meanwhile, so the answer is the latest news.
      this.file = result.file;
      if (result.file.revision !== this.announced) this.echoes.push(result.file.revision);
    }
    if (result.status === "saved") this.agree(text);
    this.reconcile();
  }

  private show(status: SyncStatus): void {
    if (status.state === this.status.state && status.cause === this.status.cause) return;
    this.status = status;
    this.onChange();
  }
}
