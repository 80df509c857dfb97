/** A match's score in chalk. */

import { t, whom } from "../i18n.js";
import { drawColumns } from "./columns.js";
import { drawStar } from "./star.js";

/** @typedef {import("./star.js").SlateSheet | import("./columns.js").ColumnSheet} Sheet */

/**
 * The picture of a sheet. It scales to its box, and its label says the same to a screen reader.
 * @param {Sheet} sheet
 * @param {string[]} sideNames
 * @param {import("../i18n.js").Readers} [readers] if the sides are not called by their names
 * @returns {SVGSVGElement}
 */
export function drawSheet(sheet, sideNames, readers) {
  const board = sheet.kind === "slate" ? drawStar(sheet, sideNames) : drawColumns(sheet, sideNames);
  if (sheet.winner !== null) {
    const winner = t("chalk.say.winner", {
      name: readers ? whom(sheet.winner, readers) : sideNames[sheet.winner],
    });
    board.setAttribute("aria-label", `${board.getAttribute("aria-label")} ${winner}`);
  }
  return board;
}
