/** A rule page: its example slates, and the way back to the table. */

import { need } from "./dom.js";
import { ready, t } from "./i18n.js";
import { drawSheet } from "./slate/slate.js";

// Not in the address, which may be passed on, since a table's address is its invitation.
if (document.referrer.startsWith(`${location.origin}/t/`)) {
  const back = need("#back-to-table");
  back.setAttribute("href", document.referrer);
  back.hidden = false;
}

await ready;

for (const holder of document.querySelectorAll("[data-sheet]")) {
  const sheet = JSON.parse(holder.getAttribute("data-sheet") ?? "");
  holder.append(drawSheet(sheet, [t("rulebook.we"), t("rulebook.they")]));
}
