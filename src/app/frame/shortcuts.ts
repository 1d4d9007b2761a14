import { redo, undo } from "../store/bench.ts";
import { openDialog } from "../store/panels.ts";

const TEXT_ENTRY = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

function onKeyDown(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest(TEXT_ENTRY)) return;
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command && key === "z" && !event.shiftKey) undo();
  else if (command && (key === "z" || key === "y")) redo();
  else if (key === "?") openDialog("keys");
  else return;
  event.preventDefault();
}

/** A control that kept the focus after a click would take Space and the arrows from the car. */
function releaseFocus(): void {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || control.closest(`${TEXT_ENTRY}, select, .floating`)) return;
  control.blur();
}

export function listenForShortcuts(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerup", releaseFocus);
}
