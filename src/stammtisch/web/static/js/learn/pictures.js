/** What a lesson shows besides the table: the pack, the count-up and the score. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { drawSheet } from "../slate/slate.js";
import { drawAccount } from "../table/account.js";

/** @typedef {import("../table/scene.js").Scene} Scene */
/** @typedef {import("./lesson.js").Step} Step */

const SUITS = ["E", "L", "H", "S"];

/**
 * @param {Scene} scene
 * @param {Step} step
 * @returns {HTMLElement[]} none for a step that needs only the table
 */
export function drawPictures(scene, step) {
  return [
    ...(step.ranks ? drawPack(scene, step.ranks) : []),
    ...(step.show.includes("count") ? [drawCount(scene, step)] : []),
    ...(step.show.includes("sheet") ? [drawScore(scene, step)] : []),
  ];
}

/**
 * @param {Scene} scene
 * @param {Step} step
 */
export function drawScore(scene, { sheet }) {
  const names = scene.sides.map((side) => scene.sideName(side));
  return el("div", { class: "chalkboard" }, drawSheet(sheet, names, scene.readers));
}

/**
 * @param {Scene} scene
 * @param {Step} step
 */
function drawCount(scene, { account }) {
  return el("div", { class: "count-up" }, account ? drawAccount(scene, account) : []);
}

/**
 * @param {Scene} scene
 * @param {[string, number | ""][]} ranks
 */
function drawPack(scene, ranks) {
  const suits = SUITS.map((suit) => el("li", {}, scene.suit(suit), t(`suit.${suit}`)));
  const cards = ranks.map(([card, worth]) =>
    el("li", {}, scene.card(card), t(`rank.${card[1]}`), " ", el("b", {}, String(worth))),
  );
  return [
    el("ul", { class: "pack-suits" }, suits),
    el("h3", {}, t("learn.ranks")),
    el("ol", { class: "pack-ranks", "data-count": cards.length }, cards),
  ];
}
