/** A seat: who sits there, the cards they hold, what lies before them and what they have just called. */

import { el, icon, spoken } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { cardName } from "./cards.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Child[] | undefined} call the content of the seat's speech bubble
 */
export function drawSeat(scene, seat, call) {
  const { view } = scene;
  const name = scene.showing.names[seat];
  const note = scene.showing.notes?.[seat];
  const isPartner = seat !== scene.you && scene.isMySide(scene.sideOf(seat));
  const bot = scene.showing.bots?.[seat];
  const roles = [isPartner && t("table.partner"), bot && t("table.bot")].filter(Boolean);
  return el(
    "div",
    {
      class: "seat",
      role: "group",
      "aria-label": scene.name(seat),
      "aria-current": view.turn === seat,
      "data-key": `seat ${seat}`,
      "data-seat": seat,
      "data-place": scene.place(seat),
      "data-side": scene.sides.indexOf(scene.sideOf(seat)),
      "data-open": Boolean(scene.showing.hands),
    },
    el(
      "div",
      { class: "player" },
      seat !== scene.bottom && drawHeld(scene, seat),
      el(
        "div",
        { class: "plate", "data-key": "plate" },
        el("span", { class: "name" }, bot ?? scene.name(seat)),
        roles.length > 0 && el("span", { class: "role" }, roles.join(" · ")),
        scene.layout.caption(scene, seat),
        note && el("span", { class: "note" }, note),
      ),
      el("span", { class: "mat", "aria-hidden": true }, seat === scene.you ? icon("person") : initial(name)),
      view.dealer === seat && el("span", { class: "dealer", "data-key": "dealer" }, t("table.dealer")),
      call && el("div", { class: "bubble", "data-key": "bubble", "aria-hidden": true }, call),
    ),
    seat === scene.bottom && !scene.hasHand && drawHeld(scene, seat),
    el("div", { class: "pile", "data-key": "pile" }, scene.layout.pile(scene, seat)),
  );
}

/**
 * The cards in another seat's hand: backs, or faces when all hands are open.
 * @param {Scene} scene
 * @param {number} seat
 */
function drawHeld(scene, seat) {
  const faces = scene.showing.hands?.[seat];
  const cards = faces ?? Array(scene.view.hand_sizes[seat]).fill(null);
  const pointed = scene.view.turn === seat ? cards.indexOf(scene.showing.highlight ?? "") : -1;
  return el(
    "div",
    { class: "held", "data-key": "held" },
    cards.map((card, index) => scene.card(card, index === pointed ? "suggested" : "")),
    spoken(faces ? listOf(faces.map(cardName)) : t("table.cards_held", { count: cards.length })),
  );
}

/** @param {string} name */
export function initial(name) {
  return ([...name][0] ?? "").toUpperCase();
}
