/** Links to hand on, such as the invitation to a table. */

import { toast } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function drawInvitation(session) {
  return drawLink(session, session.link, `/t/${session.state.table.id}/qr.svg`, t("invite.text"));
}

/**
 * @param {{localOnly: boolean}} session
 * @param {string} link
 * @param {string} qr the address of its QR code
 * @param {string} explanation
 * @param {HTMLElement[]} [more] goes between the QR code and the link
 */
export function drawLink(session, link, qr, explanation, more = []) {
  return el(
    "div",
    { class: "invitation" },
    !session.localOnly && el("p", {}, explanation),
    session.localOnly
      ? el("p", { class: "caution" }, t("invite.local_only"), " ", el("code", {}, "stammtisch --share"))
      : el("img", { src: qr, alt: t("invite.qr"), width: 176, height: 176 }),
    more,
    drawCopying(link, "invite.copy", { url: link }),
  );
}

/**
 * A line of text, with buttons that copy and send it.
 * @param {string} text
 * @param {string} label the key of the first button's text
 * @param {ShareData} shared
 */
export function drawCopying(text, label, shared) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    type: "text",
    name: "link",
    "aria-label": t(label),
    readonly: true,
    value: text,
    onfocus: () => input.select(),
  });
  const copy = () => {
    // The clipboard interface is missing on plain HTTP; this older way works everywhere.
    input.select();
    if (document.execCommand("copy")) toast(t(`${label}.done`));
  };
  // Closing the phone's share sheet rejects, and needs no comment.
  const share = () => navigator.share(shared).catch(() => {});
  return el(
    "div",
    { class: "fields" },
    input,
    el(
      "div",
      { class: "button-row" },
      el("button", { class: "button", "data-action": "copy", onclick: copy }, t(label)),
      "share" in navigator && el("button", { class: "button", onclick: share }, t(`${label}.send`)),
    ),
  );
}
