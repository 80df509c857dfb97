/** The list of a game's lessons: ticks those that are done, and offers the next. */

import { icon, need } from "../dom.js";
import { ready, t } from "../i18n.js";
import { isDone, openFirstGame } from "./progress.js";

await ready;

const game = String(need(".course").dataset.game);
const firstGame = /** @type {HTMLButtonElement} */ (need("#first-game"));
const lessons = [...need(".lessons").querySelectorAll("a")];

const done = lessons.filter((link) => isDone(game, String(link.dataset.lesson)));
for (const link of done) {
  link.toggleAttribute("data-done", true);
  need(".round", link).replaceChildren(icon("check"));
  need("small", link).hidden = false;
}

const next = lessons.find((link) => !done.includes(link));
if (done.length > 0) {
  Object.assign(need("#carry-on"), { href: next?.href ?? "", hidden: !next, textContent: t("learn.resume") });
}
firstGame.classList.toggle("primary", !next);
firstGame.addEventListener("click", () => openFirstGame(game, firstGame));
// The Back button would show the ticks as they were before the lesson.
addEventListener("pageshow", (event) => event.persisted && location.reload());
