/** Codes that make two devices one player: showing one, and using one after asking. */

import { ask } from "../api.js";
import { confirmed, openDialog, toast } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { drawLink } from "../live/invite.js";
import { wasRefused } from "../requests.js";
import { adopt, followLanguage } from "../settings.js";

/** @typedef {{code: string, link: string, qr: string, local_only: boolean, seconds?: number}} Code */

const LOOK_AGAIN_MS = 2000;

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
  const dialog = openDialog(
    "link-code",
    title,
    drawLink({ localOnly: code.local_only }, code.link, code.qr, t("me.link_code.scan"), [
      ...typing,
      el("p", { class: "caution" }, t("me.link_code.private", { minutes })),
    ]),
  );
  closeOnceUsed(dialog);
  return dialog;
}

/** @param {HTMLDialogElement} dialog that shows a code for another device */
async function closeOnceUsed(dialog) {
  let known = Number.POSITIVE_INFINITY;
  while (dialog.open) {
    const count = (await ask("/api/me").catch(() => null))?.devices.length ?? known;
    if (count > known && dialog.open) {
      dialog.close();
      toast(t("me.link_code.used"));
    }
    known = count;
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  }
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
  const { name: own, devices } = await ask("/api/me");
  const question = {
    title: name === null ? t("me.join.nameless") : t("me.join.title", { name }),
    text: [own !== null && own !== name ? t("me.join.other", { name: own }) : "", t("me.join.text")].join(
      " ",
    ),
    yes: t("me.join.yes"),
    no: t("me.join.no"),
  };
  if (!(await confirmed(question))) return false;
  const joined = await ask("/api/me/join", { code }).catch(async (failure) => {
    // Only the answer may have been lost, and the code would then be spent.
    const me = wasRefused(failure) ? null : await ask("/api/me");
    if (me && me.devices.length > Math.max(devices.length, 1)) return me;
    throw failure;
  });
  adopt(joined);
  if (!followLanguage()) toast(t("me.join.done"));
  return true;
}
