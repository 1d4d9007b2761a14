import { notifyError } from "../store/notices.ts";
import { isShareLink } from "./prefix.ts";

async function follow(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!isShareLink(hash)) return;
  try {
    await (await import("./open.ts")).openLink(hash);
    // Or a reload would open it afresh, in place of what the user has made of it.
    history.replaceState(null, "", pathname + search);
  } catch (error) {
    notifyError(error);
  }
}

/** Opens the link in the address bar, and any that is pasted there later. */
export function followShareLinks(): Promise<void> {
  addEventListener("hashchange", follow);
  return follow();
}
