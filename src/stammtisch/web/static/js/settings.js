/** What this browser remembers about its player. Stored as one versioned JSON object. */

const KEY = "stammtisch.settings";
const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {boolean} sound
 * @property {"slow" | "normal" | "fast"} speed
 * @property {"german" | "french"} suits
 * @property {Record<string, Record<string, unknown>>} lastTable by game: the choices that "Play" repeats
 * @property {string[]} lessonsDone as "GAME/LESSON"
 */

/** @type {Settings} */
const DEFAULTS = { name: "", sound: true, speed: "normal", suits: "german", lastTable: {}, lessonsDone: [] };

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...stored() };

/** Fires "change" after `remember`. */
export const settingsEvents = new EventTarget();

/** @param {Partial<Settings>} changes */
export function remember(changes) {
  Object.assign(settings, stored(), changes);
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, settings }));
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @returns {Partial<Settings>} */
function stored() {
  const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  return saved.version === VERSION ? saved.settings : {};
}

/** @param {string} language */
export function switchLanguage(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `language=${language}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}
