/** Changes that the server has not taken yet. They outlast the page, and never include the name. */

import { readStored, store } from "./storage.js";

/** @typedef {{settings?: Record<string, unknown>, lessons?: string[]}} Changes */

const KEY = "stammtisch.unsent";
const VERSION = 1;

/** @type {Changes | null} */
export let unsent = null;

/** @param {Changes} changes */
export function addUnsent(changes) {
  const all = [readStored(KEY, VERSION), unsent, changes];
  unsent = {
    settings: Object.assign({}, ...all.map((part) => part?.settings)),
    lessons: [...new Set(all.flatMap((part) => part?.lessons ?? []))],
  };
  store(KEY, { version: VERSION, ...unsent });
}

export function dropUnsent() {
  unsent = null;
  store(KEY, null);
}

if (readStored(KEY, VERSION)) addUnsent({});
