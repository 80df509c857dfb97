/** Gaigel's events and calls. */

import { hasText, listOf, t } from "../../i18n.js";
import { cardName } from "../../table/cards.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {import("../../table/types.js").GameEvent} event
 * @returns {import("../../table/types.js").Telling | null}
 */
export function tell(scene, event) {
  const key = `gaigel.event.${event.type}`;
  /** @param {import("../../i18n.js").TextArguments} [args] */
  const sentence = (args) => scene.about(key, event.seat, { ...event, ...args });
  switch (event.type) {
    case "opened":
      return { text: sentence(), call: `${t(`opening.${event.opening}`)}!` };
    case "melded": {
      const call = `gaigel.call.${event.augen}`;
      return {
        text: sentence(),
        call: hasText(call) ? t(call) : `${event.augen}!`,
        cards: [`${event.suit}K`, `${event.suit}O`],
      };
    }
    case "robbed":
      return { text: sentence({ card: event.took }), call: t("gaigel.call.robbed"), cards: [event.took] };
    case "reserved":
      return { text: sentence(), call: t("gaigel.call.reserved"), cards: [event.card] };
    case "siebener":
    case "aus":
      return { text: sentence(), call: t(`gaigel.call.${event.type}`) };
    case "turned_over": {
      /** @type {import("../../table/types.js").PlayedCard[]} */
      const cards = event.cards;
      return {
        text: t(key, {
          cards: listOf(cards.map(({ seat, card }) => `${cardName(card)} (${scene.name(seat)})`)),
        }),
      };
    }
    case "drew":
    case "stock_closed":
      return { text: t(key) };
    default:
      return null;
  }
}
