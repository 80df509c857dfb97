/** What lies under the slate: the last entry, the next question, and the owner's tools. */

import { confirmed, openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { nameFields, namesIn } from "./names.js";
import { drawQuestion } from "./questions.js";

/** @typedef {import("./types.js").Slate} Slate */
/** @typedef {import("./types.js").Change} Change */

/**
 * @param {Slate} slate
 * @param {Change | null} change null for someone who only follows
 * @param {() => unknown} share
 */
export function drawDesk(slate, change, share) {
  const { names, question, wins, match, last, sheet } = slate;
  const tally = names.map((name, side) => `${name} ${wins[side]}`).join(", ");
  const enter = (/** @type {import("./types.js").Entry} */ entry) => change?.({ type: "enter", entry });
  const shareButton = button("share", share);
  return [
    sheet.winner !== null && el("h2", {}, t("chalk.say.winner", { name: names[sheet.winner] })),
    ...(change && question ? drawQuestion({ ...question, names, enter }) : []),
    change && !question && button("rematch", () => change({ type: "rematch" }), "button primary"),
    last && el("p", { class: "tip last-entry" }, lastEntry(slate)),
    match > 1 && el("p", { class: "tip" }, t("slate.wins", { tally })),
    change ? drawTools(slate, change, shareButton) : el("p", {}, t("slate.following")),
    !change && shareButton,
  ];
}

/**
 * The latest deal in words, or "" before the first.
 * @param {Slate} slate
 */
export function lastEntry({ last, names, deals }) {
  if (!last) return "";
  const sides = names.flatMap((name, side) => {
    const way = last.ways[side];
    const what = way ? t(`slate.way.${way}`) : last.points[side];
    return what ? [`${name}: ${what}`] : [];
  });
  return t("slate.last", { number: deals, entry: sides.join("; ") });
}

/**
 * @param {string} action
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
function button(action, onclick, className = "button") {
  return el("button", { class: className, "data-action": action, onclick }, t(`slate.${action}`));
}

/**
 * @param {Slate} slate
 * @param {Change} change
 * @param {HTMLElement} shareButton
 */
function drawTools(slate, change, shareButton) {
  /**
   * @param {"undo" | "delete"} type
   * @param {string} text
   */
  const askFirst = (type, text) =>
    button(type, async () => {
      const yes = t(`slate.${type}`);
      if (await confirmed({ title: `${yes}?`, text, yes })) change({ type });
    });
  return el(
    "div",
    { class: "slate-tools" },
    (slate.last || slate.match > 1) && askFirst("undo", lastEntry(slate) || t("slate.undo.rematch")),
    shareButton,
    button("rename", () => openRename(slate.names, change)),
    askFirst("delete", t("slate.delete.text")),
  );
}

/**
 * @param {string[]} names
 * @param {Change} change
 */
function openRename(names, change) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await change({ type: "rename", names: namesIn(form) })) dialog.close();
  };
  const save = el("button", { class: "button primary" }, t("slate.save"));
  /** @type {HTMLFormElement} */
  const form = el("form", { class: "fields", onsubmit }, nameFields(names), save);
  const dialog = openDialog("rename", t("slate.rename"), form);
}
