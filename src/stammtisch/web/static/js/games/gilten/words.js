/** Gilten's events and calls. */

import { t } from "../../i18n.js";
import { SPIEL_AUS } from "./figures.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {import("../../table/types.js").GameEvent} event
 * @returns {import("../../table/types.js").Telling | null}
 */
export function tell(scene, event) {
  const key = `gilten.event.${event.type}`;
  const args = { ...event, value: event.value >= SPIEL_AUS ? t("gilten.table.spiel_aus") : event.value };
  switch (event.type) {
    case "bet": {
      const call = event.value >= SPIEL_AUS ? "spiel_aus" : event.value === 2 ? "first_bet" : "bet";
      return { text: scene.about(key, event.seat, args), call: t(`gilten.call.${call}`, args) };
    }
    case "held":
    case "gut":
    case "passed":
    case "conceded":
      return { text: scene.about(key, event.seat, args), call: t(`gilten.call.${event.type}`) };
    case "laid":
      return { text: scene.about(key, event.seat, args) };
    case "scored":
    case "dropped":
      return { text: t(key, args, scene.readers) };
    case "showdown":
      return { text: t(key) };
    default:
      return null;
  }
}
