/** The server's HTTP routes. */

import { toast } from "./dialog.js";
import { t } from "./i18n.js";
import { PATIENCE_MS, request } from "./requests.js";
import { insist } from "./trouble.js";

/**
 * @typedef {{default: any, values?: any[], min?: number, max?: number}} Option
 * @typedef {object} GameInfo
 * @property {string} title
 * @property {Record<string, Option>} options
 * @property {Record<string, Record<string, any>>} presets
 * @property {string} first_preset
 * @property {boolean} can_knock
 * @typedef {{games: Record<string, GameInfo>, levels: string[], default_level: string, limits: Record<string, number>}} Offer
 */

/**
 * @param {string} path
 * @param {object} [body] makes it a POST; a file is sent as it is
 * @param {import("./requests.js").Asking} [asking]
 * @returns {Promise<any>} rejects with an error whose message a player can read
 */
export function ask(path, body, asking) {
  return request(path, { body, ...asking }).catch((failure) => {
    throw Object.assign(failure, { message: t(failure.code, failure.details) });
  });
}

/**
 * Gets what the page cannot do without, however long that takes.
 * @param {string} path
 */
export function insistOn(path) {
  return insist(() => ask(path));
}

/** @returns {Promise<Offer>} the games, bot levels and limits of this server */
export function askOffer() {
  return insistOn("/api/games");
}

/**
 * Does a button's work, once at a time. If that fails, says why and leaves the button to be tapped again.
 * @param {Element} button
 * @param {() => Promise<unknown>} work
 */
export async function busyWith(button, work) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  button.ariaBusy = null;
}

/**
 * Goes to another page. Resolves only if the Back button brings this very page back, or if the other is too slow.
 * @param {string} address
 */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pagehide", resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  });
}
