/** My record: matches, luck and average loss for each game. */

import { insistOn } from "../api.js";
import { toast } from "../dialog.js";
import { el, need } from "../dom.js";
import { language, ready, t } from "../i18n.js";
import { drawChart, withScale } from "./chart.js";
import { replayAddress } from "./links.js";
import "./opening.js";
import { askReview, drawProgress } from "./review.js";
import { drawStrength } from "./strength.js";
import { percent, rounded } from "./words.js";

await ready;

/** @typedef {import("./types.js").Career} Career */

const REVIEWS_AT_ONCE = 20;
const USUAL = 2; // standard deviations
const box = need("#career");
const day = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const moment = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

async function refresh() {
  const { games } = await insistOn("/api/record");
  box.replaceChildren(...(games.length > 0 ? games.map(drawCareer) : [el("p", {}, t("career.empty"))]));
  box.ariaBusy = null;
}

/** @param {Career} career */
function drawCareer(career) {
  const { matches, wins, deals, feats } = career;
  const counts = [
    ...Object.entries({ matches, wins, deals }),
    ...Object.entries(feats).map(([name, count]) => /** @type {const} */ ([`feat.${name}`, count])),
  ];
  return el(
    "section",
    { "data-game": career.game },
    el("h2", {}, career.title),
    el(
      "dl",
      { class: "counts" },
      counts.map(([name, count]) =>
        el("div", { "data-count": name }, el("dt", {}, t(`career.${name}`)), el("dd", {}, rounded(count))),
      ),
    ),
    deals > 0 && [
      el("h3", {}, t("strength.title")),
      ...drawStrength(career.strength),
      el("h3", {}, t("career.loss")),
      ...drawLosses(career),
      drawReviewButton(career),
      el("h3", {}, t("career.luck")),
      drawLuck(career),
      el("p", { class: "tip" }, t("career.luck.text")),
    ],
    el("h3", {}, t("career.latest")),
    el("ul", { class: "matches" }, career.latest.map(drawMatch)),
  );
}

/** @param {Career} career */
function drawLosses({ losses }) {
  if (losses.length === 0) return [el("p", {}, t("career.loss.none"))];
  const decisions = losses.reduce((sum, match) => sum + match.decisions, 0);
  const mean = losses.reduce((sum, match) => sum + match.decisions * match.mean_loss, 0) / decisions;
  const summary = el("p", { class: "mean-loss" }, t("review.mean_loss", { percent: rounded(100 * mean, 1) }));
  if (losses.length === 1) return [summary];
  const top = Math.max(1, Math.ceil(50 * Math.max(...losses.map((match) => match.mean_loss)))) / 50;
  const ends = [losses[0], losses[losses.length - 1]];
  const [first, last] = ends.map((match) => percent(match.mean_loss, 1));
  const chart = drawChart(
    losses.map((match) => match.mean_loss / top),
    losses.map(() => "match"),
    t("review.graph", { title: t("career.loss.graph"), first, last }),
  );
  const span = day.formatRange(ends[0].updated * 1000, ends[1].updated * 1000);
  return [
    summary,
    withScale(
      chart,
      [top, top / 2, 0].map((share) => percent(share)),
    ),
    el("p", { class: "tip" }, `${span}. ${t("career.loss.text")}`),
  ];
}

/** @param {Career} career */
function drawReviewButton({ latest }) {
  const wanted = latest
    .flatMap(({ id, seat, unreviewed }) => [...unreviewed].reverse().map((deal) => ({ id, seat, deal })))
    .slice(0, REVIEWS_AT_ONCE);
  if (wanted.length === 0) return null;
  const place = el("div");
  const onclick = async () => {
    try {
      for (const [done, { id, deal, seat }] of wanted.entries()) {
        const progress = (/** @type {number} */ share) =>
          place.replaceChildren(drawProgress(t("review.working"), (done + share) / wanted.length));
        progress(0);
        await askReview(id, deal, seat, progress);
      }
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    await refresh();
  };
  const label = t("career.review_more", { count: wanted.length });
  place.append(el("button", { class: "button", "data-action": "review", onclick }, label));
  return place;
}

/** @param {Career} career */
function drawLuck({ luck }) {
  const headings = ["cards", "dealt", "expected", "usual"];
  const rows = Object.entries(luck).map(([cards, { dealt, expected, variance }]) => {
    const spread = USUAL * Math.sqrt(variance);
    const usual = [Math.max(0, Math.ceil(expected - spread)), Math.floor(expected + spread)];
    return el(
      "tr",
      { "data-cards": cards },
      el("th", { scope: "row" }, t(`career.luck.${cards}`)),
      el("td", {}, el("b", {}, rounded(dealt))),
      el("td", {}, rounded(expected, 1)),
      el("td", {}, usual.map((count) => rounded(count)).join("–")),
    );
  });
  const head = headings.map((name) => el("th", { scope: "col" }, t(`career.luck.${name}`)));
  return el("table", { class: "luck" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}

/** @param {import("./types.js").Played} played */
function drawMatch({ id, updated, deals, first_deal, outcome }) {
  const words = [
    el("strong", {}, t(`career.${outcome}`)),
    " ",
    el("small", {}, `${moment.format(updated * 1000)} · ${t("career.deal_count", { count: deals })}`),
  ];
  // Without a seat in the address, each deal is seen from the seat that the player had in it.
  const href = first_deal !== null && replayAddress(id, first_deal);
  return el("li", {}, href ? el("a", { href }, words) : el("div", {}, words));
}

refresh();
addEventListener("pageshow", (event) => event.persisted && refresh());
