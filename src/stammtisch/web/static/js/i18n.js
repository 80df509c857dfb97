/** The texts of the page's language. They come from the server's catalog, and follow `locale/speaker.py`. */

import { request } from "./requests.js";
import { arrived, settings } from "./settings.js";
import { clearTrouble, insist } from "./trouble.js";

/** @typedef {Record<string, any>} TextArguments */
/** @typedef {{key: string, arguments: TextArguments}} Phrase */
/** @typedef {{names: string[], sides: number, you: number | null}} Readers who sits where, and who reads */

export const language = document.documentElement.lang;

/** @type {Record<string, string>} */
let catalog = {};
let ownPattern = "";

/**
 * Resolves once the texts, the player's cookie and their settings are there. A page's script awaits it first.
 * No module that others import may await anything itself: WebKit then runs its importers too early.
 */
export const ready = arrived.then(async () => {
  catalog = await insist(() => request(`/locale/${language}.json`));
  clearTrouble();
});

const CODED_ARGUMENTS = ["suit", "rank", "figure", "opening", "often", "often_else"];

/** @param {string} pattern of the game on this page, whose cards may have names of their own */
export function nameCardsBy(pattern) {
  ownPattern = pattern;
}

/**
 * The text for a key, with its arguments filled in.
 * @param {string} key
 * @param {TextArguments} [args]
 * @param {Readers} [readers] needed for a text about a `seat` or a `side`
 * @returns {string}
 */
export function t(key, args = {}, readers = undefined) {
  const form = readers && isAboutReader(args, readers) && hasText(`${key}.you`) ? `${key}.you` : key;
  const text = catalog[`${settings.suits === "french" ? "french" : ownPattern}.${form}`] ?? catalog[form];
  if (text === undefined) {
    console.error(`No ${language} text for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    if (readers && name === "name" && "seat" in args) return readers.names[args.seat];
    return readers && name === "whom" ? whom(args.side, readers) : spell(name, args[name], readers);
  });
}

/**
 * @param {Phrase} phrase
 * @param {Readers} [readers]
 */
export function say(phrase, readers) {
  return t(phrase.key, phrase.arguments, readers);
}

/**
 * A side as the object of a sentence.
 * @param {number} side
 * @param {Readers} readers
 */
export function whom(side, { names, sides, you }) {
  const members = names.filter((_, seat) => seat % sides === side);
  if (you !== null && you % sides === side) return t(members.length > 1 ? "whom.us" : "whom.you");
  return you !== null && sides === 2 && members.length > 1 ? t("whom.opponents") : listOf(members);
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
 * @param {TextArguments} args
 * @param {Readers} readers
 */
function isAboutReader({ seat, side }, { sides, you }) {
  return you !== null && (seat === undefined ? side === you % sides : seat === you);
}

/**
 * @param {string} name
 * @param {any} value
 * @param {Readers} [readers]
 * @returns {string}
 */
function spell(name, value, readers) {
  if (value === undefined) console.error(`No argument ${name} for a text`);
  if (value?.key) return say(value, readers);
  if (name === "cards" && Array.isArray(value)) return listOf(value.map((card) => spell("card", card)));
  const code = String(value);
  if (name === "card") return t("card", { suit: code[0], rank: code[1] });
  return CODED_ARGUMENTS.includes(name) ? t(`${name.split("_")[0]}.${code}`) : code;
}
