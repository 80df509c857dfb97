/** The three figures: what each is worth and who may bet it. Each is also the button for that bet. */

import { el } from "../../dom.js";
import { t } from "../../i18n.js";

/** @typedef {import("../../table/scene.js").Scene} Scene */

const FIGURES = ["gleich", "hanger", "spiel"];
export const SPIEL_AUS = 8;

/** @param {Scene} scene */
export function drawFigures(scene) {
  return [
    drawScore(scene),
    el(
      "div",
      { class: "figures", "data-key": "figures" },
      FIGURES.map((figure) => drawFigure(scene, figure)),
    ),
  ];
}

/** @param {Scene} scene */
function drawScore(scene) {
  const { score, options } = scene.view;
  return el(
    "div",
    { class: "score" },
    scene.sides.map((side) => {
      const won = scene.tricksOf(side);
      const label = t("gilten.table.score", {
        name: scene.sideName(side),
        score: score[side],
        target: options.target,
      });
      return el(
        "div",
        { role: "img", "aria-label": `${label} ${t("table.tricks", { count: won })}` },
        el("span", { class: "name" }, scene.sideName(side)),
        el("b", {}, String(score[side])),
        el(
          "span",
          { class: "pips" },
          [1, 2, 3].map((trick) => el("i", { "data-won": trick <= won })),
        ),
      );
    }),
  );
}

/**
 * @param {Scene} scene
 * @param {string} figure
 */
function drawFigure(scene, figure) {
  const { view } = scene;
  const move = `bet:${figure}`;
  const { value, state } = view.figures[figure];
  const control = scene.controls.find((one) => one.slot === "figure" && one.move === move);
  const offered = Boolean(control?.legal);
  const live = view.seat !== null && !view.bet && !view.result;
  return el(
    live ? "button" : "div",
    {
      class: `figure${offered && move === scene.showing.highlight ? " suggested" : ""}`,
      "data-key": figure,
      "data-move": live && move,
      "data-state": offered ? "offered" : view.bet?.figure === figure ? "asked" : state,
      "aria-disabled": live && !offered,
    },
    el(
      "strong",
      {},
      t(`figure.${figure}`),
      " ",
      el("b", {}, value >= SPIEL_AUS ? t("gilten.table.aus") : String(value)),
    ),
    " ",
    el("small", {}, control?.hint),
  );
}
