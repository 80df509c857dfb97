/** The count-up after a deal of Gilten: each figure's fate, and the hands laid down. */

import { el, spoken } from "../../dom.js";
import { listOf, t } from "../../i18n.js";
import { cardName } from "../../table/cards.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {import("../../i18n.js").Phrase[]} counted each figure's fate
 * @param {import("../../dom.js").Child} reasons
 */
export function countUp(scene, counted, reasons) {
  const lines = counted.map((line) => el("li", { "data-figure": line.arguments.figure }, scene.say(line)));
  const laidDown = scene.seats.map((seat) => {
    const figures = counted.map((line) => line.arguments).filter(({ holder }) => holder === seat);
    return drawLaidDown(scene, seat, scene.view.hands[seat], figures);
  });
  const scores = scene.sides.map((side) => `${scene.sideName(side)} ${scene.view.score[side]}`).join(", ");
  return [
    el("ol", { class: "figure-points" }, lines),
    reasons,
    el("p", { class: "standing" }, t("gilten.account.standing", { scores })),
    el("ul", { class: "laid-down" }, laidDown),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} hand
 * @param {Record<string, any>[]} figures those that were won with `cards` of this hand
 */
function drawLaidDown(scene, seat, hand, figures) {
  const cards = hand.map((card) => {
    const marks = figures.filter(({ cards }) => cards.includes(card)).map(({ figure }) => figure);
    return el("span", { "data-figures": marks.join(" ") }, scene.card(card));
  });
  const said = figures.map(
    ({ figure, cards }) => `${t(`figure.${figure}`)}: ${listOf(cards.map(cardName))}.`,
  );
  return el(
    "li",
    {},
    el("span", { class: "name" }, scene.name(seat)),
    el("div", { class: "row" }, cards),
    spoken([`${listOf(hand.map(cardName))}.`, ...said].join(" ")),
  );
}
