/** The table's chat. */

import { el } from "../dom.js";
import { lineForm } from "../fields.js";
import { t } from "../i18n.js";
import { nameForm } from "./naming.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function drawChat(session) {
  const { chat, you } = session.state;
  const lines = chat.map((line) => el("p", {}, el("strong", {}, session.callOf(line)), " ", line.text));
  const form = lineForm(
    { name: "chat", label: t("chat.line"), button: t("chat.send") },
    async (text, input) => {
      if ((await session.request({ type: "chat", text })) && input.value === text) input.value = "";
    },
  );
  return [
    el(
      "div",
      { class: "chat-lines", role: "log", tabindex: 0, "aria-label": t("tool.chat") },
      el("div", {}, lines.length > 0 ? lines : el("p", { class: "tip" }, t("chat.empty"))),
    ),
    !you.removed &&
      (you.seat === null && you.name === null ? nameForm(session, "name", t("chat.join")) : form),
  ];
}

/** @param {Session} session */
export function openChat(session) {
  const dialog = session.openLiveDialog("chat", t("tool.chat"), () => drawChat(session));
  dialog.querySelector("input")?.focus();
  return dialog;
}
