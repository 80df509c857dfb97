/** The texts of the page's language. They come from the same catalog as the server's. */

import { request } from "./requests.js";
import { arrived, settings } from "./settings.js";
import { clearTrouble, insist } from "./trouble.js";

/** @typedef {Record<string, unknown>} TextArguments */

export const language = document.documentElement.lang;

// Every page's script needs the texts, so this is where all of them wait for the player's cookie and settings.
await arrived;
/** @type {Record<string, string>} */
const catalog = await insist(() => request(`/locale/${language}.json`));
clearTrouble();

// Arguments with these names hold codes: suit="H" is shown as the text "suit.H".
const CODED_ARGUMENTS = ["suit", "rank", "figure", "opening"];

/**
 * The text for a key, with its arguments filled in.
 * @param {string} key
 * @param {TextArguments} [args]
 * @returns {string}
 */
export function t(key, args = {}) {
  // With French suits on the table, cards go by their French-suited names.
  const text = catalog[`${settings.suits}.${key}`] ?? catalog[key];
  if (text === undefined) {
    console.error(`No ${language} text for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => spell(name, args[name]));
}

/** @param {string} key */
export function hasText(key) {
  return key in catalog;
}

/**
 * "Anna, Uwe and Karl".
 * @param {string[]} words
 */
export function listOf(words) {
  return new Intl.ListFormat(language).format(words);
}

/**
 * Joins sentences, and gives a heading among them its full stop.
 * @param {string[]} parts
 */
export function sentences(parts) {
  return parts.map((part) => (/[.!?][”“]?$/.test(part) ? part : `${part}.`)).join(" ");
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function spell(name, value) {
  if (value === undefined) console.error(`No argument ${name} for a text`);
  const code = String(value);
  if (name === "card") return t("card", { suit: code[0], rank: code[1] });
  return CODED_ARGUMENTS.includes(name) ? t(`${name}.${code}`) : code;
}
