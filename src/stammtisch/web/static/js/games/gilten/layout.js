/** Gilten on the table: the turn-up, a row of cards before each player, and the three figures. */

import { el } from "../../dom.js";
import { listOf, t } from "../../i18n.js";
import { cardName } from "../../table/cards.js";
import { countUp } from "./countup.js";
import { drawFigures } from "./figures.js";
import { tell } from "./words.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

/** @param {Scene} scene */
function corner(scene) {
  const { turn_up } = scene.view;
  const label = t("gilten.table.turn_up", { name: cardName(turn_up) });
  return [el("div", { class: "turn-up", role: "img", "aria-label": label }, scene.card(turn_up))];
}

/**
 * A seat's row, less the card that still lies in the trick.
 * @param {Scene} scene
 * @param {number} seat
 */
function pile(scene, seat) {
  const { rows, trick, tricks } = scene.view;
  /** @type {string[]} */
  const row = rows[seat].filter(
    (/** @type {string} */ card) => !trick.some((played) => played.card === card),
  );
  const label = t("gilten.table.row", { cards: listOf(row.map(cardName)) });
  return [
    row.length > 0 &&
      el(
        "div",
        { class: "row", role: "img", "aria-label": `${label} ${t("table.tricks", { count: tricks[seat] })}` },
        row.map((card) => el("span", {}, scene.card(card))),
      ),
  ];
}

/** @type {import("../../table/types.js").Layout["steps"]} */
const steps = {
  async trick_won(stage, { seat, cards }) {
    await stage.collect(seat, (player) => player);
    for (const played of cards) {
      const row = stage.view.rows[played.seat];
      if (!row.includes(played.card)) row.push(played.card);
    }
    stage.draw();
  },

  async laid(stage, { seat, card }) {
    const put = () => stage.view.rows[seat].push(card);
    await stage.fromHand(seat, card, put, `.row [data-card="${card}"]`);
  },

  gut: (stage) => stage.pause(600),
  conceded: (stage) => stage.pause(600),
};

/** @type {import("../../table/types.js").Layout} */
export const layout = {
  pattern: "tell",
  clockwise: true,
  packets: () => [2, 3, 0],
  // The cards of a trick that was broken off count in their rows.
  tidy: (view) => (view.phase === "showdown" ? { ...view, trick: [] } : view),
  panel: drawFigures,
  corner,
  pile,
  caption: () => [],
  timelessCalls: false,
  movesInARun: (view) => view.phase === "showdown" && view.turn === view.seat && !view.bet,
  tell,
  steps,
  countUp,
};
