/** The count-up after a deal of Gaigel: where each side's Augen came from. */

import { el } from "../../dom.js";
import { t } from "../../i18n.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

const SOURCES = ["trick", "meld", "last_trick"];

/**
 * @param {Scene} scene
 * @param {import("../../i18n.js").Phrase[]} counted
 * @param {import("../../dom.js").Child} reasons
 */
export function countUp(scene, counted, reasons) {
  const { augen, winner } = scene.view.result ?? {};
  /** @param {string} source */
  const from = (source) =>
    counted.filter(({ key }) => key.endsWith(`.${source}`)).map((line) => line.arguments);
  const sources = SOURCES.filter((source) => from(source).length > 0);
  const rows = scene.sides.map((side) => {
    const sums = sources.map((source) =>
      from(source).reduce((sum, one) => sum + (one.side === side ? one.augen : 0), 0),
    );
    return el(
      "tr",
      { "data-won": side === winner },
      el("th", { scope: "row" }, scene.sideName(side)),
      sums.map((sum) => el("td", {}, String(sum))),
      el("td", { class: "tally" }, String(augen[side])),
    );
  });
  const headings = [
    "result.side",
    ...sources.map((source) => `account.column.${source}`),
    "gaigel.table.augen",
  ];
  const head = headings.map((key) => el("th", { scope: "col" }, t(key)));
  const lines = counted.map((line) => el("li", {}, scene.say(line)));
  return [
    reasons,
    el("table", { class: "count-table" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows)),
    lines.length > 0 &&
      el("details", { class: "in-full" }, el("summary", {}, t("account.in_full")), el("ol", {}, lines)),
  ];
}

/** @param {Scene} scene */
export function tip(scene) {
  return scene.view.options.out === "auto" && el("p", { class: "tip" }, t("gaigel.ending.move_up"));
}
