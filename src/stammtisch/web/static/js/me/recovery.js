/** The recovery code, on a sheet to print or copy out. */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { player } from "../settings.js";
import { addressFor, drawCode } from "./codes.js";

/** @param {import("./codes.js").Code} code */
export function openRecoverySheet(code) {
  const print = { class: "button primary", "data-action": "print", onclick: () => window.print() };
  return openDialog(
    "recovery-sheet",
    t("me.recovery.title"),
    el("p", { class: "on-paper" }, el("strong", {}, ["Stammtisch", player.name].filter(Boolean).join(" · "))),
    el("p", { class: "on-screen" }, t("me.recovery.once")),
    drawCode(code),
    el("p", {}, t("me.recovery.how", { address: addressFor(code) })),
    !code.local_only && el("img", { src: code.qr, alt: t("invite.qr"), width: 176, height: 176 }),
    el("p", { class: "caution" }, t("me.recovery.private")),
    el("div", { class: "dialog-foot on-screen" }, el("button", print, t("me.recovery.print"))),
  );
}
