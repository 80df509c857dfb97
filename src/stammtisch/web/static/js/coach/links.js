/** The ways from a live table to its finished deals. */

import { el, icon } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @param {string} match
 * @param {number} deal counted from 1
 * @param {number | null} [seat] whose view is shown
 * @param {number | null} [me] the visitor's seat by their own word, for a file that does not say
 */
export function replayAddress(match, deal, seat = null, me = null) {
  const query = Object.entries({ seat, me }).flatMap(([name, value]) =>
    value === null ? [] : `${name}=${value}`,
  );
  return `/replay/${match}/${deal}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/**
 * A link to the latest deal that is over, if there is one.
 * @param {import("../live/types.js").State} state
 * @param {"replay.open" | "replay.earlier"} label
 */
export function replayLink({ table, you }, label) {
  if (!table.match_id || table.deals_over === 0) return null;
  const address = replayAddress(table.match_id, table.deals_over, you.seat);
  const href = label === "replay.open" ? `${address}#review` : address;
  return el("a", { class: "replay-link", "data-action": "replay", href }, icon("review"), t(label));
}

/**
 * From a deal that is being tried again, back to where it was left.
 * @param {import("../live/types.js").State} state
 */
export function retriedLink({ table }) {
  const link = { class: "replay-link", "data-key": "retried", "data-action": "retried", href: table.retried };
  return table.retried && el("a", link, icon("back"), t("replay.back_to"));
}
