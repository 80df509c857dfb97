/** A lesson at the table. Each tap goes to the server, which answers with the next step or an objection. */

import { ask, goTo } from "../api.js";
import { openDialog } from "../dialog.js";
import { el, enterRoom, morph, need } from "../dom.js";
import { ready, t } from "../i18n.js";
import { settings, settingsEvents } from "../settings.js";
import { playSound } from "../sound.js";
import { Table } from "../table/table.js";
import { insist } from "../trouble.js";
import { drawPictures, drawScore } from "./pictures.js";
import { markDone, openFirstGame } from "./progress.js";

await ready;

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} text
 * @property {boolean} task
 * @property {boolean} finished
 * @property {string | null} highlight
 * @property {import("../table/types.js").View} view
 * @property {import("../table/types.js").GameEvent[]} events
 * @property {import("../table/types.js").Guide["controls"]} controls
 * @property {import("../table/types.js").Account | null} account
 * @property {string[]} names
 * @property {import("../slate/slate.js").Sheet} sheet
 * @property {string[]} show
 * @property {string[][] | null} hands
 * @property {[string, number | ""][] | null} ranks
 */

const NEXT = "next";

// The lessons teach the German suits by name, whichever cards the player has chosen for real games.
const useGermanSuits = () => Object.assign(settings, { suits: "german" });
settingsEvents.addEventListener("change", useGermanSuits);
useGermanSuits();

const main = need("main");
const { game = "", lesson = "", next: nextLesson } = main.dataset;
const table = new Table(need("#table"), answer);
const firstGame = el("button", { value: "bots" }); // stands for the table's own button, which is redrawn
// An objection takes the place of the step's text, so there must be a way back to that.
const again = need('[data-action="task"]');
again.addEventListener("click", () => {
  again.hidden = true;
  table.refuse(null);
});
table.tools.append(...need("#lesson-tools").children);

/** @type {string[]} the right answers so far */
const moves = [];
/** @type {Step} */
let step;

/** @param {string[]} attempt */
function submit(attempt) {
  return ask(`/api/lessons/${game}/${lesson}`, { moves: attempt }, { repeatable: true });
}

/** @param {string} move */
async function answer(move) {
  if (move === NEXT && step.finished) return leave();
  try {
    const reply = await submit([...moves, move]);
    if (reply.step) {
      moves.push(move);
      return await present(reply.step);
    }
    await table.show({ ...showing(), highlight: reply.highlight });
    again.hidden = false;
    table.refuse(reply.objection);
  } catch (error) {
    table.refuse(/** @type {Error} */ (error).message);
  }
}

async function leave() {
  if (nextLesson) await goTo(`/learn/${game}/${nextLesson}`);
  else await openFirstGame(game, firstGame);
}

/** @returns {import("../table/types.js").Control} */
function onward() {
  const key = !step.finished ? "learn.next" : nextLesson ? "learn.next_lesson" : "learn.first_game";
  return { move: NEXT, label: t(key), tone: "primary" };
}

/** @returns {import("../table/types.js").Showing} */
function showing() {
  const { view, names, hands, highlight, title, text, task, controls, account } = step;

  const extraControls = task ? [] : [onward()];
  return {
    view,
    names,
    hands,
    highlight,
    extraControls,
    account,
    guide: { controls },
    prompt: { title, detail: text },
  };
}

/** @param {Step} reached */
async function present(reached) {
  step = reached;
  again.hidden = true;
  const { view, names, events } = step;
  // The words come once the cards lie still, so that nobody has to read and watch at once.
  table.show({ view: { ...view, legal: [] }, names, events, account: step.account, prompt: { title: "…" } });
  await table.show(showing());
  if (!table.scene) return;
  morph(table.wall, drawScore(table.scene, step));
  if (step.finished) {
    markDone(game, lesson);
    playSound("result");
  }
  const pictures = drawPictures(table.scene, step);
  if (pictures.length > 0) illustrate(pictures);
}

/** @param {HTMLElement[]} pictures */
function illustrate(pictures) {
  const onclick = () => {
    dialog.close();
    need(`[data-move="${NEXT}"]`).click();
  };
  const button = el("button", { class: "button primary", "data-action": NEXT, onclick }, onward().label);
  const foot = el("div", { class: "dialog-foot" }, button);
  const dialog = openDialog("illustration", step.title, el("p", {}, step.text), pictures, foot);
  button.focus({ preventScroll: true });
}

const first = await insist(() => submit([]));
enterRoom("table");
need("#status").textContent = "";
await present(first.step);
