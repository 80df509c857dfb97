/** The hint button of a live table, and the hint that it shows until the next move. */

import { say, t } from "../i18n.js";
import { tool } from "../live/tools.js";

export class Hints {
  /** @type {import("../live/connection.js").Message | null} */
  #hint = null;

  /**
   * @param {import("../live/session.js").Session} session
   * @param {import("../table/table.js").Table} table
   * @param {() => unknown} redraw
   */
  constructor(session, table, redraw) {
    this.session = session;
    const button = tool("hint", async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = "true";
      this.#hint = await session.request({ type: "hint" });
      button.ariaBusy = null;
      redraw();
    });
    table.tools.prepend(button);
    session.addEventListener("change", () => {
      const { table: state, you, deal } = session.state;
      button.hidden = you.seat === null || !state.hints;
      button.disabled = state.phase !== "play" || !deal?.view.legal.length || session.onBreak;
    });
  }

  /** @returns {Partial<import("../table/types.js").Showing>} */
  get showing() {
    const hint = this.#hint;
    const { deal, table } = this.session.state;
    if (!hint || hint.at !== deal?.at || table.phase !== "play") return {};
    return {
      highlight: hint.move === "wait" ? "table:hand_over" : hint.move,
      prompt: {
        title: t("hint.title", { move: say(hint.name) }),
        detail: [hint.reason, hint.margin].flatMap((said) => (said ? say(said) : [])).join(" "),
      },
    };
  }
}
