/** The notice with a button that appears when something that the page needs does not arrive. */

import { PATIENCE_MS, wasRefused } from "./requests.js";

const AGAIN_MS = 10_000;

const notice = /** @type {HTMLElement} */ (document.querySelector("#trouble"));
const [words, button] = notice.children;
const silence = words.textContent;

/** @type {Map<object, {text: string, again: () => void}>} by what has gone wrong */
const troubles = new Map();

button.addEventListener("click", (click) => {
  click.preventDefault();
  if (troubles.size === 0) location.reload();
  for (const { again } of [...troubles.values()]) again();
});

/**
 * Shows the notice until `clearTrouble` is called with the same cause.
 * @param {object} cause
 * @param {() => void} again what its button does
 * @param {string} [text] if there is more to say than that the server is silent
 */
export function showTrouble(cause, again, text = "") {
  troubles.set(cause, { text, again });
  draw();
}

/** @param {object} [cause] */
export function clearTrouble(cause) {
  if (cause) troubles.delete(cause);
  draw();
}

function draw() {
  const [first] = troubles.values();
  // The style sheet shows the notice by itself after a while, in case the scripts never arrive.
  notice.removeAttribute("data-loading");
  notice.hidden = !first;
  words.textContent = first?.text || silence;
}

/**
 * Loads something that the page cannot do without. After a silence it also tries again by itself.
 * @template Value
 * @param {() => Promise<Value>} load
 * @returns {Promise<Value>} never rejects
 */
export async function insist(load) {
  for (;;) {
    try {
      const value = await load();
      if (troubles.has(load)) clearTrouble(load);
      return value;
    } catch (failure) {
      const refused = wasRefused(failure);
      await new Promise((resolve) => {
        const again = () => {
          clearTrouble(load);
          resolve(null);
        };
        showTrouble(load, again, refused ? /** @type {Error} */ (failure).message : "");
        if (!refused) setTimeout(resolve, AGAIN_MS);
      });
    }
  }
}

/**
 * Waits for a script or a style sheet. A browser remembers that a script failed, so only a reload helps.
 * @template Value
 * @param {Promise<Value>} loading
 * @returns {Promise<Value>} never rejects
 */
export function loaded(loading) {
  const offerReload = () => showTrouble(loading, () => location.reload());
  const timer = setTimeout(offerReload, 2 * PATIENCE_MS);
  return new Promise((resolve) => {
    loading.then((value) => {
      clearTimeout(timer);
      clearTrouble(loading);
      resolve(value);
    }, offerReload);
  });
}
