/** Modal dialogs. The browser keeps the focus inside them and closes them on Escape. */

import { el, icon, need } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_MS = 6000;

/**
 * Opens a dialog, which removes itself when closed.
 * @param {string} name its class, for styles
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function openDialog(name, title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: `dialog ${name}`, "aria-label": title, onclose: () => dialog.remove() },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, title),
      el(
        "button",
        { class: "round dialog-close", "aria-label": t("dialog.close"), onclick: () => dialog.close() },
        icon("close"),
      ),
    ),
    el("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A short message that goes away by itself. Inside an open dialog, since screen readers ignore all else then.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = el("div", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? need("main")).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Asks before something that cannot be undone. The focus starts on the harmless answer.
 * @param {{title: string, text: string, yes: string, no?: string}} question
 * @param {AbortSignal} [outdated] takes the question back
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes, no = t("dialog.cancel") }, outdated) {
  const agree = () => dialog.close("yes");
  outdated?.addEventListener("abort", () => dialog.close());
  const dialog = openDialog(
    "confirm",
    title,
    el("p", {}, text),
    el(
      "div",
      { class: "button-row" },
      el("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, no),
      el("button", { class: "button grave", "data-action": "confirm", onclick: agree }, yes),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
