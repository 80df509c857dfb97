/** Events in words, for the log, screen readers and speech bubbles. */

import { el } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { picture } from "../sprites.js";
import { summed } from "./account.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./types.js").GameEvent} GameEvent */

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @returns {import("./types.js").Telling}
 */
export function tell(scene, event) {
  const own = scene.layout.tell(scene, event);
  if (own) return own;
  switch (event.type) {
    case "umschlag": {
      /** @type {import("./types.js").PlayedCard[]} */
      const turned = event.turned;
      const aces = turned
        .filter(({ card }) => card?.endsWith("A"))
        .map(({ seat }) => scene.showing.names[seat]);
      return { text: t("event.umschlag", { names: listOf(aces) }) };
    }
    case "shuffled":
      return { text: scene.about("event.shuffled", event.dealer) };
    case "cut":
      return event.knock
        ? { text: scene.about("event.knocked", event.seat), call: t("event.knocked.call"), sound: "knock" }
        : { text: scene.about("event.cut", event.seat) };
    case "dealt":
      return { text: scene.about("event.dealt", event.dealer, { card: event.turn_up }) };
    case "played":
      return { text: scene.about(event.card ? "event.played" : "event.played_down", event.seat, event) };
    case "signed":
      return {
        text: scene.about("event.signed", event.seat, event),
        call: t("sign.have", event),
        sound: "card",
      };
    case "deal_over":
      return { text: scene.showing.account ? summed(scene, scene.showing.account) : t("table.deal_over") };
    default:
      return { text: scene.about(`event.${event.type}`, event.seat, event) };
  }
}

/**
 * @param {string} game
 * @param {string} sign
 */
export function signPicture(game, sign) {
  return picture("/static/art/signs.svg", `sign-${game}-${sign}`, "sign");
}

/**
 * The content of a speech bubble.
 * @param {Scene} scene
 * @param {GameEvent} event
 * @param {import("./types.js").Telling} telling
 */
export function drawCall(scene, event, { call, cards = [] }) {
  return [
    event.type === "signed" && signPicture(scene.view.game, event.sign),
    el("span", {}, call),
    cards.length > 0 &&
      el(
        "div",
        { class: "shown" },
        cards.map((card) => scene.card(card)),
      ),
  ];
}
