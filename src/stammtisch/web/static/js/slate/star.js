/** Gaigel's slate: a circle with a line for each side, and the marks across the lines. */

import { t } from "../i18n.js";
import {
  BOARD_WIDTH,
  chalkPath,
  FAINT,
  framed,
  freehand,
  shape,
  smudge,
  WHITE,
  write,
  writeName,
  YELLOW,
} from "./chalk.js";

/**
 * @typedef {{ mark: number, wiped: number }} Mark
 * @typedef {object} SlateSheet
 * @property {"slate"} kind
 * @property {number} deals
 * @property {boolean} putzen
 * @property {number} played
 * @property {"deals" | "decider" | "putzen" | "over"} phase
 * @property {Mark[][]} lines
 * @property {number[]} leaders the sides with the fewest strokes
 * @property {number | null} winner
 */

/**
 * By the number of sides: the board's height, the circle's height on it, the length of a line, the width of a
 * name, and for each side the angle of its line and the middle of its name's box.
 * @type {Record<number, { height: number, centre: number, reach: number, name: number, sides: number[][] }>}
 */
// biome-ignore format: a table
const LAYOUTS = {
  2: { height: 240, centre: 170, reach: 176, name: 168, sides: [[180, 104, 80], [0, 296, 80]] },
  3: { height: 436, centre: 216, reach: 138, name: 170, sides: [[215, 104, 80], [90, 200, 390], [-35, 296, 80]] },
  4: { height: 420, centre: 228, reach: 140, name: 170, sides: [[225, 104, 80], [135, 104, 374], [45, 296, 374], [-45, 296, 80]] },
  5: { height: 450, centre: 246, reach: 136, name: 124, sides: [[-90, 200, 78], [198, 80, 146], [126, 108, 400], [54, 292, 400], [-18, 320, 146]] },
};

const LARGEST_ZOOM = 1.5;
const NAME_HEIGHT = 54;
const HUB = 15;
const MARK_REACH = 14; // to either side of the line
const MARK_WIDTHS = [0, 14, 24]; // of a stroke and of a V
const MARKS_ON_ONE_LINE = 12;
const MARKS_ON_A_BRANCH = 20;
const BRANCH_GAP = 36;

/**
 * @param {SlateSheet} sheet
 * @param {string[]} names
 */
export function drawStar(sheet, names) {
  const layout = LAYOUTS[sheet.lines.length];
  const branched = sheet.lines.map(branches);
  const widest = Math.max(...branched.map((line) => line.length));
  // Marks start where neighbouring lines are far enough apart for them.
  const clearance = (MARK_REACH + ((widest - 1) * BRANCH_GAP) / 2) / Math.tan(Math.PI / sheet.lines.length);
  const start = Math.max(HUB + 10 + (widest - 1) * 10, clearance + 8);
  const length = Math.max(layout.reach / LARGEST_ZOOM, start + Math.max(...branched.flat().map(widthOf)) + 8);
  const lines = branched.map((line, side) =>
    drawLine(line, layout.sides[side][0], start, length, side * 1000),
  );
  const circle = chalkPath("M3-15C-20-17-21 14-1 15C19 17 21-13-3-14");
  const transform = `translate(${BOARD_WIDTH / 2} ${layout.centre}) scale(${layout.reach / length})`;
  const captions = layout.sides.flatMap(([, x, y], side) => {
    const above = y < layout.centre;
    const note = noteOn(sheet, side, widest > 1);
    const top = y - NAME_HEIGHT / 2;
    const box = { x, top, width: layout.name, height: NAME_HEIGHT - (note ? 17 : 0) };
    const colour = side === sheet.winner ? YELLOW : WHITE;
    return [
      writeName(names[side], { ...box, align: above || note ? "bottom" : "top" }, colour),
      write(note, [x, top + NAME_HEIGHT - 2], 15, side === sheet.winner ? YELLOW : FAINT),
    ];
  });
  const heading = t(`chalk.phase.${sheet.phase}`, { played: sheet.played, deals: sheet.deals });
  const label = [`${heading}.`, ...sheet.lines.map((line, side) => describe(line, names[side]))].join(" ");
  return framed({ height: layout.height, heading, label }, [
    shape("g", { transform }, [circle, ...lines]),
    ...captions,
  ]);
}

