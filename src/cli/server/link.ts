import { createHash } from "node:crypto";
import { unwatchFile, watchFile } from "node:fs";
import { basename, resolve } from "node:path";
import { FileError } from "../../formats/diagnostic.ts";
import { isToml } from "../../formats/identify.ts";
import { checkSize } from "../../formats/limits.ts";
import type { LinkedFile, SaveRequest, SaveResult } from "../../formats/link.ts";
import { type DecodedFile, decodeFile, encodeText } from "../../formats/text.ts";
import { readBytes, writeBytes } from "../files.ts";

/** Polling, unlike the system's events, also sees renames over a file, links and network drives. */
const POLL_MILLISECONDS = 100;

type Source = Pick<LinkedFile, "id" | "kind" | "name" | "path">;
type Listener = (files: LinkedFile[]) => void;

async function look(source: Source): Promise<{ file: LinkedFile; decoded?: DecodedFile }> {
  let revision = "unreadable";
  try {
    const bytes = await readBytes(source.path, source.kind);
    revision = createHash("sha256").update(bytes).digest("hex");
    const decoded = decodeFile(bytes, source.path, source.kind);
    return { file: { ...source, text: decoded.text, revision }, decoded };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { file: { ...source, text: null, problem: error.message, revision } };
  }
}

async function saveTo(source: Source, { text, base, allowLossy }: SaveRequest): Promise<SaveResult> {
  const { file, decoded } = await look(source);
  if (file.text === text) return { status: "saved", file };
  if (file.revision !== base) return { status: "conflict", file };
  if (source.kind === "track" && !isToml(source.name, decoded?.text ?? "")) {
    return { status: "failed", message: "a CSV file cannot hold this change; export the track as TOML" };
  }
  if (decoded?.lossy && !allowLossy) {
    return {
      status: "lossy",
      message: "the file is not UTF-8, so saving would replace some of its characters",
    };
  }
  try {
    const bytes = encodeText(text, decoded?.encoding);
    checkSize(bytes.length, source.path, source.kind);
    await writeBytes(source.path, bytes);
    // Not read back: an edit made in this instant must still count as a change.
    const revision = createHash("sha256").update(bytes).digest("hex");
    return { status: "saved", file: { ...source, text, revision } };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { status: "failed", message: error.message };
  }
}

/** The files that the command was given: the only ones that the server reads or writes for the page. */
export class FileLink {
  readonly sources: readonly Source[];
  /** The revisions that each listener has been told of. */
  private readonly listeners = new Map<Listener, string | undefined>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(cars: readonly string[], track?: string) {
    const kinds = new Map<string, LinkedFile["kind"]>(cars.map((path) => [resolve(path), "car"]));
    if (track) kinds.set(resolve(track), "track");
    this.sources = [...kinds].map(([path, kind], id) => ({ id, kind, name: basename(path), path }));
  }

  /** Tells of all files now, and again at each change. Returns how to stop. */
  subscribe(listener: Listener): () => void {
    const announce = (): void => void this.inTurn(() => this.announce());
    this.listeners.set(listener, undefined);
    for (const { path } of this.sources) watchFile(path, { interval: POLL_MILLISECONDS }, announce);
    announce();
    return () => {
      this.listeners.delete(listener);
      for (const { path } of this.sources) unwatchFile(path, announce);
    };
  }

  save(source: Source, request: SaveRequest): Promise<SaveResult> {
    return this.inTurn(() => saveTo(source, request));
  }

  private async announce(): Promise<void> {
    const files = await Promise.all(this.sources.map(async (source) => (await look(source)).file));
    const revisions = files.map(({ revision }) => revision).join();
    for (const [listener, told] of this.listeners) {
      if (told === revisions) continue;
      this.listeners.set(listener, revisions);
      listener(files);
    }
  }

  /** One job at a time, so that two tabs cannot both pass the check on a revision. */
  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job, job);
    this.queue = result;
    return result;
  }
}
