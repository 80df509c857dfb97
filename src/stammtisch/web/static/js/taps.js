/**
 * The second half of a double tap does nothing, on every page: it would repeat the first, or hit whatever that
 * has put under the finger. It is known by time and place, since iPhones do not count clicks.
 */

const DOUBLE_TAP_MS = 700;
const FINGER_PX = 32;
const ACTIVATING_KEYS = ["Enter", " "];

/** @type {MouseEvent | null} */
let first = null;

/** @param {MouseEvent} click */
function guard(click) {
  const target = click.target instanceof Element ? click.target : null;
  if (!click.isTrusted || target?.closest("[data-repeats]")) return;
  const isQuick = first && click.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  if (
    first &&
    isQuick &&
    Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < FINGER_PX
  ) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = target?.closest("button:not([aria-disabled=true]), a") ? click : null;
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
