import { useSyncExternalStore } from "react";

const FINGER = "(pointer: coarse)";

function mediaHook(query: string): () => boolean {
  const subscribe = (listener: () => void): (() => void) => {
    const media = matchMedia(query);
    media.addEventListener("change", listener);
    return () => media.removeEventListener("change", listener);
  };
  return () => useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** A narrow window, or a touch screen of any size: turning a tablet must not rebuild its panels. */
export const useCompact = mediaHook(`(width < 900px), ${FINGER}`);

/** The pointer is a finger, so there are pedals on screen and perhaps no keys. */
export const useTouchScreen = mediaHook(FINGER);

/** The same, outside React. */
export const isTouchScreen = (): boolean => matchMedia(FINGER).matches;

/** What the user does to press something, to begin a sentence. */
export const usePressWord = (): "Tap" | "Click" => (useTouchScreen() ? "Tap" : "Click");

/** A compact screen has room for two panels at once. */
export const useTabletSize = mediaHook("(width >= 700px) and (height >= 660px)");
