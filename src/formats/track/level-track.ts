import { TRACK_FORMAT } from "../../tracks/track.ts";
import { baseName } from "../file-name.ts";
import { floatLiteral, writeValue } from "../toml/literal.ts";

/** The track that a level's file is by itself: that one mesh, with no plane. */
export function levelTrackText(file: string, scale?: number): string {
  const name = baseName(file).replace(/\.gl(b|tf)$/i, "") || "Level";
  const [quotedName, quotedFile] = [name, file].map(writeValue);
  const scaleLine = scale === undefined ? "" : `scale = ${floatLiteral(scale)}\n`;
  return `format = ${TRACK_FORMAT}\nname = ${quotedName}\nground = false\n\n[[mesh]]\nfile = ${quotedFile}\n${scaleLine}`;
}
