/** The buttons in the table's top bar, the slate on the wall, and the notice in place of a hand. */

import { el, icon, morph } from "../dom.js";
import { t } from "../i18n.js";
import { drawSheet } from "../slate/slate.js";
import { sideNames } from "../table/scene.js";
import { openChat } from "./chat.js";
import { openMenu } from "./menu.js";
import { drawBench } from "./presence.js";
import { openSigns } from "./signs.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {string} name of the action, its icon and its text
 * @param {() => unknown} onclick
 */
export function tool(name, onclick) {
  return el(
    "button",
    { class: "tool", "data-action": name, onclick },
    icon(name),
    el("span", {}, t(`tool.${name}`)),
  );
}

/**
 * @param {Session} session
 * @param {import("../table/table.js").Table} table
 * @param {() => import("../table/types.js").GameEvent[]} signsSeen
 */
export function addTools(session, table, signsSeen) {
  const slate = () =>
    el(
      "div",
      { class: "chalkboard" },
      drawSheet(runningSheet(session.state), sideNames(session.readers), session.readers),
    );
  const signs = tool("signs", () => table.scene && openSigns(session, table.scene, signsSeen));
  const chat = tool("chat", () => openChat(session).addEventListener("close", markRead));
  table.tools.append(
    signs,
    chat,
    tool("slate", () => session.openLiveDialog("slate-dialog", t("tool.slate"), () => [slate()])),
    tool("menu", () => openMenu(session)),
  );

  const lastLine = () => JSON.stringify(session.state.chat.slice(-2).map(({ guest, text }) => [guest, text]));
  let read = lastLine();
  let chalked = "";
  function markRead() {
    read = lastLine();
    refresh();
  }
  function refresh() {
    const { table: state, you, chat: lines } = session.state;
    signs.hidden = you.seat === null || state.signs.length === 0;
    signs.disabled = state.phase !== "play" || session.onBreak;
    chat.hidden = you.seat !== null && session.people.length + state.spectators < 2 && lines.length === 0;
    if (state.phase === "lobby") read = lastLine();
    chat.toggleAttribute("data-unread", lines.length > 0 && read !== lastLine());
    const sheet = JSON.stringify([runningSheet(session.state), session.readers]);
    if (sheet !== chalked) morph(table.wall, state.sheet && slate());
    chalked = sheet;
    morph(table.bench, drawBench(session));
  }
  session.addEventListener("change", refresh);
}

/**
 * The sheet, with the points that the present deal has given so far.
 * @param {import("./types.js").State} state
 */
function runningSheet({ table: { sheet, phase }, deal }) {
  /** @type {number[] | undefined} */
  const score = phase === "play" ? deal?.view.score : undefined;
  if (!score || score.join() === sheet.totals.join()) return sheet;
  const gestrichen = score.map((total) => total === sheet.target - 1);
  return { ...sheet, rows: [...sheet.rows, score], totals: score, gestrichen };
}
