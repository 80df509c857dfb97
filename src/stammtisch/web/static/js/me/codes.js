/** Codes that make two devices one player: showing one, and using one after asking. */

import { ask } from "../api.js";
import { confirmed, openDialog, toast } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { drawLink } from "../live/invite.js";
import { adopt, followLanguage } from "../settings.js";

/** @typedef {{code: string, link: string, qr: string, local_only: boolean, seconds?: number}} Code */

/** @param {Code} code */
export function drawCode({ code }) {
  return el("p", { class: "code", translate: "no" }, code.replaceAll("-", " "));
}

/**
 * Where a code is typed, as a person would write it into the address bar.
 * @param {Code} code
 */
export function addressFor({ link }) {
  const { protocol, host } = new URL(link);
  return `${protocol === "https:" ? "" : "http://"}${host}/me`;
}

/**
 * @param {string} title
 * @param {Code} code
 */
export function openLinkCode(title, code) {
  const minutes = Math.round((code.seconds ?? 0) / 60);
  const typing = [el("p", {}, t("me.link_code.type", { address: addressFor(code) })), drawCode(code)];
  return openDialog(
    "link-code",
    title,
    drawLink({ localOnly: code.local_only }, code.link, code.qr, t("me.link_code.scan"), [
      ...typing,
      el("p", { class: "caution" }, t("me.link_code.private", { minutes })),
    ]),
  );
}

/**
 * Takes the code out of the address, so that neither a reload nor a bookmark keeps it.
 * @param {string} name
 */
export function takeCodeFromAddress(name) {
  const code = new URLSearchParams(location.hash.slice(1)).get(name);
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

/**
 * Joining cannot be undone, and a code may have been sent on by mistake. So this asks first.
 * @param {string} code
 * @returns {Promise<boolean>} whether this device is now the code's player; rejects as `ask` does
 */
export async function useCode(code) {
  const { name, mine } = await ask("/api/me/peek", { code }, { repeatable: true });
  if (mine) {
    toast(t("me.join.already"));
    return true;
  }
  const { name: own } = await ask("/api/me");
  const question = {
    title: name === null ? t("me.join.nameless") : t("me.join.title", { name }),
    text: [own !== null && own !== name ? t("me.join.other", { name: own }) : "", t("me.join.text")].join(
      " ",
    ),
    yes: t("me.join.yes"),
    no: t("me.join.no"),
  };
  if (!(await confirmed(question))) return false;
  adopt(await ask("/api/me/join", { code }));
  if (!followLanguage()) toast(t("me.join.done"));
  return true;
}
