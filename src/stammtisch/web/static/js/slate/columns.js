/** Scores in columns: Gaigel's points, which are added up, and Gilten's running score. */

import { t } from "../i18n.js";
import { BOARD_WIDTH, chalkPath, FAINT, framed, freehand, WHITE, write, writeName, YELLOW } from "./chalk.js";

/**
 * @typedef {object} ColumnSheet
 * @property {"points" | "columns"} kind
 * @property {number} target
 * @property {number[][]} rows
 * @property {number[]} totals
 * @property {boolean[]} [gestrichen]
 * @property {number | null} winner
 */

const MARGIN = 20;
const HEAD = 108;
const ROW = 26;
const FEWEST_ROWS = 2;
const MOST_ROWS = 9;

/**
 * @param {ColumnSheet} sheet
 * @param {string[]} names
 */
export function drawColumns(sheet, names) {
  const width = (BOARD_WIDTH - 2 * MARGIN) / sheet.totals.length;
  const rows = visibleRows(sheet);
  const foot = HEAD + Math.max(rows.length, FEWEST_ROWS) * ROW + 14;
  const columns = sheet.totals.flatMap((total, side) => {
    const left = MARGIN + side * width;
    const x = left + width / 2;
    const won = side === sheet.winner;
    const colour = won ? YELLOW : WHITE;
    const chalk = [
      writeName(names[side], { x, top: 48, width: width - 8, height: 54, align: "bottom" }, colour),
      ...rows.map((row, index) => write(row[side], [x, HEAD + (index + 1) * ROW], Math.min(20, width / 4.2))),
      write(String(total), [x, foot + 36], Math.min(32, width / 3.6), colour),
    ];
    if (side > 0) chalk.push(chalkPath(freehand([left, 54], [left, foot + 56], side), { width: 2.4 }));
    if (won) chalk.push(write(t("chalk.winner"), [x, foot + 60], Math.min(15, width / 6), YELLOW));
    else if (isGestrichen(sheet, side)) {
      const stroke = chalkPath(freehand([x - 46, foot + 46], [x + 46, foot + 42], side), {
        colour: YELLOW,
        width: 4.5,
      });
      stroke.classList.add("slate-gestrichen");
      chalk.push(stroke, write(t("chalk.gestrichen"), [x, foot + 64], 15, FAINT));
    }
    return chalk;
  });
  const rules = [HEAD, foot].map((y) =>
    chalkPath(freehand([MARGIN + 4, y], [BOARD_WIDTH - MARGIN - 4, y], y), { width: 2.6 }),
  );
  const heading = t("chalk.target", { target: sheet.target });
  const standings = sheet.totals.map(
    (total, side) =>
      `${names[side]}: ${total}${isGestrichen(sheet, side) ? `, ${t("chalk.gestrichen")}` : ""}.`,
  );
  return framed({ height: foot + 84, heading, label: [`${heading}.`, ...standings].join(" ") }, [
    ...rules,
    ...columns,
  ]);
}

/**
 * @param {ColumnSheet} sheet
 * @param {number} side
 */
function isGestrichen(sheet, side) {
  return sheet.winner === null && Boolean(sheet.gestrichen?.[side]);
}

/**
 * The latest rows as they are written. Earlier ones are carried over in one row, in brackets.
 * @param {ColumnSheet} sheet
 */
function visibleRows({ kind, rows }) {
  const running = kind === "columns";
  const written = rows.map((row, deal) =>
    row.map((score, side) =>
      score === (running && deal > 0 ? rows[deal - 1][side] : 0) ? "–" : String(score),
    ),
  );
  if (rows.length <= MOST_ROWS) return written;
  const earlier = rows.slice(0, 1 - MOST_ROWS);
  const carried = earlier.reduce((sum, row) => (running ? row : row.map((score, side) => sum[side] + score)));
  return [carried.map((score) => `(${score})`), ...written.slice(earlier.length)];
}
