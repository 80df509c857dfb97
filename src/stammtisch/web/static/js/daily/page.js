/** Today's deals and puzzles, with the results so far. */

import { ask, busyWith, goTo, insistOn } from "../api.js";
import { rounded } from "../coach/words.js";
import { el, need } from "../dom.js";
import { language, ready, t } from "../i18n.js";
import { drawCopying } from "../live/invite.js";
import { settings } from "../settings.js";

await ready;

/**
 * @typedef {{number: number, begun: boolean, points: number | null, master: number, others: number, mean: number, replay: string}} Deal
 * @typedef {{game: string, title: string, deals: Deal[], rank: {place: number, of: number} | null, solved: boolean | null}} Round
 */

const box = need("#daily");

async function refresh() {
  const { day, link, games, mistakes } = await insistOn("/api/daily");
  const date = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" }).format(
    new Date(day),
  );
  box.replaceChildren(
    ...games.map((/** @type {Round} */ round) => drawRound(round, date, link)),
    drawMistakes(mistakes),
  );
  box.ariaBusy = null;
}

/**
 * @param {number} points
 * @param {number} [decimals]
 */
function signed(points, decimals = 0) {
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${rounded(Math.abs(points), decimals)}`;
}

/**
 * @param {Round} round
 * @param {string} date
 * @param {string} link
 */
function drawRound({ game, title, deals, rank, solved }, date, link) {
  const sum = (/** @type {"points" | "master"} */ whose) =>
    signed(deals.reduce((total, deal) => total + (deal[whose] ?? 0), 0));
  const totals = rank && { title, date, link, points: sum("points"), master: sum("master"), ...rank };
  const puzzle = solved === null ? "daily.puzzle" : solved ? "daily.puzzle.solved" : "daily.puzzle.tried";
  return el(
    "section",
    { "data-game": game },
    el("h2", {}, title),
    el("p", { class: "tip" }, t(`daily.points.${game}`)),
    el(
      "ol",
      {},
      deals.map((deal) => drawDeal(game, deal)),
    ),
    totals && [
      el("p", { class: "total" }, el("strong", {}, t("daily.total", totals)), " ", t("daily.rank", totals)),
      drawCopying(t("daily.line", totals), "daily.copy", { text: t("daily.line", totals) }),
    ],
    el("a", { class: "button", "data-action": "puzzle", href: `/puzzle/${game}` }, t(puzzle)),
  );
}

/**
 * @param {string} game
 * @param {Deal} deal
 */
function drawDeal(game, { number, begun, points, master, others, mean, replay }) {
  const name = t("replay.deal", { number });
  if (points === null) {
    const begin = async () =>
      goTo((await ask(`/api/daily/${game}/${number}`, { speed: settings.speed })).url);
    /** @type {HTMLElement} */
    const button = el(
      "button",
      { class: "button primary", "data-action": "play", onclick: () => busyWith(button, begin) },
      t(begun ? "start.phase.play" : "start.play"),
    );
    return el("li", {}, el("strong", {}, name), button);
  }
  const beside = [t("daily.master", { points: signed(master) })];
  if (others > 0) beside.push(t("daily.others", { count: others, points: signed(mean, 1) }));
  return el(
    "li",
    { "data-points": points },
    el("span", {}, el("strong", {}, `${name}: ${signed(points)}`), el("small", {}, beside.join(" · "))),
    el("a", { class: "button", href: `${replay}#review` }, t("tool.review")),
  );
}

/** @param {{due: number, unsolved: number}} mistakes */
function drawMistakes({ due, unsolved }) {
  return el(
    "section",
    { id: "mistakes" },
    el("h2", {}, t("daily.mistakes")),
    due > 0
      ? el("a", { class: "button primary", href: "/puzzle/mine" }, t("daily.mistakes.due", { count: due }))
      : el("p", {}, t(unsolved > 0 ? "daily.mistakes.later" : "daily.mistakes.none")),
  );
}

refresh();
addEventListener("pageshow", (event) => event.persisted && refresh());
