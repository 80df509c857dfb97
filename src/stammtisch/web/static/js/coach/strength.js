/** How well one plays, as a band on the scale of the bots' levels, and which decisions cost most. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { percent } from "./words.js";

const LEVELS = ["novice", "regular", "expert"];
const LOWEST = 0.5;

/** @param {import("./types.js").Strength} strength */
export function drawStrength({ deals, decisions, band, costs }) {
  if (!band) return [el("p", {}, t("strength.too_few", { decisions }))];
  const [low, high] = [band.low, band.high].map((level) =>
    t(`level.${LEVELS[Math.min(Math.round(level), LEVELS.length) - 1]}`),
  );
  const range = el("span", { class: "range" });
  range.style.left = `${(100 * (band.low - LOWEST)) / LEVELS.length}%`;
  range.style.width = `${(100 * (band.high - band.low)) / LEVELS.length}%`;
  const dearest = Object.entries(costs).map(([kind, share]) =>
    el("li", {}, `${t(`strength.kind.${kind}`)}: ${percent(share)}`),
  );
  return [
    el("p", { class: "strength" }, t(low === high ? "strength.like" : "strength.between", { low, high })),
    el(
      "div",
      { class: "levels", "aria-hidden": true },
      range,
      LEVELS.map((level) => el("span", {}, t(`level.${level}`))),
    ),
    el("p", { class: "tip" }, t("strength.about", { deals })),
    ...(dearest.length > 0 ? [el("p", {}, t("strength.costs")), el("ul", { class: "costs" }, dearest)] : []),
  ];
}
