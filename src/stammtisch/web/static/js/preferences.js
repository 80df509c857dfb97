/** The player's own settings: language, cards, speed and sound. */

import { openDialog, toast } from "./dialog.js";
import { el, icon } from "./dom.js";
import { radios, toggle } from "./fields.js";
import { language, t } from "./i18n.js";
import { isFinal } from "./requests.js";
import { remember, settings } from "./settings.js";

const LANGUAGES = [
  { value: "de", label: "Deutsch" },
  { value: "en", label: "English" },
];

/**
 * Changes a setting, and says so if it could not be saved.
 * @param {Partial<import("./settings.js").Settings>} changes
 */
async function change(changes) {
  const failure = await remember(changes);
  if (failure) toast(isFinal(failure) ? t(failure.code, failure.details) : t("preferences.unsent"));
}

/** @param {{speed: import("./settings.js").Settings["speed"], onSpeed: (speed: string) => unknown}} [table] that one sits at */
export function openPreferences(table) {
  /**
   * @template {string} Value
   * @param {string} name
   * @param {Value[]} values
   */
  const worded = (name, values) =>
    values.map((value) => ({ value, label: t(`preferences.${name}.${value}`) }));
  openDialog(
    "preferences",
    t("preferences.title"),
    radios(
      "speed",
      t("preferences.speed"),
      worded("speed", ["slow", "normal", "fast"]),
      table?.speed ?? settings.speed,
      (speed) => {
        change({ speed });
        table?.onSpeed(speed);
      },
    ),
    radios("suits", t("preferences.suits"), worded("suits", ["german", "french"]), settings.suits, (suits) =>
      change({ suits }),
    ),
    radios("language", t("preferences.language"), LANGUAGES, language, (language) => change({ language })),
    toggle("sound", t("preferences.sound"), settings.sound, (sound) => change({ sound })),
    el("a", { class: "button", "data-action": "me", href: "/me" }, icon("person"), t("me.link")),
  );
}
