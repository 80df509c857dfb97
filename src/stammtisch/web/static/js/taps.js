/**
 * The second half of a double tap does nothing, on every page: it would repeat the first, or hit whatever that
 * has put under the finger. It is known by time and place, since iPhones do not count clicks.
 */

const DOUBLE_TAP_MS = 700;
const FINGER_PX = 32;
const ACTIVATING_KEYS = ["Enter", " "];

/** @type {{time: number, x: number, y: number} | null} */
let first = null;

/** @param {MouseEvent} click */
function guard(click) {
  const { timeStamp: time, clientX: x, clientY: y } = click;
  const target = click.target instanceof Element ? click.target : null;
  if (!click.isTrusted || target?.closest("[data-repeats]")) return;
  if (first && time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < FINGER_PX) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = target?.closest("button:not([aria-disabled=true]), a") ? { time, x, y } : null;
  }
}

addEventListener("click", guard, { capture: true });
addEventListener(
  "keydown",
  ({ key }) => {
    if (!ACTIVATING_KEYS.includes(key)) first = null;
  },
  { capture: true },
);
