/** The table's menu. */

import { drawHouseRules, rulesAddress, summary } from "../choices.js";
import { replayLink, retriedLink } from "../coach/links.js";
import { confirmed, openDialog } from "../dialog.js";
import { el, icon } from "../dom.js";
import { t } from "../i18n.js";
import { openLinkCode } from "../me/codes.js";
import { openPreferences } from "../preferences.js";
import { drawInvitation } from "./invite.js";
import { openRename } from "./naming.js";
import { takeBreak } from "./presence.js";
import { drawArrival, drawSeating } from "./seating.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function openMenu(session) {
  const { table, you } = session.state;
  const seated = you.seat !== null;
  /**
   * @param {string} name
   * @param {() => unknown} action
   */
  const item = (name, action) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return el("button", { "data-action": name, onclick }, icon(name), t(`menu.${name}`));
  };
  const followSpeed = (/** @type {string} */ speed) => session.request({ type: "speed", speed });
  const dialog = openDialog(
    "menu",
    session.info.title,
    el("p", { class: "tip" }, summary(session.info, table.options)),
    drawHouseRules(session.info, table.options),
    table.settings.hints && el("p", { class: "tip" }, t("hint.allowed")),
    el(
      "div",
      { class: "menu-items" },
      el("a", { href: rulesAddress(table.game, table.options) }, icon("rules"), t("menu.rules")),
      replayLink(session.state, "replay.earlier"),
      retriedLink(session.state),
      item("settings", () =>
        openPreferences(seated ? { speed: table.settings.speed, onSpeed: followSpeed } : undefined),
      ),
      !table.daily && item("people", () => openPeople(session)),
      !you.removed && item("rename", () => openRename(session)),
      seated && item("transfer", () => openTransfer(session)),
      seated &&
        session.people.length > 1 &&
        !session.onBreak &&
        item("stand_in", () => takeBreak(session, true)),
      el("a", { href: "/" }, icon("home"), t("menu.home")),
      you.may_resign && item("resign", () => resign(session)),
      seated && !table.daily && item("leave", () => leave(session)),
    ),
    document.querySelector("footer .legal")?.cloneNode(true),
  );
}

/** @param {Session} session */
function openPeople(session) {
  session.openLiveDialog("people", t("menu.people"), () => [
    drawArrival(session),
    drawSeating(session),
    drawInvitation(session),
  ]);
}

/** @param {Session} session */
async function openTransfer(session) {
  const code = await session.request({ type: "transfer" });
  if (code) openLinkCode(t("menu.transfer"), /** @type {any} */ (code));
}

/** @param {Session} session */
async function resign(session) {
  if (await confirmed({ title: t("menu.resign"), text: t("menu.resign.text"), yes: t("menu.resign") })) {
    session.request({ type: "resign" });
  }
}

/** @param {Session} session */
export async function leave(session) {
  const { phase } = session.state.table;
  const inMatch = session.people.length > 1 ? "text" : "alone";
  const text = t(`menu.leave.${phase === "lobby" ? "lobby" : inMatch}`);
  if (phase !== "over" && !(await confirmed({ title: t("menu.leave"), text, yes: t("menu.leave") }))) return;
  if (await session.request({ type: "leave" })) location.assign("/");
}
