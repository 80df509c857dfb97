/** Asking for a review, and drawing it: the graph, and a line for each decision. */

import { ask } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { LONG_PATIENCE_MS } from "../requests.js";
import { drawChart, withScale } from "./chart.js";
import { advice, judgement, percent, rounded } from "./words.js";

/** @typedef {import("./types.js").Review} Review */

/**
 * The server holds each request for a moment, so this loop is no busy one.
 * @param {string} match
 * @param {number} deal
 * @param {number} seat
 * @param {(share: number) => unknown} onProgress
 * @returns {Promise<Review>}
 */
export async function askReview(match, deal, seat, onProgress) {
  const path = `/api/replays/${match}/${deal}/review?seat=${seat}`;
  for (;;) {
    const { done, total, review } = await ask(path, undefined, { patience: LONG_PATIENCE_MS });
    if (review) return review;
    onProgress(done / total);
  }
}

/**
 * @param {string} label
 * @param {number} share
 */
export function drawProgress(label, share) {
  return el("label", { class: "working" }, label, el("progress", { value: share }));
}

/** @param {Review} review */
export function drawGraph({ chances, decisions, contest }) {
  const heights = chances.map(({ chance }) => chance);
  const marks = chances.map(
    ({ step }) => decisions.find((one) => one.step === step && one.loss > 0)?.verdict,
  );
  const [first, last] = [heights[0], heights[heights.length - 1]].map((height) => percent(height));
  return drawChart(heights, marks, t("review.graph", { title: t(`review.chance.${contest}`), first, last }));
}

/**
 * @param {Review} review
 * @param {string | null} other the name of the seat that is reviewed, unless it was the visitor's
 * @param {(step: number) => unknown} onChoose
 */
export function drawReview(review, other, onChoose) {
  const { decisions } = review;
  const faults = decisions.filter(({ loss }) => loss > 0).length;
  const faultless = decisions.some(({ verdict }) => verdict === "decided") ? "decided" : "no_faults";
  const summary = decisions.length === 0 ? "no_decisions" : faults === 0 ? faultless : "faults";
  return [
    el("h2", {}, t(`review.chance.${review.contest}`)),
    ...(other === null ? [] : [el("p", { class: "tip whose" }, t("review.other", { name: other }))]),
    withScale(
      drawGraph(review),
      [1, 0.5, 0].map((share) => percent(share)),
    ),
    el("p", { class: "summary" }, t(`review.${summary}`, { count: faults, decisions: decisions.length })),
    el(
      "ol",
      { class: "decisions" },
      decisions.map((decision) => el("li", {}, drawDecision(decision, onChoose))),
    ),
    el(
      "p",
      { class: "tip" },
      `${t("review.fair")} ${t("review.mean_loss", { percent: rounded(100 * review.mean_loss, 1) })}`,
    ),
  ];
}

/**
 * @param {import("./types.js").Decision} decision
 * @param {(step: number) => unknown} onChoose
 */
function drawDecision(decision, onChoose) {
  const { step, verdict, loss } = decision;
  return el(
    "button",
    { "data-verdict": verdict, "data-step": step, onclick: () => onChoose(step) },
    el(loss > 0 ? "strong" : "span", {}, judgement(decision)),
    " ",
    decision.objection && el("small", {}, advice(decision)),
  );
}
