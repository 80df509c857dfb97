/** The page for choosing players and rules. */

import { askOffer } from "../api.js";
import { choiceFields } from "../choices.js";
import { el, need } from "../dom.js";
import { ready } from "../i18n.js";
import { remember, settings } from "../settings.js";
import { lastChoices, openTable } from "./opening.js";

await ready;

const form = need("#choices");
const game = String(form.dataset.game);
const offer = await askOffer();
const choices = lastChoices(offer, game);

form.prepend(el("div", { class: "fields" }, choiceFields(game, offer.games[game], choices, offer.levels)));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember({ lastTable: { ...settings.lastTable, [game]: choices } });
  openTable(game, choices, /** @type {HTMLButtonElement} */ (event.submitter));
});
form.hidden = false;
