import { isToml } from "../identify.ts";

/** Under this first line, x and y are a flat loop in metres, whatever they look like and whatever else is there. */
export const FLAT_LOOP = "# gripbench: flat loop\n";

/** The version of the rules for roads in CSV. It is stored beside a track's text, whose meaning must not change. */
export const CSV_RULES = 2;

/** A stored track's text, to be read as it was when it was stored. With no version, every road was a flat loop. */
export const storedTrackText = ({
  file,
  text,
  csvRules,
}: {
  file: string;
  text: string;
  csvRules?: number;
}): string => (csvRules !== undefined || isToml(file, text) ? text : FLAT_LOOP + text);
