/** A custom explains itself the first time that a player meets it. */

import { rulesAddress } from "../choices.js";
import { el, icon } from "../dom.js";
import { hasText, t } from "../i18n.js";
import { remember, settings } from "../settings.js";

/** @type {Record<string, string>} the chapter of the rules for each */
const CHAPTERS = {
  gigackel: "match",
  putzen: "match",
  sign: "signs",
  gestrichen: "gestrichen",
  showdown: "staged",
};

/** @param {string} custom */
export function isNew(custom) {
  return !settings.customsMet.includes(custom);
}

/** @param {string[]} customs */
export function noteMet(customs) {
  if (customs.some(isNew)) remember({ customsMet: [...new Set([...settings.customsMet, ...customs])] });
}

/**
 * @param {string} custom
 * @param {import("./types.js").TableState} table
 * @param {() => unknown} [dismiss]
 */
export function drawCustom(custom, { game, options }, dismiss) {
  const variant = `custom.${custom}.${options.betting}`;
  const href = `${rulesAddress(game, options)}#${CHAPTERS[custom]}`;
  const close = { class: "round", "data-action": "understood", onclick: dismiss };
  return el(
    "div",
    { class: "notice custom", role: "note", "data-key": custom, "data-custom": custom },
    el("p", {}, t(hasText(variant) ? variant : `custom.${custom}`), " ", el("a", { href }, t("custom.rule"))),
    dismiss && el("button", { ...close, "aria-label": t("custom.understood") }, icon("check")),
  );
}
