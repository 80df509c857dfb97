/** Chalk on a slate: lines that wobble, writing, smudges and the framed board. */

/** @typedef {[x: number, y: number]} Point */

export const BOARD_WIDTH = 400;
export const WHITE = "#f4f1e8";
export const YELLOW = "#ffe07a";
export const FAINT = "#c3cbc7";

const SLATE = "#28322f";
const HANDWRITING = '"Chalkboard SE", "Segoe Print", "Comic Neue", system-ui, sans-serif';
const LINE_HEIGHT = 1.15;
const SMALLEST_NAME = 14;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} [children]
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function shape(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A number from -1 to 1 that looks random but depends only on the seed, so a redrawn slate does not twitch.
 * @param {number} seed
 */
export function wobble(seed) {
  return (Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1) * 2 - 1;
}

/**
 * A chalk line along any path. Specks of slate show through it.
 * @param {string} d
 * @param {{ colour?: string, width?: number }} [look]
 */
export function chalkPath(d, { colour = WHITE, width = 3.6 } = {}) {
  const specks = { d, stroke: SLATE, "stroke-width": width * 0.28, opacity: 0.6 };
  const aside = width * 0.26;
  return shape("g", { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" }, [
    shape("path", { d, stroke: colour, "stroke-width": width * 1.9, opacity: 0.1 }),
    shape("path", { d, stroke: colour, "stroke-width": width, opacity: 0.92 }),
    shape("path", {
      ...specks,
      "stroke-dasharray": "1 6 .1 3 2 9",
      transform: `translate(${aside} ${aside})`,
    }),
    shape("path", {
      ...specks,
      "stroke-dasharray": ".1 5 2 8 .5 4",
      transform: `translate(${-aside} ${-aside})`,
    }),
  ]);
}

/**
 * The path of a straight line as a hand draws it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} seed
 */
export function freehand([x1, y1], [x2, y2], seed) {
  const near = (/** @type {number} */ value, /** @type {number} */ step, by = 1.3) =>
    (value + wobble(seed + step / 7) * by).toFixed(1);
  const bend = `${near((x1 + x2) / 2, 3, 2.6)} ${near((y1 + y2) / 2, 4, 2.6)}`;
  return `M${near(x1, 1)} ${near(y1, 2)}Q${bend} ${near(x2, 5)} ${near(y2, 6)}`;
}

/**
 * What a thumb leaves of a chalk line.
 * @param {string} d
 */
export function smudge(d) {
  const layers = [17, 12, 7, 2.5].map((width) => shape("path", { d, "stroke-width": width, opacity: 0.045 }));
  return shape("g", { fill: "none", stroke: WHITE, "stroke-linecap": "round" }, layers);
}

/**
 * One line of writing, centred on x and standing on y.
 * @param {string} text
 * @param {Point} place
 * @param {number} size
 * @param {string} [colour]
 */
export function write(text, [x, y], size, colour = WHITE) {
  return shape("text", { x, y, "font-size": size, fill: colour }, [text]);
}

/**
 * A name in a box, in the largest letters that fit. A name too long for the smallest ends in an ellipsis.
 * @param {string} name
 * @param {{ x: number, top: number, width: number, height: number, align: "top" | "bottom" }} box
 * @param {string} colour
 */
export function writeName(name, box, colour) {
  let size = 22;
  const room = () => Math.floor(box.height / (size * LINE_HEIGHT));
  const fits = () =>
    wrap(name, size, box.width).length <= room() &&
    words(name).every((word) => measure(word, size) <= box.width);
  while (size > SMALLEST_NAME && !fits()) size -= 1;
  const all = wrap(name, size, box.width);
  const lines = all.slice(0, room());
  if (all.length > lines.length)
    lines.push(
      `${letters(lines.pop() ?? "")
        .slice(0, -2)
        .join("")}…`,
    );
  const top = box.align === "top" ? box.top : box.top + box.height - lines.length * size * LINE_HEIGHT;
  const written = lines.map((line, row) =>
    write(line, [box.x, top + size * (0.9 + row * LINE_HEIGHT)], size, colour),
  );
  return shape("g", { class: "slate-name" }, written);
}

/**
 * The slate in its wooden frame, with a heading. It scales to its box.
 * @param {{ height: number, heading: string, label: string }} board
 * @param {SVGElement[]} chalk
 */
export function framed({ height, heading, label }, chalk) {
  const inset = (/** @type {number} */ by) => ({
    x: by,
    y: by,
    width: BOARD_WIDTH - 2 * by,
    height: height - 2 * by,
  });
  const sponge = `M50 ${height * 0.4}Q170 20 330 60M70 ${height - 50}Q220 ${height * 0.4} 350 ${height * 0.6}`;
  const attributes = {
    viewBox: `0 0 ${BOARD_WIDTH} ${height}`,
    class: "slate",
    role: "img",
    "aria-label": label,
  };
  return shape("svg", { ...attributes, "font-family": HANDWRITING, "text-anchor": "middle" }, [
    shape("rect", { ...inset(1), rx: 12, fill: "#c4935a", stroke: "#6b4423", "stroke-width": 2 }),
    shape("rect", { ...inset(5), rx: 8, fill: "none", stroke: "#a5743f", "stroke-dasharray": "90 14 40 30" }),
    shape("rect", { ...inset(10), rx: 4, fill: SLATE, stroke: "#151b19", "stroke-width": 2 }),
    ...[64, 48, 30].map((width) =>
      shape("path", {
        d: sponge,
        fill: "none",
        stroke: WHITE,
        "stroke-width": width,
        "stroke-linecap": "round",
        opacity: 0.012,
      }),
    ),
    write(heading, [BOARD_WIDTH / 2, 38], 18, FAINT),
    ...chalk,
  ]);
}

/**
 * Breaks between words, and inside a word only if it is wider than a line.
 * @param {string} text
 * @param {number} size
 * @param {number} width
 */
function wrap(text, size, width) {
  const pieces = words(text).map((word) => shortened(word, size, width));
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (measure(lines[last] + piece, size) <= width) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * Each word keeps the space or hyphen after it.
 * @param {string} text
 */
function words(text) {
  return text.match(/[^\s-]*[\s-]?/g) ?? [];
}

/**
 * A word that is too long loses its end, as one that is broken anywhere reads like two.
 * @param {string} word
 * @param {number} size
 * @param {number} width
 */
function shortened(word, size, width) {
  if (measure(word, size) <= width) return word;
  const kept = letters(word);
  while (kept.length > 1 && measure(`${kept.join("")}…`, size) > width) kept.pop();
  return `${kept.join("")}… `;
}

/**
 * Each with its accents, and an emoji whole.
 * @param {string} text
 * @returns {string[]}
 */
function letters(text) {
  return text.match(/\p{RI}{2}|\P{M}(?:\p{M}|\p{EMod}|\u200d\P{M})*/gu) ?? [];
}

/**
 * @param {string} text
 * @param {number} size
 */
function measure(text, size) {
  ruler.font = `${size}px ${HANDWRITING}`;
  return ruler.measureText(text.trimEnd()).width;
}
