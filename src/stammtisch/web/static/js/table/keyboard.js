/** Keyboard play: arrows walk along the hand and the buttons, and the focus is never left on nothing. */

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);
/** In order. Never a button that gives something up. */
const LIKELIEST = [
  '.hand-card[data-state="playable"]',
  ".control:not(.grave, .quiet, [aria-disabled])",
  "button.hand-card",
];

export class Focus {
  #root;
  #usesKeyboard = false;
  /** @type {Element | undefined} where the focus was put, as opposed to where the player moved it */
  #placed;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener("keydown", (key) => this.#walk(key));
    root.addEventListener("keyup", () => (this.#usesKeyboard = true));
    root.addEventListener("pointerdown", () => (this.#usesKeyboard = false));
  }

  /** After a played card or a used button has gone, puts the focus on the likeliest next move. */
  recover() {
    const { activeElement } = document;
    if (!this.#usesKeyboard || (activeElement !== document.body && activeElement !== this.#placed)) return;
    const next = LIKELIEST.map((selector) => this.#root.querySelector(selector)).find(Boolean);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    this.#placed = next ?? undefined;
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const step = STEPS.get(event.key);
    const moves = [...this.#root.querySelectorAll("button[data-move]")];
    const index = moves.indexOf(/** @type {Element} */ (event.target));
    if (!step || index < 0) return;
    event.preventDefault();
    this.#placed = undefined;
    /** @type {HTMLElement} */ (moves.at((index + step) % moves.length)).focus();
  }
}
