/** The count-up after a deal of Gilten: the hands laid down, the winning figures marked, and the points. */

import { el, spoken } from "../../dom.js";
import { listOf, t } from "../../i18n.js";
import { cardName } from "../../table/cards.js";
import { FIGURES } from "./figures.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */
/** @typedef {{figure: string, side: number, points: number}} Points */

const HAND_FIGURES = ["gleich", "hanger"];

/**
 * @param {Scene} scene
 * @param {Record<string, any>} result
 */
export function endingOf(scene, result) {
  /** @type {Points[]} */
  const points = result.points;
  const gains = scene.sides.map((side) => {
    const gain = points.reduce((sum, entry) => sum + (entry.side === side ? entry.points : 0), 0);
    return `${scene.sideName(side)} +${gain}`;
  });
  const byTricks = scene.sides.some((side) => scene.tricksOf(side) >= 3);
  const why = result.winner !== null ? "target" : byTricks ? "tricks" : "given";
  return { title: gains.join(", "), why: t(`gilten.ending.${why}`, { target: scene.view.options.target }) };
}

/**
 * @param {Scene} scene
 * @param {import("../../table/types.js").GameEvent} dealOver
 */
export function countUp(scene, { result, hands, best }) {
  /** @type {Points[]} */
  const points = result.points;
  const { title, why } = endingOf(scene, result);
  /** @param {string} figure */
  const scored = (figure) => points.find((entry) => entry.figure === figure);
  /** @type {{figure: string, seat: number, cards: string[]}[]} */
  const winning = HAND_FIGURES.flatMap((figure) => {
    const held = best[figure][scored(figure)?.side ?? -1];
    return held ? [{ figure, ...held }] : [];
  });
  const lines = FIGURES.map((figure) => {
    const entry = scored(figure);
    return el(
      "li",
      { "data-figure": figure },
      el("strong", {}, t(`figure.${figure}`)),
      el("span", {}, entry ? `${scene.sideName(entry.side)} +${entry.points}` : t("gilten.ending.nobody")),
    );
  });
  const laidDown = scene.seats.map((seat) => {
    const figures = winning.filter((held) => held.seat === seat);
    return drawLaidDown(scene, seat, hands[seat], figures);
  });
  return {
    title,
    body: [
      el("p", { class: "why" }, why),
      el("ul", { class: "figure-points" }, lines),
      el("ul", { class: "laid-down" }, laidDown),
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string[]} hand
 * @param {{figure: string, cards: string[]}[]} figures the winning ones in this hand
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
