/** Hands the server what earlier releases kept only in this browser. What the server has already wins. */

import { isFinal, request } from "../requests.js";
import { readStored, store } from "./storage.js";

const KEY = "stammtisch.settings";
const VERSION = 1;
const LANGUAGE_COOKIE = /(?:^|; )language=(de|en)(?:;|$)/;

/**
 * @param {import("../settings.js").Me} me
 * @returns {Promise<import("../settings.js").Me>} as the server has it afterwards
 */
export async function carryOver(me) {
  const language = LANGUAGE_COOKIE.exec(document.cookie)?.[1];
  const stored = readStored(KEY, VERSION);
  if (!stored && !language) return me;
  const { name, lessonsDone = [], ...kept } = stored?.settings ?? {};
  const missing = Object.entries({ ...kept, language }).filter(([key]) => !(key in me.settings));
  const wantsName = name && me.name === null && !me.settings.nameDeleted;
  // The name goes by itself, so that its refusal costs nothing else.
  const bodies = [{ settings: Object.fromEntries(missing), lessons: lessonsDone }, wantsName && { name }];
  let latest = me;
  for (const body of bodies.filter(Boolean)) {
    try {
      latest = await request("/api/me", { body, repeatable: true });
    } catch (failure) {
      if (!isFinal(failure)) return latest;
    }
  }
  dropOldStorage();
  return latest;
}

export function dropOldStorage() {
  store(KEY, null);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = "language=; path=/; max-age=0";
}
