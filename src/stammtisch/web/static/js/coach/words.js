/** The coach's phrases and numbers in the page's language. */

import { language, say, t } from "../i18n.js";

/**
 * @param {number} number
 * @param {number} [decimals]
 */
export function rounded(number, decimals = 0) {
  return number.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * @param {number} share from 0 to 1
 * @param {number} [decimals]
 */
export function percent(share, decimals = 0) {
  return share.toLocaleString(language, { style: "percent", maximumFractionDigits: decimals });
}

/** @param {import("./types.js").Decision} decision */
export function judgement({ move_name, verdict, loss }) {
  return `${say(move_name)}: ${t(`review.verdict.${verdict}`)}${loss > 0 ? ` (−${percent(loss)})` : ""}`;
}

/** @param {import("./types.js").Decision} decision */
export function advice({ move, best, best_name, loss, reason, objection, verdict }) {
  if (move === best) return say(reason);
  if (verdict === "sound") return t("review.mixed");
  const choice = t(loss > 0 ? "review.better" : "review.instead", { move: say(best_name) });
  // An objection that only compares says nothing that the reason does not.
  if (objection && !["reason.less_promising", reason.key].includes(objection.key))
    return `${say(objection)} ${choice}`;
  return `${choice} ${say(reason)}`;
}
