/** The player's own settings: language, cards, speed and sound; and deleting their name and chat. */

import { ask } from "./api.js";
import { confirmed, openDialog, toast } from "./dialog.js";
import { el } from "./dom.js";
import { radios, toggle } from "./fields.js";
import { language, t } from "./i18n.js";
import { remember, settings, switchLanguage } from "./settings.js";

const LANGUAGES = [
  { value: "de", label: "Deutsch" },
  { value: "en", label: "English" },
];

/** @param {(speed: string) => unknown} [onSpeed] lets a live table follow the speed */
export function openPreferences(onSpeed) {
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
      settings.speed,
      (speed) => {
        remember({ speed });
        onSpeed?.(speed);
      },
    ),
    radios("suits", t("preferences.suits"), worded("suits", ["german", "french"]), settings.suits, (suits) =>
      remember({ suits }),
    ),
    radios("language", t("preferences.language"), LANGUAGES, language, switchLanguage),
    toggle("sound", t("preferences.sound"), settings.sound, (sound) => remember({ sound })),
    el("button", { class: "button", "data-action": "forget", onclick: forget }, t("preferences.forget")),
  );
}

async function forget() {
  const question = {
    title: t("preferences.forget"),
    text: t("preferences.forget.text"),
    yes: t("preferences.forget.yes"),
  };
  if (!(await confirmed(question))) return;
  try {
    await ask("/api/forget", {});
    remember({ name: "" });
    toast(t("preferences.forget.done"));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
