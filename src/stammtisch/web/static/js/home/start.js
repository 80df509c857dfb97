/** The start page: one tap to play, and the tables that this browser sits at. */

import { ask, askOffer } from "../api.js";
import { summary } from "../choices.js";
import { el, need } from "../dom.js";
import { language, t } from "../i18n.js";
import { lastChoices, openTable } from "./opening.js";

const TABLES_SHOWN = 3;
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
  /** @type {{tables: {url: string, game: string, phase: string, names: (string | null)[], updated: number}[]}} */
  const { tables } = await ask("/api/tables");
  const when = new Intl.DateTimeFormat(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const rows = tables.map(({ url, game, phase, names, updated }) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: url },
        el("strong", {}, [offer.games[game].title, ...names.filter(Boolean)].join(" · ")),
        el("small", {}, when.format(updated * 1000)),
        el(
          "span",
          { class: "go" },
          t(`start.phase.${phase === "lobby" || phase === "over" ? phase : "play"}`),
        ),
      ),
    ),
  );
  need("#my-tables").hidden = rows.length === 0;
  need("#my-tables > ul").replaceChildren(...rows.slice(0, TABLES_SHOWN));
  need("#my-tables details").hidden = rows.length <= TABLES_SHOWN;
  need("#my-tables details ul").replaceChildren(...rows.slice(TABLES_SHOWN));
}
