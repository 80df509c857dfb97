/** A place for cards in the editor, and the pack from which they are picked. */

import { openDialog } from "../dialog.js";
import { el, morph, spoken } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { cardName, cardPicture } from "../table/cards.js";

export const SUITS = ["E", "L", "H", "S"];
export const COVERED = "??";

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string} label
 * @property {() => string[]} cards
 * @property {(cards: string[]) => void} put
 * @property {number} most
 * @property {boolean} [covered] cards may lie face down here
 */

/**
 * @param {import("./form.js").Form} form
 * @param {Place} place
 */
export function drawPlace(form, place) {
  const cards = place.cards().map(shown);
  return el(
    "div",
    { class: "field", "data-key": place.name },
    el("span", {}, place.label),
    el(
      "button",
      { type: "button", class: "place", "data-place": place.name, onclick: () => openPicker(form, place) },
      spoken(`${place.label}: ${listOf(cards.map(cardName))}`),
      cards.map((card) => cardPicture(card, form.pack.pattern)),
      el("span", { class: "tip" }, t(cards.length > 0 ? "start.change" : "editor.pick")),
    ),
  );
}

/** @param {string} card */
function shown(card) {
  return card === COVERED ? null : card;
}

/**
 * @param {import("./form.js").Form} form
 * @param {Place} place
 */
function openPicker(form, place) {
  const { pattern, ranks, copies } = form.pack;
  const pack = [...ranks].reverse().flatMap((rank) => SUITS.map((suit) => suit + rank));
  const [choices, chosen] = [el("div", { class: "pack" }), el("div", { class: "chosen" })];
  /** @param {string[]} cards */
  const put = (cards) => {
    const isFull = cards.length === place.most && cards.length > place.cards().length;
    place.put(cards);
    form.changed();
    if (isFull) dialog.close();
    else draw();
  };
  /**
   * @param {string} card
   * @param {import("../dom.js").Attributes} attributes
   */
  const button = (card, attributes) =>
    el("button", { "aria-label": cardName(shown(card)), ...attributes }, cardPicture(shown(card), pattern));
  function draw() {
    const used = form.usedCards();
    const offered = [...pack, ...(place.covered ? [COVERED] : [])].map((card) =>
      button(card, {
        "data-key": card,
        "data-pick": card,
        disabled: card !== COVERED && used.filter((other) => other === card).length >= copies,
        onclick: () => put([...place.cards().slice(0, place.most - 1), card]),
      }),
    );
    morph(choices, offered);
    const taken = place.cards().map((card, index) =>
      button(card, {
        "aria-label": t("editor.remove", { name: cardName(shown(card)) }),
        onclick: () => put(place.cards().filter((_, other) => other !== index)),
      }),
    );
    chosen.replaceChildren(...taken);
  }
  const done = { class: "button primary", "data-action": "done", onclick: () => dialog.close() };
  const foot = el("div", { class: "dialog-foot" }, chosen, el("button", done, t("editor.done")));
  const dialog = openDialog("picker", place.label, choices, foot);
  draw();
}
