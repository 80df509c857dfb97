/** Draws the example slates of the rule pages. */

import { t } from "../i18n.js";
import { drawSheet } from "./slate.js";

for (const holder of document.querySelectorAll("[data-sheet]")) {
  const sheet = JSON.parse(holder.getAttribute("data-sheet") ?? "");
  holder.append(drawSheet(sheet, [t("rulebook.we"), t("rulebook.they")]));
}
