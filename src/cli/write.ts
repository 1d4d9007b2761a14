// Files are written beside their place and then renamed into it, so a reader sees the old file or the new one.
// This is not write-file-atomic, which does not notice a partial write and cannot check before it renames.

import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { fileError } from "./file-error.ts";

export interface FileWrite {
  path: string;
  bytes: Uint8Array;
  /** The bytes that the caller read, or null if it found no file. Anything else there refuses the write. */
  expected?: Uint8Array | null;
}

/** Someone else has saved the file since it was read. Their version is still on the disk. */
export class FileChangedError extends FileError {
  constructor(path: string) {
    super(startOf(path), "the file has changed since it was read, so nothing was written");
  }
}

const statOf = (path: string): fs.Stats | undefined => fs.statSync(path, { throwIfNoEntry: false });

/** Also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  const folder = fs.realpathSync.native(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false });
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

/** The file that a write to this path replaces or creates. Throws if it may not be written. */
function writableTarget(path: string): string {
  const old = statOf(path);
  if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it is a folder");
  if (old && !old.isFile()) throw new Error("it is a device or a pipe");
  // Renaming over a read-only file would succeed, but its owner has asked that it stay as it is.
  if (old && (old.mode & 0o222) === 0) throw new Error("it is read-only");
  const target = followLinks(path);
  fs.accessSync(old ? target : dirname(target), fs.constants.W_OK);
  return target;
}

/** A file's next contents, which reach its place at `commit`. Call `discard` afterwards, whatever happened. */
export class StagedFile {
  readonly path: string;
  /** The path with its symbolic links followed. */
  readonly target: string;
  expected: FileWrite["expected"];
  private readonly staged: string;
  /** A second name for the replaced file, until all files are in place. */
  private readonly backup: string;
  private handle?: FileHandle;
  private stopWatching?: () => void;

  constructor(path: string, expected?: FileWrite["expected"]) {
    this.path = path;
    this.expected = expected;
    this.target = this.attempt(() => writableTarget(path));
    // Game engines do not import a file whose name starts with a dot.
    const name = join(dirname(this.target), `.gripbench-${randomUUID()}`);
    this.staged = `${name}.new`;
    this.backup = `${name}.old`;
  }

  /** All of these files take their places, or none does. */
  static async commit(files: readonly StagedFile[]): Promise<void> {
    for (const file of files) await file.finish().catch((error) => file.fail(error));
    // From here on all is synchronous, so that nothing in this process can come between the steps.
    for (const file of files) file.attempt(() => file.checkUnchanged(file.target));
    const replaced: StagedFile[] = [];
    try {
      for (const file of files) {
        file.attempt(() => file.replace());
        replaced.push(file);
        // This catches a save that came after the first check, and puts it back.
        file.attempt(() => file.checkUnchanged(file.backup));
      }
    } catch (error) {
      for (const file of replaced) file.attempt(() => file.restore());
      throw error;
    }
  }

  async append(bytes: string | Uint8Array): Promise<void> {
    await this.opened()
      .then((handle) => handle.appendFile(bytes))
      .catch((error) => this.fail(error));
  }

  async discard(): Promise<void> {
    await this.handle?.close();
    this.stopWatching?.();
    this.removeScratch();
  }

  private async opened(): Promise<FileHandle> {
    this.stopWatching ??= onExit(() => this.removeScratch());
    this.handle ??= await open(this.staged, "wx", statOf(this.target)?.mode);
    return this.handle;
  }

  private async finish(): Promise<void> {
    const handle = await this.opened();
    const old = statOf(this.target);
    if (old) {
      // Only root can give a file away, and some disks have no owners or modes.
      await handle.chown(old.uid, old.gid).catch(() => handle.chown(-1, old.gid).catch(() => {}));
      await handle.chmod(old.mode).catch(() => {});
    }
    await handle.sync();
    await handle.close();
  }

  private checkUnchanged(name: string): void {
    const { expected } = this;
    if (expected === undefined) return;
    const same = fs.existsSync(name) ? expected && fs.readFileSync(name).equals(expected) : !expected;
    if (!same) throw new FileChangedError(this.path);
  }

  private replace(): void {
    try {
      fs.linkSync(this.target, this.backup);
    } catch {
      // FAT disks and some network drives have no hard links.
      if (fs.existsSync(this.target)) fs.copyFileSync(this.target, this.backup);
    }
    fs.renameSync(this.staged, this.target);
  }

  private restore(): void {
    if (fs.existsSync(this.backup)) fs.renameSync(this.backup, this.target);
    else fs.rmSync(this.target);
  }

  private removeScratch(): void {
    for (const name of [this.staged, this.backup]) fs.rmSync(name, { force: true });
  }

  private attempt<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      return this.fail(error);
    }
  }

  private fail(error: unknown): never {
    throw fileError(this.path, "write", error);
  }
}

/**
 * Writes all of these files whole, or none of them. Each keeps its mode, its owner and any symbolic link to it.
 * Files that are `staged` already take their places with them.
 * Throws a `FileChangedError` for a file that is not as `expected`, and a `FileError` for any other failure.
 */
export async function writeFiles(
  writes: readonly FileWrite[],
  staged: readonly StagedFile[] = [],
): Promise<void> {
  const files = [...writes.map(({ path, expected }) => new StagedFile(path, expected)), ...staged];
  const twice = files.find(({ target }, index) => files.findIndex((file) => file.target === target) < index);
  if (twice) throw new FileError(startOf(twice.path), "the file is named twice, so nothing was written");
  try {
    for (const [index, { bytes }] of writes.entries()) await files[index].append(bytes);
    await StagedFile.commit(files);
  } finally {
    for (const file of files) await file.discard();
  }
}
