import { LINK_META } from "../../../formats/link.ts";

/** Whether the `gripbench` command serves this page, with files to keep in sync. */
export const hasLink = (): boolean => document.querySelector(`meta[name="${LINK_META}"]`) !== null;
