/** Opening a table with the choices that this player made last. */

import { ask, busyWith, goTo } from "../api.js";
import { presetOptions, TABLE_DEFAULTS } from "../choices.js";
import { settings } from "../settings.js";

/** @typedef {import("../choices.js").Choices} Choices */

/**
 * The last choices for a game, or those for a first visit. What the server no longer offers is left out.
 * @param {import("../api.js").Offer} offer
 * @param {string} game
 * @returns {Choices}
 */
export function lastChoices(offer, game) {
  const info = offer.games[game];
  const last = /** @type {Partial<Choices>} */ (settings.lastTable[game] ?? {});
  const options = presetOptions(info, info.first_preset);
  for (const name of Object.keys(options)) options[name] = last.options?.[name] ?? options[name];
  const level = offer.levels.find((offered) => offered === last.level) ?? offer.default_level;
  return { options, settings: { ...TABLE_DEFAULTS, ...last.settings }, level };
}

/**
 * @param {string} game
 * @param {Choices} choices
 * @param {HTMLButtonElement} button its value is "bots" to start at once, or "friends" to wait in the lobby
 */
export function openTable(game, choices, button) {
  return busyWith(button, async () => {
    const table = await ask("/api/tables", {
      ...choices,
      game,
      settings: { ...choices.settings, speed: settings.speed },
      start: button.value === "bots",
    });
    await goTo(table.url);
  });
}
