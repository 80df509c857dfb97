/** The count-up after a deal of Gaigel: why it ended, and each side's Augen and mark. */

import { el } from "../../dom.js";
import { t } from "../../i18n.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

const OUT = 101;

/**
 * @param {Scene} scene
 * @param {Record<string, any>} result
 */
export function endingOf(scene, { winner, reason }) {
  const outcome = scene.isMySide(winner) ? "won" : "lost";
  return {
    title:
      scene.view.seat === null
        ? t("result.winner", { name: scene.sideName(winner) })
        : t(`result.${outcome}`),
    why: t(`gaigel.ending.${reason}`),
  };
}

/**
 * @param {Scene} scene
 * @param {import("../../table/types.js").GameEvent} dealOver
 */
export function countUp(scene, { result }) {
  const { title, why } = endingOf(scene, result);
  const rows = scene.sides.map((side) => {
    const augen = result.augen[side];
    return el(
      "tr",
      { "data-won": side === result.winner },
      el("th", { scope: "row" }, scene.sideName(side)),
      el("td", {}, String(scene.tricksOf(side))),
      el(
        "td",
        { class: "tally" },
        el("b", {}, String(augen)),
        el("progress", { max: OUT, value: augen, "aria-hidden": true }),
      ),
    );
  });
  const headings = ["result.side", "result.tricks", "gaigel.table.augen"];
  const table = el(
    "table",
    { class: "count-table" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        headings.map((key) => el("th", { scope: "col" }, t(key))),
      ),
    ),
    el("tbody", {}, rows),
  );
  const tip = scene.view.options.out === "auto" && el("p", { class: "tip" }, t("gaigel.ending.move_up"));
  return { title, body: [el("p", { class: "why" }, why), table], tip };
}
