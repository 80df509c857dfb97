/** Finds a game's layout by the game's name: `js/games/NAME/layout.js` and `css/games/NAME.css`. */

import { el } from "../dom.js";
import { loaded } from "../trouble.js";

/** @type {Map<string, Promise<import("./types.js").Layout>>} */
const layouts = new Map();

/** @param {string} game */
export function layoutOf(game) {
  const layout = layouts.get(game) ?? loaded(load(game));
  layouts.set(game, layout);
  return layout;
}

/** @param {string} game */
async function load(game) {
  const styled = new Promise((onload, onerror) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: `/static/css/games/${game}.css`, onload, onerror }),
    );
  });
  const [module] = await Promise.all([import(`../games/${game}/layout.js`), styled]);
  return module.layout;
}
