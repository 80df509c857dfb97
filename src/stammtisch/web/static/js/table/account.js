/** The account of a finished deal: who got what, and why. */

import { el } from "../dom.js";
import { sentences } from "../i18n.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./types.js").Account} Account */

/**
 * @param {Scene} scene
 * @param {Account} account
 */
export function drawAccount(scene, account) {
  const lines = [...account.ending, ...account.chalked].map((line) => el("p", {}, scene.say(line)));
  return scene.layout.countUp(scene, account.counted, lines.length > 0 && el("div", { class: "why" }, lines));
}

/**
 * In a line, for the log and a replay.
 * @param {Scene} scene
 * @param {Account} account
 */
export function summed(scene, { title, ending }) {
  return sentences([title, ...ending].map((line) => scene.say(line)));
}

/**
 * The customs that it speaks of.
 * @param {Account} account
 * @returns {string[]}
 */
export function customsIn({ ending, chalked }) {
  return [...new Set([...ending, ...chalked].flatMap((line) => line.arguments.custom ?? []))];
}
