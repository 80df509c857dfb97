/** Pictures and names of cards. */

import { t } from "../i18n.js";
import { settings } from "../settings.js";
import { picture } from "../sprites.js";

/** @param {string} pattern the game's own pattern, which the player's choice of French suits replaces */
export function spriteOf(pattern) {
  return `/art/${settings.suits === "french" ? "french" : pattern}.svg`;
}

/**
 * @param {string | null} card null is the back
 * @param {string} pattern
 * @param {string} [className]
 */
export function cardPicture(card, pattern, className = "") {
  const svg = picture(spriteOf(pattern), `card-${card ?? "back"}`, `card ${className}`.trim(), "0 0 200 320");
  svg.setAttribute("data-card", card ?? "back");
  return svg;
}

/** @param {string | null} card */
export function cardName(card) {
  return card ? t("card", { suit: card[0], rank: card[1] }) : t("table.face_down");
}

/** @param {string} move */
export function isCard(move) {
  return /^[A-Z][A-Z0-9]$/.test(move);
}
