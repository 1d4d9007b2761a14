import { createReadStream, existsSync, readdirSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CarFile, readCar } from "../formats/car/read.ts";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { encodeText } from "../formats/encode.ts";
import { refuseForeign } from "../formats/foreign.ts";
import { HEAD_BYTES, isMap } from "../formats/identify.ts";
import { checkSize, type FileKind, maxBytes } from "../formats/limits.ts";
import { type DecodedFile, decodeFile } from "../formats/text.ts";
import { fileError } from "./file-error.ts";
import { guardInput } from "./out.ts";
import { onWarning, print, printMessage, warnAbout } from "./output.ts";

/** This file is two folders below the package in the source, and three once built. */
const PACKAGE = fileURLToPath(
  new URL(import.meta.url.endsWith(".ts") ? "../.." : "../../..", import.meta.url),
);

export const packagePath = (...parts: string[]): string => join(PACKAGE, ...parts);

/** The names of the cars or tracks that come with the package. */
export const shipped = (folder: "presets" | "presets/tracks"): string[] =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith(".toml"))
    .map((name) => basename(name, ".toml"));

/** The bytes up to and including the one at the offset `end`. */
export const readTo = async (path: string, end: number): Promise<Uint8Array> =>
  Buffer.concat(await createReadStream(path, { end }).toArray());

export async function readBytes(path: string, kind: FileKind): Promise<Uint8Array> {
  if (path === "") throw new Error("a file's name is empty");
  try {
    const { size } = await stat(path);
    // If a file is too large because it is a 3D model, say so, which helps more than naming the limit.
    if (size > maxBytes(kind)) refuseForeign(await readTo(path, HEAD_BYTES), path, kind);
    checkSize(size, path, kind);
    // A pipe has no size, so reading stops one byte past the limit.
    return await readTo(path, maxBytes(kind));
  } catch (error) {
    throw fileError(path, "read", error);
  }
}

export interface LoadedFile extends DecodedFile {
  /** As read, for a write's `expected`. */
  bytes: Uint8Array;
}

const JSON_GIVEN =
  "this is JSON. For an exported car, name the TOML file that it came from; for a saved bench, drop it on the workbench";
const EMPTY =
  "the file is empty; if a command's output was sent to it with >, the shell emptied it before the command " +
  "could read it. Restore it, and use --out in place of >";

/** Refuses to write a text over the file that it came from, if that would lose characters. */
export function checkLossless({ lossy }: DecodedFile, path: string): void {
  if (!lossy) return;
  const cause = "the file is not UTF-8, so writing it would lose characters; save it as UTF-8";
  throw new FileError(startOf(path), cause);
}

/** An empty file is refused, or gets a warning where it has a meaning: an empty track is open ground. */
export async function loadText(
  path: string,
  kind: FileKind,
  mayBeEmpty = kind === "track",
): Promise<LoadedFile> {
  const bytes = await readBytes(path, kind);
  const decoded = decodeFile(bytes, path, kind);
  if (/^\s*\{\s*"/.test(decoded.text) && !isMap(decoded.text, path))
    throw new FileError(startOf(path), JSON_GIVEN);
  if (decoded.text === "" && !mayBeEmpty) throw new FileError(startOf(path), EMPTY);
  if (decoded.text === "") warnAbout(path, EMPTY);
  if (guardInput(path, kind, bytes)) checkLossless(decoded, path);
  return { ...decoded, bytes };
}

export type LoadedCar = CarFile & LoadedFile;

/** Reads a car, and prints its warnings. */
export async function loadCar(path: string): Promise<LoadedCar> {
  if (!existsSync(path) && shipped("presets").includes(path)) {
    const advice = `to start from that preset, run: gripbench new ${path} --out ${path}.toml`;
    throw new FileError(startOf(path), `there is no such file; ${advice}`);
  }
  const source = await loadText(path, "car");
  return { ...source, ...readCar(source.text, { file: path, onWarning }) };
}

/** Prints a file's edited text in the encoding that the file has. */
export async function printEdited(source: DecodedFile, text: string): Promise<void> {
  if (source.lossy)
    printMessage("gripbench: warning: the file is not UTF-8, so some characters have become \uFFFD");
  await print(encodeText(text, source.encoding));
}
