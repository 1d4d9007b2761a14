/** Controls that a finger may land on while it means to scroll. Each has `touch-action: pan-y`. */
const DRAGGED = 'input[type="range"], [role="slider"]';
/** Pixels that a finger moves before its direction is known. */
const SLOP = 8;
/** Milliseconds that a finger rests on a handle to take it. */
const HOLD = 300;
/** Milliseconds that a finger rests on a slider to read its help. Lifting it then sets nothing. */
export const LONG_PRESS = 500;
/** Milliseconds. A finger that lands so soon after the page has moved is there to stop it. */
const COASTING = 50;

export type SwipeMeaning = "unknown" | "drag" | "scroll";
type Place = Pick<PointerEvent, "clientX" | "clientY">;

/** A finger that sets off sideways drags, and one that sets off up or down scrolls. */
export function swipeMeaning(from: Place, to: Place): SwipeMeaning {
  const [across, along] = [Math.abs(to.clientX - from.clientX), Math.abs(to.clientY - from.clientY)];
  if (Math.hypot(across, along) < SLOP) return "unknown";
  return across > along ? "drag" : "scroll";
}

interface Touch {
  readonly control: Element;
  readonly down: PointerEvent;
  /** A range input's, before the finger landed. */
  readonly value: number | undefined;
  /** A range input's, under the finger. */
  landedOn?: number;
  meaning: SwipeMeaning;
}

let touch: Touch | undefined;
let lastScroll = Number.NEGATIVE_INFINITY;

function onPointerDown(down: PointerEvent): void {
  const control = down.target instanceof Element ? down.target.closest(DRAGGED) : null;
  if (down.pointerType !== "touch") touch = undefined;
  else if (control) {
    const value = control instanceof HTMLInputElement ? control.valueAsNumber : undefined;
    touch = { control, down, value, meaning: down.timeStamp - lastScroll < COASTING ? "scroll" : "unknown" };
  }
}

function onPointerMove(event: PointerEvent): void {
  if (touch?.down.pointerId !== event.pointerId) return;
  const { down, value } = touch;
  if (touch.meaning === "unknown") {
    if (value === undefined && event.timeStamp - down.timeStamp > HOLD) touch.meaning = "drag";
    else touch.meaning = swipeMeaning(down, event);
  }
  if (touch.meaning !== "drag") event.stopPropagation();
}

/** A browser moves a range input's thumb to the finger as it lands. */
function onInput(event: Event): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || touch?.control !== target) return;
  if (touch.meaning === "drag") return;
  event.stopPropagation();
  touch.landedOn = target.valueAsNumber;
  target.valueAsNumber = touch.value ?? 0;
}

/** A tap sets a slider. The browser ends a swipe with "pointercancel" instead. */
function onPointerUp({ target, pointerId, timeStamp }: PointerEvent): void {
  if (touch?.down.pointerId !== pointerId || touch.meaning !== "unknown") return;
  if (!(target instanceof HTMLInputElement) || touch.landedOn === undefined) return;
  if (timeStamp - touch.down.timeStamp >= LONG_PRESS) return;
  touch.meaning = "drag";
  target.valueAsNumber = touch.landedOn;
  target.dispatchEvent(new Event("input", { bubbles: true }));
}

function onTouchEnd({ target }: TouchEvent): void {
  if (target instanceof Node && touch?.control.contains(target)) touch = undefined;
}

function onScroll({ timeStamp }: Event): void {
  lastScroll = timeStamp;
}

/** A swipe up or down scrolls the page whatever it starts on. A control takes a finger that sets off sideways. */
export function letSwipesScroll(): void {
  const options = { capture: true, passive: true };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("pointermove", onPointerMove, options);
  addEventListener("input", onInput, options);
  addEventListener("pointerup", onPointerUp, options);
  addEventListener("scroll", onScroll, options);
  addEventListener("touchend", onTouchEnd, options);
  addEventListener("touchcancel", onTouchEnd, options);
}

/** A `ref` for a handle that also moves up and down: once a finger has taken it, the page stays still. */
export function holdsPageStill(handle: SVGElement | null): () => void {
  const onTouchMove = (event: TouchEvent): void => {
    if (touch?.meaning === "drag" && event.cancelable) event.preventDefault();
  };
  handle?.addEventListener("touchmove", onTouchMove, { passive: false });
  return () => handle?.removeEventListener("touchmove", onTouchMove);
}
