/** The count-up after a deal of Gaigel: why it ended, and each side's Augen and mark. */

import { el } from "../../dom.js";
import { listOf, t } from "../../i18n.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

const OUT = 101;
const MISCOUNTS = ["untergaigelt", "uebergaigelt"];

/**
 * @param {Scene} scene
 * @param {Record<string, any>} result
 */
export function endingOf(scene, { winner, reason, marks }) {
  const outcome = scene.isMySide(winner) ? "won" : "lost";
  const why = t(`gaigel.ending.${reason}`);
  return {
    title: scene.you === null ? t("result.winner", { name: scene.sideName(winner) }) : t(`result.${outcome}`),
    // Only the side that miscounted is marked.
    why: MISCOUNTS.includes(reason) ? `${why} ${blame(scene, marks.findIndex(Boolean))}` : why,
  };
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function blame(scene, side) {
  const key = "gaigel.ending.miscounted";
  const seats = scene.seats.filter((seat) => scene.sideOf(seat) === side);
  if (seats.length === 1) return scene.about(key, seats[0]);
  if (scene.isMySide(side)) return t(`${key}.we`);
  return t(`${key}.they`, { names: listOf(seats.map((seat) => scene.name(seat))) });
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
