import { shortcutKey } from "../../plumbing/shortcutKey.ts";
import { TEXT_ENTRY } from "../../plumbing/ui/focus.ts";
import { redo, undo } from "../../state/store/bench.ts";
import { openDialog } from "../../state/store/panels.ts";

function onKeyDown(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest(TEXT_ENTRY)) return;
  const key = shortcutKey(event);
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (command && key === "z" && !event.shiftKey) undo();
  else if (command && (key === "z" || key === "y")) redo();
  else if (key === "?") openDialog("keys");
  else return;
  event.preventDefault();
}

export function listenForShortcuts(): void {
  addEventListener("keydown", onKeyDown);
}
