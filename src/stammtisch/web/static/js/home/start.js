/** The start page: one tap to play, and the tables that this player sits at. */

import { askOffer, insistOn } from "../api.js";
import { presetOptions, summary } from "../choices.js";
import { need } from "../dom.js";
import { ready, t } from "../i18n.js";
import { lastChoices, openTable } from "./opening.js";
import { listRecent } from "./recent.js";

/**
 * @typedef {{url: string, game: string, phase: string, names: (string | null)[], updated: number}} Room
 * @typedef {Room & {practice: boolean, deal: number | null, options: Record<string, any> | null}} Listed
 */

await ready;

const offer = await askOffer();

for (const game of Object.keys(offer.games)) {
  const tile = need(`.game[data-game="${game}"]`);
  for (const button of tile.querySelectorAll("button")) {
    button.addEventListener("click", () => openTable(game, lastChoices(offer, game), button));
    button.disabled = false;
  }
}
refresh();
addEventListener("pageshow", (event) => event.persisted && refresh());

async function refresh() {
  for (const [game, info] of Object.entries(offer.games)) {
    need(`.game[data-game="${game}"] .summary`).textContent = summary(info, lastChoices(offer, game).options);
  }
  /** @type {{tables: Listed[]}} */
  const { tables } = await insistOn("/api/tables");
  need("#returning").hidden ||= tables.length > 0;
  /** @param {Listed} table */
  const label = ({ phase }) => t(`start.phase.${phase === "lobby" || phase === "over" ? phase : "play"}`);
  listRecent(need("#my-tables"), offer, tables, label, factsOf);
}

/** @param {Listed} table */
function factsOf({ game, options, practice, deal }) {
  const info = offer.games[game];
  return [
    practice && t("start.practice"),
    options !== null && summary(info, { ...presetOptions(info, "standard"), ...options }),
    Boolean(deal) && t("replay.deal", { number: deal }),
  ];
}
