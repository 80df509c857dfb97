/** Giving or changing one's name at a table, and sitting down under it. */

import { lineForm } from "../fields.js";
import { t } from "../i18n.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {Session} session
 * @param {"sit" | "name"} type the message to send
 * @param {string} button
 * @param {() => unknown} [onDone]
 */
export function nameForm(session, type, button, onDone) {
  const value = session.state.you.name ?? "";
  return lineForm({ name: "name", label: t("lobby.your_name"), button, value }, async (typed) => {
    const name = type === "name" || typed !== value ? typed : undefined;
    if (await session.request({ type, name })) onDone?.();
  });
}

/**
 * @param {Session} session
 * @param {"sit" | "name"} type
 * @param {string} title
 * @param {string} button
 */
function askName(session, type, title, button) {
  const close = () => dialog.close();
  const dialog = session.openLiveDialog("naming", title, () => [nameForm(session, type, button, close)]);
  dialog.querySelector("input")?.focus();
}

/** @param {Session} session */
export function openRename(session) {
  askName(session, "name", t("menu.rename"), t("lobby.save_name"));
}

/** @param {Session} session */
export function takeSeat(session) {
  if (session.state.you.name === null) askName(session, "sit", t("lobby.title.arrival"), t("lobby.sit"));
  else session.deliver({ type: "sit" }, () => session.state.you.seat === null);
}
