/** Gilten's buttons, prompts and calls. */

import { sentences, t } from "../../i18n.js";
import { endingOf } from "./countup.js";
import { SPIEL_AUS, valueText } from "./figures.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */
/** @typedef {import("../../table/types.js").Control} Control */

/**
 * @param {Scene} scene
 * @returns {Control[]}
 */
export function controls({ view }) {
  /**
   * @param {string} move
   * @param {string} name
   * @param {Control["tone"]} [tone]
   * @param {import("../../i18n.js").TextArguments} [args]
   */
  const control = (move, name, tone, args) => ({
    move,
    tone,
    label: t(`gilten.control.${name}`),
    hint: t(`gilten.control.${name}.hint`, args),
  });
  const { bet } = view;
  const offers = bet
    ? [
        control("hold", "hold", "primary", { value: valueText(bet.value) }),
        control("gut", "gut", undefined, { value: bet.value - 1 }),
        control(`bet:${bet.figure}`, "raise", undefined, { value: valueText(bet.value + 1) }),
        control("pass", "pass", "quiet"),
      ]
    : [control("pass", "done", "primary"), control("concede", "concede", "quiet")];
  return offers.filter(({ move }) => view.legal.includes(move));
}

/** @param {Scene["view"]} view of a seat that may answer the bet */
function answerPrompt(view) {
  if (!view.legal.includes("hold")) return "cannot_hold";
  if (view.gut_loses_match) return "gut_loses";
  return view.mine[view.bet.figure]?.length === 0 ? "hold_without" : "answer";
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, myTurn } = scene;
  if (view.bet) {
    const { seat, figure, value } = view.bet;
    const title = scene.about("gilten.event.bet", seat, { figure, value: valueText(value) });
    if (!view.legal.includes("gut")) return { title, detail: t("gilten.prompt.awaiting") };
    return { title, detail: t(`gilten.prompt.${answerPrompt(view)}`, { figure }) };
  }
  if (view.phase === "showdown") {
    if (!myTurn) return { detail: t("gilten.prompt.showdown") };
    return { detail: t(view.showdown?.betting ? "gilten.prompt.show_or_bet" : "gilten.prompt.show") };
  }
  if (!myTurn) return {};
  const led = view.trick[0]?.card;
  return { detail: led ? t("gilten.prompt.follow", { suit: led[0] }) : t("gilten.prompt.lead") };
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
export function warning({ view }, move) {
  const [kind, figure] = move.split(":");
  if (kind === "concede" || (kind === "gut" && view.gut_loses_match)) {
    return {
      title: t(`gilten.warning.${kind}.title`),
      text: t(`gilten.warning.${kind}.text`),
      yes: t(`gilten.control.${kind}`),
    };
  }
  const bets = kind === "bet" && (view.bet?.value ?? view.figures[figure].value) + 1 >= SPIEL_AUS;
  const holds = kind === "hold" && view.bet.value >= SPIEL_AUS;
  if (!bets && !holds) return null;
  return {
    title: t("gilten.warning.title"),
    text: t("gilten.warning.text", { figure: figure ?? view.bet.figure }),
    yes: t(bets ? "gilten.call.spiel_aus" : "gilten.control.hold"),
  };
}

/**
 * @param {Scene} scene
 * @param {import("../../table/types.js").GameEvent} event
 * @returns {import("../../table/types.js").Telling | null}
 */
export function tell(scene, event) {
  const key = `gilten.event.${event.type}`;
  const args = { ...event, value: valueText(event.value) };
  switch (event.type) {
    case "bet": {
      const call = event.value >= SPIEL_AUS ? "spiel_aus" : event.value === 2 ? "first_bet" : "bet";
      return { text: scene.about(key, event.seat, args), call: t(`gilten.call.${call}`, args) };
    }
    case "held":
    case "gut":
    case "passed":
    case "conceded":
      return { text: scene.about(key, event.seat, args), call: t(`gilten.call.${event.type}`) };
    case "laid":
      return { text: scene.about(key, event.seat, args) };
    case "scored":
    case "dropped":
      return { text: t(key, { ...args, name: scene.sideName(event.side) }) };
    case "showdown":
      return { text: t(key) };
    case "deal_over":
      return { text: sentences(Object.values(endingOf(scene, event.result))) };
    default:
      return null;
  }
}
