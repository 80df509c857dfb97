/** The player's name, settings and finished lessons. The server keeps them for all of the player's devices. */

import { addUnsent, dropUnsent, unsent } from "./me/unsent.js";
import { carryOver } from "./me/upgrade.js";
import { isFinal, request } from "./requests.js";
import { insist } from "./trouble.js";

/**
 * @typedef {object} Settings
 * @property {boolean} sound
 * @property {"slow" | "normal" | "fast"} speed
 * @property {"german" | "french"} suits
 * @property {Record<string, Record<string, unknown>>} lastTable by game: the choices that "Play" repeats
 * @property {string[]} customsMet those that have been explained
 * @property {string} [language] until one is chosen, the browser's
 * @property {boolean} [nameDeleted] keeps a name that some browser still holds from being carried over
 */

/** @typedef {{name: string | null, settings: Partial<Settings>, lessons: string[]}} Me */

/** @type {Settings} */
const DEFAULTS = {
  sound: true,
  speed: "normal",
  suits: "german",
  lastTable: {},
  customsMet: [],
  language: undefined,
};
const RESEND_MS = 15_000;

/** @type {Settings} */
export const settings = { ...DEFAULTS };
/** @type {{name: string | null, lessons: string[]}} lessons are named "GAME/LESSON" */
export const player = { name: null, lessons: [] };
/** Fires "change" when `settings` or `player` may have changed. */
export const settingsEvents = new EventTarget();

/** @type {Me} what the server said last */
let known = { name: null, settings: {}, lessons: [] };
/** @type {Promise<unknown>} */
let sending = Promise.resolve();
let resend = 0;

/** Resolves once the browser has its cookie, and `settings` and `player` are filled in. */
export const arrived = arrive();

async function arrive() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // The Back button shows a copy from the cache, which may hold a name that is deleted by now.
  const embedded = visit?.type !== "back_forward" && document.querySelector("#me")?.textContent;
  adopt(await carryOver(JSON.parse(embedded || "null") ?? (await insist(() => request("/api/me")))));
  // A browser that leaves the cookie out of every page load would reload for ever.
  if (visit?.type !== "reload" && followLanguage()) await new Promise(() => {});
  if (unsent) send();
}

/** @param {Me} me an answer of the server */
export function adopt(me) {
  known = me;
  Object.assign(settings, DEFAULTS, me.settings, unsent?.settings);
  Object.assign(player, { name: me.name, lessons: [...me.lessons, ...(unsent?.lessons ?? [])] });
  settingsEvents.dispatchEvent(new Event("change"));
}

/** Reloads the page if the server would now draw it in another language, and says whether it does. */
export function followLanguage() {
  const { language } = known.settings;
  const other = (language === "de" || language === "en") && language !== document.documentElement.lang;
  if (other) location.reload();
  return other;
}

/**
 * Applies a change at once. Without a connection it is sent later, by this page or the next.
 * @param {Partial<Settings>} changes
 * @param {string[]} [lessons] newly finished
 * @returns {Promise<import("./requests.js").RequestFailure | null>} why the server does not have it yet
 */
export function remember(changes, lessons = []) {
  addUnsent({ settings: changes, lessons });
  adopt(known);
  return send();
}

/** One at a time, so that an earlier change cannot overtake a later one. */
function send() {
  const sent = sending.then(sendUnsent);
  sending = sent;
  return sent;
}

async function sendUnsent() {
  const body = unsent;
  clearTimeout(resend);
  if (!body) return null;
  try {
    const me = await request("/api/me", { body, repeatable: true });
    if (unsent === body) dropUnsent();
    adopt(me);
    if (body.settings?.language) followLanguage();
    return null;
  } catch (failure) {
    if (isFinal(failure)) dropUnsent();
    else resend = setTimeout(send, RESEND_MS);
    return /** @type {import("./requests.js").RequestFailure} */ (failure);
  }
}

addEventListener("online", () => arrived.then(send));
addEventListener("pageshow", (event) => event.persisted && request("/api/me").then(adopt, () => {}));
