/**
 * Pictures from SVG sprites. A sprite is fetched once and kept in the page: browsers ask the server again
 * for a `<use>` that points at a file, and cards would go blank whenever the connection is lost.
 */

import { LONG_PATIENCE_MS, request } from "./requests.js";
import { insist } from "./trouble.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Set<string>} */
const requested = new Set();

/**
 * A decorative picture. It appears as soon as its sprite has arrived.
 * @param {string} sprite the sprite's address
 * @param {string} symbol
 * @param {string} className
 * @param {string} [viewBox]
 */
export function picture(sprite, symbol, className, viewBox = "0 0 100 100") {
  preload(sprite);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${prefixOf(sprite)}${symbol}`);
  return svg;
}

/** @param {string} sprite */
function preload(sprite) {
  if (requested.has(sprite)) return;
  requested.add(sprite);
  install(sprite);
}

/** @param {string} sprite */
async function install(sprite) {
  const text = await insist(() => request(sprite, { patience: LONG_PATIENCE_MS }));
  // Sprites use the same ids for different drawings.
  const source = text.replace(/\bid="|href="#|url\(#/g, `$&${prefixOf(sprite)}`);
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  drawings.setAttribute("class", "sprite");
  drawings.setAttribute("aria-hidden", "true");
  document.body.append(drawings);
}

/** @param {string} sprite */
function prefixOf(sprite) {
  return sprite.replace(/.*\/|svg$/g, "");
}
