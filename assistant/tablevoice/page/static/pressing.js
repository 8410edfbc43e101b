// Decides whether a touch was meant. Each finger is followed by itself, so several can press at once.
//
// A small child taps twice, or keeps on tapping. Such a tap must never land on a button that has only just come
// under the finger, and must never press the same button again.

const NEW_MS = 350; // nobody can have seen a button and aimed at it sooner
const SAME_BURST_MS = 600;
const SAME_SPOT_PX = 60;
const SETTLED_MS = 1500; // after this, even a finger that never stopped tapping means it
const HOLD_MS = 800;

let touches = [];
let lastPointerAt = 0;
let listening = false; // the next press only asks what the button does

const near = (touch, event) => Math.hypot(touch.x - event.clientX, touch.y - event.clientY) < SAME_SPOT_PX;

/** The burst of taps that each pointerdown belongs to. */
const bursts = new WeakMap();

function noteTouch(event) {
  const now = (lastPointerAt = Date.now());
  touches = touches.filter((each) => now - each.at < SAME_BURST_MS || (event.type === "pointerup" && each.id === event.pointerId));
  const earlier = touches.find((each) => near(each, event));
  const burst = earlier ?? { began: now, taps: 0, pressed: new WeakSet() };
  Object.assign(burst, { id: event.pointerId, x: event.clientX, y: event.clientY, at: now });
  if (!earlier) touches.push(burst);
  if (event.type === "pointerdown") {
    burst.taps += 1;
    bursts.set(event, burst);
  }
}

addEventListener("pointerdown", noteTouch, { capture: true });
addEventListener("pointerup", noteTouch, { capture: true });

export function listenToButtons(wanted = !listening) {
  listening = wanted;
  document.documentElement.classList.toggle("listening", listening);
}

const appeared = new WeakMap();

/** For a button that has come into view, or has moved. */
export const markAsNew = (element) => appeared.set(element, Date.now());

function isMeant(element, burst, { buzzer, repeats }) {
  const since = appeared.get(element);
  const age = Date.now() - since;
  const slidUnder = burst.taps > 1 && since >= burst.began;
  if (slidUnder && (age < SETTLED_MS || element.matches(".early"))) return false;
  return buzzer || (age >= NEW_MS && (repeats || !burst.pressed.has(element)));
}

/**
 * A `buzzer` acts when the finger lands, and any other button when it lifts. One that `repeats` may be tapped as fast
 * as you like. `hear` says what it does, for a long press or after the ear has been pressed.
 */
export function pressable(element, { act, hear, buzzer = false, repeats = false }) {
  const use = (event) => {
    if (!listening || !hear) return act(event);
    listenToButtons(false);
    hear();
  };
  markAsNew(element);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // A key or a screen reader makes a click with no pointer before it.
  element.addEventListener("click", (event) => (!event.detail || Date.now() - lastPointerAt > SETTLED_MS) && use(event));
  element.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  element.addEventListener("pointerdown", (down) => {
    const burst = bursts.get(down);
    if (down.button || element.disabled || !isMeant(element, burst, { buzzer, repeats })) return;
    if (buzzer && !listening) {
      navigator.vibrate?.(30);
      act(down);
      return;
    }
    const over = new AbortController();
    const held = hear && setTimeout(() => (over.abort(), hear()), HOLD_MS);
    const end = (up) => {
      if (up.pointerId !== down.pointerId) return;
      over.abort();
      clearTimeout(held);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      if (up.type !== "pointerup" || up.clientX < left || up.clientX > right || up.clientY < top || up.clientY > bottom) return;
      burst.pressed.add(element);
      use(up);
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { signal: over.signal });
  });
  return element;
}