/**
 * What stands under a side's name.
 * @param {SlateSheet} sheet
 * @param {number} side
 * @param {boolean} crowded whether there are too many marks to count at a glance
 */
function noteOn(sheet, side, crowded) {
  const count = strokesLeft(sheet.lines[side]);
  if (side === sheet.winner) return t("chalk.winner");
  if (sheet.phase === "decider" && sheet.leaders.includes(side)) return t("chalk.level");
  if (!sheet.putzen) return count ? sayStrokes(count) : "";
  return sheet.phase === "putzen" || crowded ? t("chalk.left", { count }) : "";
}

/** @param {number} count */
function sayStrokes(count) {
  return t(count === 1 ? "chalk.say.stroke" : "chalk.say.strokes", { count });
}

/**
 * A long match's marks would not fit on one line, so the line forks.
 * @param {Mark[]} marks
 */
function branches(marks) {
  const count =
    marks.length <= MARKS_ON_ONE_LINE ? 1 : Math.max(2, Math.ceil(marks.length / MARKS_ON_A_BRANCH));
  const each = Math.ceil(marks.length / count);
  return Array.from({ length: count }, (_, index) => marks.slice(index * each, (index + 1) * each));
}

/** @param {Mark[]} marks */
function widthOf(marks) {
  return marks.reduce((width, { mark }) => width + MARK_WIDTHS[mark], 0);
}

/** @param {Mark[]} marks */
function strokesLeft(marks) {
  return marks.reduce((strokes, { mark, wiped }) => strokes + mark - wiped, 0);
}

/**
 * @param {Mark[][]} line
 * @param {number} angle
 * @param {number} start
 * @param {number} length
 * @param {number} seed
 */
function drawLine(line, angle, start, length, seed) {
  const chalk = line.flatMap((marks, index) => {
    const y = (index - (line.length - 1) / 2) * BRANCH_GAP;
    const stem = `M${HUB} 0${freehand([start - 4, y], [length, y], seed + index).replace("M", "L")}`;
    const drawn = marks.map((mark, place) =>
      drawMark(mark, start + widthOf(marks.slice(0, place)), y, seed + index * 100 + place * 2),
    );
    return [chalkPath(stem, { width: 2.6 }), ...drawn];
  });
  // On a line that points left, a V would stand on its head.
  const upright = Math.cos((angle * Math.PI) / 180) < 0 ? " scale(1 -1)" : "";
  return shape("g", { class: "slate-line", transform: `rotate(${angle})${upright}` }, chalk);
}

/**
 * @param {Mark} mark
 * @param {number} x
 * @param {number} y
 * @param {number} seed
 */
function drawMark({ mark, wiped }, x, y, seed) {
  const middle = x + MARK_WIDTHS[mark] / 2;
  const tops = mark === 1 ? [middle + 1] : [middle - 8, middle + 8];
  const strokes = tops.map((top, index) => {
    const path = freehand([top, y - MARK_REACH], [middle, y + MARK_REACH], seed + index);
    const gone = index >= mark - wiped;
    const stroke = gone ? smudge(path) : chalkPath(path, { colour: mark === 2 ? YELLOW : WHITE });
    stroke.classList.add(gone ? "slate-wiped" : "slate-stroke");
    return stroke;
  });
  return shape("g", {}, strokes);
}

/**
 * @param {Mark[]} marks
 * @param {string} name
 */
function describe(marks, name) {
  const left = strokesLeft(marks);
  if (!left) return t("chalk.say.clean", { name });
  const gigackel = marks.filter(({ mark, wiped }) => mark - wiped === 2).length;
  const strokes = left - 2 * gigackel;
  const parts = [strokes && sayStrokes(strokes), gigackel && t("chalk.say.gigackel", { count: gigackel })];
  return `${name}: ${parts.filter(Boolean).join(", ")}.`;
}
