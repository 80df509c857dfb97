/** The parts of the table that every game has: trumps, trick, prompt, buttons and hand. */

import { el, spoken } from "../dom.js";
import { t } from "../i18n.js";
import { cardName, isCard } from "./cards.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
export function drawTrump(scene) {
  const { trump } = scene.view;
  if (trump === null) return [];
  return [
    scene.suit(trump),
    el("span", {}, el("small", {}, t("table.trump")), " ", el("strong", {}, t(`suit.${trump}`))),
  ];
}

/**
 * @param {Scene} scene
 * @param {number | null} winner set while a finished trick still lies there
 */
export function drawTrick(scene, winner) {
  if (scene.view.trump === null && scene.view.trick.length === 0) {
    const backs = [0, 1, 2, 3].map(() => scene.card(null));
    return [el("div", { class: "deck", "data-key": "deck" }, backs)];
  }
  return scene.view.trick.map(({ seat, card, face_down }) =>
    el(
      "div",
      {
        class: "played",
        role: "img",
        "aria-label": `${scene.name(seat)}: ${cardName(card)}`,
        "data-key": seat,
        "data-seat": seat,
        "data-place": scene.place(seat),
        "data-won": seat === winner,
      },
      scene.card(face_down ? null : card),
    ),
  );
}

/** @param {Scene} scene */
export function drawLastTrick(scene) {
  return (
    scene.view.last_trick &&
    el(
      "button",
      { class: "last-trick", "data-action": "last-trick" },
      el(
        "span",
        { class: "fan" },
        [0, 1, 2].map(() => scene.card(null)),
      ),
      el("span", {}, t("table.last_trick")),
    )
  );
}

/**
 * The last trick, turned over again.
 * @param {Scene} scene
 */
export function drawTrickAgain(scene) {
  const { cards, winner } = scene.view.last_trick ?? { cards: [], winner: 0 };
  return [
    el(
      "ol",
      { class: "card-list" },
      cards.map(({ seat, card }) =>
        el(
          "li",
          { "data-won": seat === winner },
          scene.card(card),
          el("span", { class: "name" }, scene.name(seat)),
          spoken(cardName(card)),
        ),
      ),
    ),
    el("p", { class: "centred" }, scene.about("event.trick_won", winner)),
  ];
}

/**
 * Whose turn it is, and a line on what matters now.
 * @param {Scene} scene
 * @returns {{title: string, detail?: string}}
 */
export function promptOf(scene) {
  const { prompt, guide } = scene.showing;
  if (prompt || !guide?.prompt) return prompt ?? { title: "" };
  const { title, detail } = guide.prompt;
  return { title: scene.say(title), detail: detail && scene.say(detail) };
}

/**
 * Buttons that come and go during play keep a slot each, so that none slides under a finger.
 * @param {Scene} scene
 */
export function drawControls(scene) {
  const loose = scene.controls.filter(({ slot }) => slot === undefined);
  const slotted = scene.controls.filter(({ slot }) => typeof slot === "number");
  return Object.entries({ loose, slotted }).map(
    ([name, controls]) =>
      controls.length > 0 &&
      el(
        "div",
        { class: name, "data-key": name },
        controls.map((control) => drawControl(scene, control)),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {import("./types.js").Control} control
 */
function drawControl(scene, { move, legal = true, label, hint, slot, suit, tone }) {
  return el(
    "button",
    {
      class: `control ${tone ?? "plain"}${move === scene.showing.highlight ? " suggested" : ""}`,
      "aria-disabled": !legal,
      "data-key": move,
      "data-move": move,
      "data-slot": slot,
    },
    el("strong", {}, suit && scene.suit(suit), label),
    hint && el("small", {}, hint),
  );
}

/**
 * @param {Scene} scene
 * @param {string | null} lifted the key of a card that was tapped and awaits the answer
 */
export function drawHand(scene, lifted) {
  const { view, showing, bottom } = scene;
  if (view.seat === null) {
    const cards = showing.hands?.[bottom] ?? [];
    return cards.map((card) =>
      el(
        "span",
        { class: "hand-card", role: "img", "aria-label": cardName(card) },
        scene.card(card, view.turn === bottom && card === showing.highlight ? "suggested" : ""),
      ),
    );
  }
  const choosing = view.legal.some(isCard);
  return view.hand.map((card, index) => {
    const key = `${card} ${index - view.hand.indexOf(card)}`;
    const playable = view.legal.includes(card);
    const pointed = card === showing.highlight && (view.turn === view.seat || !showing.hands);
    return el(
      "button",
      {
        class: "hand-card",
        "aria-label": cardName(card),
        "aria-disabled": !playable,
        "data-key": key,
        "data-move": card,
        "data-state": key === lifted ? "lifted" : playable ? "playable" : choosing ? "barred" : "resting",
      },
      scene.card(card, pointed ? "suggested" : ""),
    );
  });
}
