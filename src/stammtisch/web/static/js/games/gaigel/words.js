/** Gaigel's buttons, prompts and calls. */

import { hasText, listOf, sentences, t } from "../../i18n.js";
import { cardName, isCard } from "../../table/cards.js";
import { endingOf } from "./countup.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */
/** @typedef {import("../../table/types.js").Control} Control */

/** @param {Scene} scene */
export function controls(scene) {
  const moves = scene.view.legal.filter((move) => !isCard(move));
  // Aus keeps the last place, so that it never slides under a finger that aims at another button.
  return moves
    .toSorted((a, b) => Number(a === "aus") - Number(b === "aus"))
    .map((move) => control(scene, move));
}

/**
 * @param {Scene} scene
 * @param {string} move
 * @returns {Control}
 */
function control(scene, move) {
  const [kind, detail] = move.split(":");
  if (kind === "open")
    return { move, label: t(`opening.${detail}`), hint: t(`gaigel.opening.${detail}.hint`) };
  if (kind === "meld") {
    const hint = t("gaigel.control.meld.hint", { suit: detail });
    return { move, label: t("gaigel.control.meld"), hint, suit: detail, tone: "primary" };
  }
  const label = t(`gaigel.control.${kind}`);
  const hint = t(`gaigel.control.${kind}.hint`, { card: scene.view.turn_up });
  return { move, label, hint, tone: kind === "aus" ? "grave" : kind === "rob" ? "primary" : undefined };
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, myTurn } = scene;
  if (view.opening === null) return { title: scene.about("gaigel.prompt.open", view.forehand) };
  const suit = view.seat !== null && view.owed[view.seat];
  if (suit && !myTurn) return { detail: t("gaigel.prompt.owed", { suit }) };
  if (suit && [`${suit}K`, `${suit}O`].some((card) => view.legal.includes(card)))
    return { detail: t("gaigel.prompt.melding", { suit }) };
  if (!myTurn && view.legal.some((move) => move.startsWith("meld:")))
    return { detail: t("gaigel.prompt.may_meld") };
  if (!view.last_trick) {
    const part = myTurn && view.trick.length === 0 ? "lead" : "follow";
    return { detail: t(`gaigel.opening.${view.opening}.${part}`) };
  }
  if (!view.stock_open)
    return { detail: t(view.options.must_beat ? "gaigel.prompt.beat" : "gaigel.prompt.follow") };
  if (!myTurn) return {};
  return { detail: t(view.trick.length === 0 ? "gaigel.prompt.lead" : "gaigel.prompt.free") };
}

/**
 * @param {Scene} _scene
 * @param {string} move
 */
export function warning(_scene, move) {
  if (move !== "aus") return null;
  return { title: t("gaigel.warning.title"), text: t("gaigel.warning.text"), yes: t("gaigel.control.aus") };
}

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
    case "deal_over":
      return { text: sentences(Object.values(endingOf(scene, event.result))) };
    default:
      return null;
  }
}
