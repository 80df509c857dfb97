/** Keyboard play: arrows walk along the hand and the buttons, and the focus is never left on nothing. */

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/**
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
export function walkWithArrows(root, event) {
  const step = STEPS.get(event.key);
  const moves = [...root.querySelectorAll("button[data-move]")];
  const index = moves.indexOf(/** @type {Element} */ (event.target));
  if (!step || index < 0) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (moves.at((index + step) % moves.length)).focus();
}

/**
 * After a played card or a used button has gone, puts the focus on the likeliest next move.
 * @param {HTMLElement} root
 */
export function recoverFocus(root) {
  if (document.activeElement !== document.body) return;
  const next = ['.hand-card[data-state="playable"]', ".control:not(.grave)", "button.hand-card"]
    .map((selector) => root.querySelector(selector))
    .find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
