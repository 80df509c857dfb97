/** The lessons that this player has finished, and the real game that follows them. */

import { askOffer } from "../api.js";
import { presetOptions, TABLE_DEFAULTS } from "../choices.js";
import { openTable } from "../home/opening.js";
import { player, remember } from "../settings.js";

/**
 * @param {string} game
 * @param {string} lesson
 */
export function isDone(game, lesson) {
  return player.lessons.includes(`${game}/${lesson}`);
}

/**
 * @param {string} game
 * @param {string} lesson
 */
export function markDone(game, lesson) {
  if (!isDone(game, lesson)) remember({}, [`${game}/${lesson}`]);
}

/**
 * Opens a table with the rules for a first visit and the weakest bots.
 * @param {string} game
 * @param {HTMLButtonElement} button
 */
export async function openFirstGame(game, button) {
  const offer = await askOffer();
  const info = offer.games[game];
  const options = presetOptions(info, info.first_preset);
  await openTable(game, { options, settings: TABLE_DEFAULTS, level: offer.levels[0] }, button);
}
