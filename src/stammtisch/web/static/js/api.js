/** The server's HTTP routes. */

import { t } from "./i18n.js";

/**
 * @typedef {{default: any, values?: any[], min?: number, max?: number}} Option
 * @typedef {object} GameInfo
 * @property {string} title
 * @property {Record<string, Option>} options
 * @property {Record<string, Record<string, any>>} presets
 * @property {string} first_preset
 * @property {boolean} can_knock
 * @typedef {{games: Record<string, GameInfo>, levels: string[], default_level: string, limits: Record<string, number>}} Offer
 */

/**
 * @param {string} path
 * @param {object} [body] makes it a POST; a file is sent as it is
 * @returns {Promise<any>} rejects with an error whose message a player can read
 */
export async function ask(path, body) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(path, body && post).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Error(answer?.code ? t(answer.code, answer.arguments) : t("live.unreachable"));
}

/** @returns {Promise<Offer>} the games, bot levels and limits of this server */
export function askOffer() {
  return ask("/api/games");
}
