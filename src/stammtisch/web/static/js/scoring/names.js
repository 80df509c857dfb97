/** The fields for the sides' names. */

import { el } from "../dom.js";
import { field } from "../fields.js";
import { t } from "../i18n.js";

/** @param {string[]} names */
export function nameFields(names) {
  return names.map((value, side) =>
    field(
      t("slate.side", { number: side + 1 }),
      el("input", {
        type: "text",
        name: "side",
        value,
        required: true,
        autocomplete: "off",
        placeholder: t("slate.side.example"),
      }),
    ),
  );
}

/** @param {HTMLFormElement} form */
export function namesIn(form) {
  return new FormData(form).getAll("side").map(String);
}
