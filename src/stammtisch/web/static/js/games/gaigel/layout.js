/** Gaigel on the table: the stock across the turn-up, piles of tricks, and melded cards under them. */

import { el } from "../../dom.js";
import { t } from "../../i18n.js";
import { cardName } from "../../table/cards.js";
import { arrive, turnOver } from "../../table/motion.js";
import { FLIGHT_MS } from "../../table/stage.js";
import { countUp, tip } from "./countup.js";
import { tell } from "./words.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

/**
 * The seat whose Diß lies at the stock: until the turn-up is robbed or the Diß is played.
 * @param {Scene} scene
 * @returns {number | null}
 */
function reserver(scene) {
  const { reserved_by, shown, stock_open, trump, turn_up } = scene.view;
  const diss = `${trump}7`;
  return stock_open && turn_up !== diss && shown[reserved_by]?.includes(diss) ? reserved_by : null;
}

/** @param {Scene} scene */
function corner(scene) {
  const { stock, stock_open, turn_up, trump } = scene.view;
  if (stock === 0) return [el("span", { class: "tag" }, t("gaigel.table.no_stock"))];
  const label = t("gaigel.table.stock", { count: stock, name: cardName(turn_up) });
  return [
    el(
      "div",
      { class: "stock", role: "img", "aria-label": label, "data-closed": !stock_open },
      reserver(scene) !== null && scene.card(`${trump}7`, "reserved"),
      el("span", { class: "turn-up" }, scene.card(turn_up)),
      stock > 1 && el("span", { class: "talon", "data-key": "talon" }, scene.card(null)),
      el("b", { class: "count" }, String(stock)),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function pile(scene, seat) {
  const { view } = scene;
  const tricks = view.tricks[seat];
  /** @type {{seat: number, suit: string, augen: number}[]} */
  const melds = view.melds.filter((/** @type {{seat: number}} */ meld) => meld.seat === seat);
  return [
    (tricks > 0 || melds.length > 0) &&
      el(
        "div",
        { class: "tricks" },
        melds.map(({ suit, augen }) =>
          el(
            "span",
            { class: "melded", role: "img", "aria-label": t("gaigel.table.melded", { suit, augen }) },
            scene.card(`${suit}K`),
            scene.suit(suit),
          ),
        ),
        tricks > 0 &&
          el(
            "span",
            { class: "won", role: "img", "aria-label": t("table.tricks", { count: tricks }) },
            scene.card(null),
            el("b", { class: "count" }, String(tricks)),
          ),
      ),
  ];
}

/**
 * Partners share their Augen, so these stand in a line of their own and under nobody's name.
 * @param {Scene} scene
 */
function panel(scene) {
  const { augen, players, sides } = scene.view;
  if (!augen || players === sides) return [];
  const counts = scene.sides.map((side, place) =>
    el(
      "div",
      { "data-side": place },
      el("span", { class: "name" }, scene.sideName(side)),
      el("b", {}, String(augen[side])),
    ),
  );
  return [el("div", { class: "score augen" }, el("span", {}, t("gaigel.table.augen")), counts)];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function caption(scene, seat) {
  const { augen, declarer, options, owed, players, result, sides } = scene.view;
  const keepsCount = augen && players === sides;
  const claims = [
    declarer === seat && t("gaigel.table.declarer"),
    reserver(scene) === seat && t("gaigel.table.reserved"),
    options.meld === "any" && owed[seat] && !result && t("gaigel.table.owed", { suit: owed[seat] }),
  ].filter(Boolean);
  return [
    keepsCount &&
      el("span", { class: "role augen" }, el("b", {}, String(augen[seat])), " ", t("gaigel.table.augen")),
    claims.length > 0 && el("span", { class: "claim" }, claims.join(" · ")),
  ];
}

/** @type {import("../../table/types.js").Layout["steps"]} */
const steps = {
  async played(stage, { seat, card }) {
    const face_down = !stage.view.last_trick && ["alte", "hoeher"].includes(stage.view.opening);
    await stage.toTrick({ seat, card, face_down });
  },

  async turned_over(stage, { cards }) {
    stage.interlude(t("gaigel.prompt.turn_over"));
    await stage.pause(450);
    const reveal = () => {
      stage.view.trick = cards;
      stage.draw();
    };
    await turnOver(stage.all(".played"), reveal, stage.time(500));
  },

  async drew(stage, { seats }) {
    /** @type {number[]} */
    const others = seats.filter((/** @type {number} */ seat) => seat !== stage.view.seat);
    const origin = stage.box(".talon", ".corner");
    for (const seat of others) stage.view.hand_sizes[seat] += 1;
    stage.draw();
    // Not awaited: the viewer's own card, which only the new view holds, flies at the same time.
    others.forEach((seat, order) => {
      arrive(stage.all(stage.held(seat)).at(-1), origin, stage.time(FLIGHT_MS), stage.time(order * 60));
    });
  },

  async robbed(stage, { seat, gave }) {
    const put = () => {
      stage.view.turn_up = gave;
      stage.view.hand_sizes[seat] += 1;
    };
    await stage.fromHand(seat, gave, put, ".turn-up .card");
  },

  aus: (stage) => stage.pause(900),
};

/** @type {import("../../table/types.js").Layout} */
export const layout = {
  pattern: "wuerttemberg",
  clockwise: false,
  packets: (knock) => (knock ? [5, 0] : [3, 0, 2]),
  panel,
  corner,
  pile,
  caption,
  timelessCalls: true,
  tip,
  tell,
  steps,
  countUp,
};
