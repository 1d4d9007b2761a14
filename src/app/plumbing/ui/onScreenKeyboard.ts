import { isTouchScreen } from "./screen.ts";

/** Pixels. A browser's own bars come and go by less than this. */
const LOWEST_KEYBOARD = 120;

/**
 * An on-screen keyboard covers the page and does not resize it. While one is up, the root element has
 * `data-keyboard`, and the part left in view as `--visible-top` and `--visible-height`. Returns how to stop.
 */
export function followOnScreenKeyboard(): () => void {
  const root = document.documentElement;
  const update = (): void => {
    if (!visualViewport) return;
    const { height, offsetTop, scale } = visualViewport;
    const isUp = root.clientHeight - height * scale > LOWEST_KEYBOARD;
    root.toggleAttribute("data-keyboard", isUp);
    root.style.setProperty("--visible-top", isUp ? `${offsetTop}px` : null);
    root.style.setProperty("--visible-height", isUp ? `${height}px` : null);
  };
  const onResize = (): void => {
    update();
    // An editor keeps its own caret in view.
    if (document.activeElement?.matches("input, textarea"))
      document.activeElement.scrollIntoView({ block: "nearest" });
  };
  const listening = new AbortController();
  visualViewport?.addEventListener("resize", onResize, { signal: listening.signal });
  visualViewport?.addEventListener("scroll", update, { signal: listening.signal });
  return () => listening.abort();
}

/** For `onOpenAutoFocus`: a field that took the focus unasked would raise the keyboard over what just opened. */
export function keepKeyboardDown(event: Event): void {
  if (!isTouchScreen() || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  event.target.focus();
}
