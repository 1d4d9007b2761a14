export const TEXT_ENTRY =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

const KEEPS_FOCUS = `${TEXT_ENTRY}, select, .floating`;

/** A control that kept the focus after a click would take Space and the arrows from the car. */
export function releaseFocusAfterClicks(): void {
  let byPointer = false;
  const release = (control: unknown): void => {
    if (byPointer && control instanceof HTMLElement && !control.closest(KEEPS_FOCUS)) control.blur();
  };
  addEventListener(
    "pointerdown",
    () => {
      byPointer = true;
    },
    true,
  );
  addEventListener(
    "keydown",
    ({ key }) => {
      if (key === "Tab") byPointer = false;
    },
    true,
  );
  addEventListener("pointerup", () => release(document.activeElement));
  addEventListener(
    "change",
    ({ target }) => byPointer && target instanceof HTMLSelectElement && target.blur(),
  );
  // A menu or a dialog that closes hands the focus back to its button.
  addEventListener("focusin", ({ target }) => target instanceof HTMLButtonElement && release(target));
}
