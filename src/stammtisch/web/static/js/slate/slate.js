/** A match's score in chalk. */

import { t } from "../i18n.js";
import { drawColumns } from "./columns.js";
import { drawStar } from "./star.js";

/** @typedef {import("./star.js").SlateSheet | import("./columns.js").ColumnSheet} Sheet */

/**
 * The picture of a sheet. It scales to its box, and its label says the same to a screen reader.
 * @param {Sheet} sheet
 * @param {string[]} sideNames
 * @returns {SVGSVGElement}
 */
export function drawSheet(sheet, sideNames) {
  const board = sheet.kind === "slate" ? drawStar(sheet, sideNames) : drawColumns(sheet, sideNames);
  if (sheet.winner !== null) {
    const winner = t("chalk.say.winner", { name: sideNames[sheet.winner] });
    board.setAttribute("aria-label", `${board.getAttribute("aria-label")} ${winner}`);
  }
  return board;
}
