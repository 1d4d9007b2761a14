import { capitalized } from "../../../plumbing/words.ts";

/** Makes a sentence of a reader's message, which is written to follow a file's name. A column's name keeps its case. */
export const sentence = (message: string): string =>
  message.replace(/^(the|no|it|its)\b/, capitalized).replace(/\.?$/, ".");
