/** A list of this player's tables or slates, with the older ones folded away. */

import { el, need } from "../dom.js";
import { language } from "../i18n.js";

const SHOWN = 3;
const WHEN = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/**
 * @template {{url: string, game: string, names: (string | null)[], updated: number}} Item
 * @param {HTMLElement} section holds a list, and a second one inside `details`
 * @param {import("../api.js").Offer} offer
 * @param {Item[]} items latest first
 * @param {(item: Item) => string} label of the link
 * @param {(item: Item) => (string | false)[]} [facts] that tell it from the others
 */
export function listRecent(section, offer, items, label, facts = () => []) {
  const rows = items.map((item) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: item.url },
        el("strong", {}, [offer.games[item.game].title, ...item.names.filter(Boolean)].join(" · ")),
        el("small", {}, [...facts(item), WHEN.format(item.updated * 1000)].filter(Boolean).join(" · ")),
        el("span", { class: "go" }, label(item)),
      ),
    ),
  );
  section.hidden = rows.length === 0;
  need(":scope > ul", section).replaceChildren(...rows.slice(0, SHOWN));
  need("details", section).hidden = rows.length <= SHOWN;
  need("details ul", section).replaceChildren(...rows.slice(SHOWN));
}
