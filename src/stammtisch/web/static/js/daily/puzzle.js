/** A puzzle at the table: one position, in which one move is clearly best. */

import { ask } from "../api.js";
import { drawAnalysis } from "../coach/analysis.js";
import { openDialog } from "../dialog.js";
import { el, enterRoom, need } from "../dom.js";
import { ready, say, t } from "../i18n.js";
import { tool } from "../live/tools.js";
import { LONG_PATIENCE_MS } from "../requests.js";
import { playSound } from "../sound.js";
import { Table } from "../table/table.js";
import { tell } from "../table/telling.js";
import { insist } from "../trouble.js";

await ready;

const { kind } = need("main").dataset;
const path = `/api/puzzles/${kind}`;
/** @type {{id: string, view: import("../table/types.js").View, guide: import("../table/types.js").Guide, events: import("../table/types.js").GameEvent[]}} */
const { id, view, guide, events } = await insist(() =>
  ask(path, undefined, { patience: LONG_PATIENCE_MS }).catch((failure) => {
    if (failure.code !== "error.no_such_puzzle") throw failure;
    location.replace("/daily");
    return new Promise(() => {});
  }),
);
const names = t("live.bot_names").split(",").slice(0, view.players);
const table = new Table(need("#table"), answer);
/** @type {(() => unknown) | undefined} */
let explain;

/** @param {string} move */
async function answer(move) {
  if (explain) return move === "explain" && explain();
  try {
    const { right, solution, name, analysis } = await ask(path, { id, move });
    const title = right ? t("puzzle.right") : t("puzzle.wrong", { move: say(name) });
    const onward = kind === "mine" ? el("a", { class: "button primary", href: "" }, t("puzzle.next")) : null;
    explain = () =>
      openDialog(
        "verdict-dialog",
        title,
        kind === "mine" && !right && el("p", {}, t("puzzle.returns")),
        drawAnalysis(analysis, { pattern: String(table.scene?.layout.pattern), names, made: move }),
        el(
          "div",
          { class: "dialog-foot" },
          el("a", { class: onward ? "button" : "button primary", href: "/daily" }, t("daily.back")),
          onward,
        ),
      );
    playSound(right ? "result" : "knock");
    explain();
    await table.show({
      view: { ...view, legal: [] },
      names,
      guide: { controls: guide.controls.filter(({ slot }) => slot === "figure") },
      highlight: solution,
      prompt: { title },
      extraControls: [{ move: "explain", label: t("puzzle.explain"), tone: "primary" }],
    });
  } catch (error) {
    table.refuse(/** @type {Error} */ (error).message);
  }
}

function openPast() {
  const { scene } = table;
  const told = events.filter(({ type }) => type !== "drew");
  const lines = scene ? told.map((event) => el("li", {}, tell(scene, event).text)) : [];
  openDialog("past", t("puzzle.past"), el("ol", {}, lines));
}

table.tools.append(
  tool("back", () => location.assign("/daily")),
  tool("past", openPast),
);
enterRoom("table");
need("#status").textContent = "";
// Nothing is at stake here, so no move asks first.
const controls = guide.controls.map(({ question: _, ...control }) => control);
const hasSigns = view.signs.some(({ seat }) => seat !== view.seat);
const readers = { names, sides: view.sides, you: view.seat };
const title = guide.prompt ? say(guide.prompt.title, readers) : "";
const detail = t(hasSigns ? "puzzle.task.signs" : "puzzle.task");
await table.show({ view, names, past: events, guide: { controls }, prompt: { title, detail } });
