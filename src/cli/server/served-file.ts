import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { FileError } from "../../formats/diagnostic.ts";
import { encodeText } from "../../formats/encode.ts";
import { isMap, isToml } from "../../formats/identify.ts";
import { checkSize } from "../../formats/limits.ts";
import type { LinkedFile, SaveRequest, SaveResult } from "../../formats/link.ts";
import { asTrackText } from "../../formats/map/on-demand.ts";
import { type DecodedFile, decodeFile } from "../../formats/text.ts";
import { trackToToml } from "../../formats/track/write.ts";
import { readBytes } from "../files.ts";
import { kindOfTrackFile, roadOfLogText } from "../log.ts";
import { FileChangedError, writeFiles } from "../write.ts";

type Source = Pick<LinkedFile, "id" | "kind" | "name" | "path">;
type Contents = Omit<LinkedFile, keyof Source | "session" | "sequence">;

export const revisionOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** One linked file on the disk. Its calls must not overlap. */
export class ServedFile {
  readonly source: Source;
  private readonly session = randomUUID();
  private latest?: LinkedFile;
  /** As last read, so that a deleted file is written again in its encoding. */
  private decoded?: DecodedFile;

  constructor(source: Source) {
    this.source = source;
  }

  async read(): Promise<{ file: LinkedFile; bytes?: Uint8Array }> {
    const { path, kind } = this.source;
    try {
      const actual = kind === "track" ? await kindOfTrackFile(path) : kind;
      const bytes = await readBytes(path, actual);
      this.decoded = decodeFile(bytes, path, actual);
      // A log is sent to the page as the track that its GPS gives.
      const text =
        actual === "telemetry"
          ? trackToToml(roadOfLogText(this.decoded.text, path))
          : await asTrackText(this.decoded.text, { file: path });
      return { file: this.record({ text, revision: revisionOf(bytes) }), bytes };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const isMissing = !existsSync(path);
      const revision = isMissing ? "missing" : "unreadable";
      return { file: this.record({ text: null, problem: error.message, isMissing, revision }) };
    }
  }

  async save({ text, base, allowLossy, dryRun }: SaveRequest): Promise<SaveResult> {
    const { path, kind, name } = this.source;
    const { file, bytes: expected } = await this.read();
    if (file.text === text) return { status: "saved", file };
    if (file.revision !== base) return { status: "conflict", file };
    if (!expected && !file.isMissing) {
      return { status: "failed", message: "the file cannot be read, so it is not written over" };
    }
    const onDisk = this.decoded?.text ?? "";
    if (kind === "track" && (isMap(onDisk) || !isToml(name, onDisk))) {
      const holder = isMap(onDisk) ? "a map" : "a CSV file";
      return { status: "failed", message: `${holder} cannot hold this change; export the track as TOML` };
    }
    if (expected && this.decoded?.lossy && !allowLossy) {
      const message = "the file is not UTF-8, so saving would replace some of its characters";
      return { status: "lossy", message };
    }
    if (dryRun) return { status: "ready" };
    try {
      const bytes = encodeText(text, this.decoded?.encoding);
      checkSize(bytes.length, path, kind);
      await writeFiles([{ path, bytes, expected: expected ?? null }]);
      // Not read back: an edit made in this instant must still count as a change.
      return { status: "saved", file: this.record({ text, revision: revisionOf(bytes), byWorkbench: true }) };
    } catch (error) {
      if (error instanceof FileChangedError) return { status: "conflict", file: (await this.read()).file };
      if (!(error instanceof FileError)) throw error;
      return { status: "failed", message: error.message };
    }
  }

  private record(contents: Contents): LinkedFile {
    if (this.latest?.revision !== contents.revision) {
      const sequence = (this.latest?.sequence ?? 0) + 1;
      this.latest = { ...this.source, ...contents, session: this.session, sequence };
    }
    return this.latest;
  }
}
