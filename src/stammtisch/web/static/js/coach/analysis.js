/** The list of a position's moves, and who probably holds what. */

import { el, spoken } from "../dom.js";
import { say, t } from "../i18n.js";
import { cardName, cardPicture } from "../table/cards.js";
import { percent, rounded } from "./words.js";

/** @typedef {import("./types.js").Analysis} Analysis */

/**
 * @param {Analysis} analysis
 * @param {{pattern: string, names: string[], made?: string, onTry?: (move: string) => unknown}} setting
 */
export function drawAnalysis(analysis, { pattern, names, made, onTry }) {
  const { choices, margin, contest, open, holdings } = analysis;
  const rows = choices.map(({ move, name, chance, error, reason, is_best }) => {
    const words = [
      el("strong", {}, say(name), move === made && ` (${t("analysis.made")})`),
      el("b", {}, percent(chance), el("small", {}, ` ±${rounded(Math.max(1, 200 * error))}`)),
      el("progress", { value: chance, "aria-hidden": true }),
      el("small", { class: "reason" }, say(reason)),
      open && el("small", { class: "open" }, t("analysis.open", { chance: percent(open[move]) })),
    ];
    const marks = { "data-choice": move, "data-best": is_best };
    const canTry = onTry && move !== "wait";
    return el(
      "li",
      {},
      el(canTry ? "button" : "div", { ...marks, onclick: canTry && (() => onTry(move)) }, words),
    );
  });
  const isDecided = /^margin\.(won|lost)/.test(margin?.key ?? "");
  return el(
    "div",
    { class: "analysis" },
    el("p", { class: "tip" }, t(`analysis.about.${contest}`), onTry && ` ${t("analysis.try")}`),
    margin && isDecided && el("p", {}, say(margin)),
    el("ol", { class: "choices" }, rows),
    open && el("p", { class: "tip" }, t("analysis.open.about")),
    el("h3", {}, t("analysis.holdings")),
    holdings.map(({ seat, cards }) => drawHolding(names[seat], cards, pattern)),
  );
}

/**
 * @param {string} name
 * @param {Record<string, number>} cards
 * @param {string} pattern
 */
function drawHolding(name, cards, pattern) {
  const items = Object.entries(cards).map(([card, chance]) =>
    el("li", {}, cardPicture(card, pattern), spoken(cardName(card)), el("small", {}, percent(chance))),
  );
  return items.length > 0 && el("div", { class: "holding" }, el("strong", {}, name), el("ul", {}, items));
}

/**
 * Shows in `box` that the coach is at work, and then what it has found or why it could not.
 * @param {HTMLElement} box
 * @param {() => Promise<Node>} work
 */
export async function fillWith(box, work) {
  const working = el("label", { class: "working" }, t("analysis.working"), el("progress"));
  box.replaceChildren(working);
  const found = await work().catch((error) => el("p", { class: "refusal", role: "alert" }, error.message));
  if (working.parentNode === box) working.replaceWith(found);
}
