/** Between deals and after the match: the count-up, the slate, and agreeing to go on. */

import { replayLink } from "../coach/links.js";
import { el } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { drawSheet } from "../slate/slate.js";
import { playSound } from "../sound.js";
import { drawVerdict } from "./fairness.js";

/** @typedef {import("./types.js").State} State */

export class Interval {
  /** @type {import("../table/types.js").GameEvent | undefined} */
  #dealOver;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** Names the interval that has been opened by itself, so that it stays shut once the player has shut it. */
  #opened = "";

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../table/table.js").Table} table
   * @param {import("./fairness.js").DeckWitness} witness
   */
  constructor(session, table, witness) {
    this.session = session;
    this.table = table;
    this.witness = witness;
  }

  /** @param {import("../table/types.js").GameEvent[]} events */
  observe(events) {
    this.#dealOver = events.findLast((event) => event.type === "deal_over") ?? this.#dealOver;
    if (intervalOf(this.session.state) !== this.#opened) this.#dialog?.close();
  }

  /** @param {State} state the state that now lies still on the table */
  settle(state) {
    const interval = intervalOf(state);
    if (!interval || interval === this.#opened || interval !== intervalOf(this.session.state)) return;
    this.#opened = interval;
    if (state.table.outcome) this.table.announce(this.#outcome());
    playSound("result");
    this.open();
  }

  open() {
    const { session, table } = this;
    const { state } = session;
    const { scene } = table;
    if (!scene || !intervalOf(state)) return;
    const countUp = () =>
      scene.view.result && this.#dealOver ? scene.layout.countUp(scene, this.#dealOver) : null;
    const title = state.table.outcome ? this.#outcome() : (countUp()?.title ?? t("table.deal_over"));
    this.#dialog?.close();
    this.#dialog = session.openLiveDialog("interval", title, () => {
      const count = countUp();
      const replay = replayLink(state, count ? "replay.open" : "replay.earlier");
      const resigned = state.table.outcome?.resigned ?? null;
      return [
        el(
          "div",
          { class: "count-up" },
          resigned !== null &&
            el("p", { class: "why" }, t("live.resigned", { name: session.sideNames[resigned] })),
          count?.body ?? [],
        ),
        el("div", { class: "chalkboard" }, drawSheet(state.table.sheet, session.sideNames)),
        el("div", { class: "afterword" }, replay, count?.tip, drawVerdict(this.witness, state, scene)),
        el("div", { class: "dialog-foot" }, this.#choices()),
      ];
    });
    /** @type {HTMLElement | null} */ (this.#dialog.querySelector("button.primary"))?.focus({
      preventScroll: true,
    });
  }

  #outcome() {
    const { table, you } = this.session.state;
    const winner = table.outcome?.winner ?? null;
    if (winner === null) return t("live.match_over");
    if (you.seat !== null && you.seat % table.sides === winner) return t("live.match_won");
    const winners = this.session.names.filter((_, seat) => seat % table.sides === winner);
    return t("live.match_winner", { name: listOf(winners) });
  }

  #choices() {
    const { session } = this;
    const { table, you } = session.state;
    const over = table.phase === "over";
    const awaited = you.seat !== null && table.waiting_for.includes(you.seat);
    const others = table.waiting_for.map((seat) => session.names[seat]);
    /**
     * @param {string} type
     * @param {string} key
     * @param {string} className
     */
    const button = (type, key, className) =>
      el(
        "button",
        { class: className, "data-key": type, "data-action": type, onclick: () => session.request({ type }) },
        t(key),
      );
    return [
      over && el("a", { class: "button", href: "/" }, t("live.home")),
      over && session.hosting && button("reopen", "live.reopen", "button"),
      awaited
        ? button("ready", over ? "live.rematch" : "live.next_deal", "button primary")
        : others.length > 0 && el("p", { role: "status" }, t("live.waiting_for", { names: listOf(others) })),
    ];
  }
}

/**
 * A name for the pause that the table is in, or "" during play.
 * @param {State} state
 */
function intervalOf({ table, deal }) {
  return table.phase === "between" || table.phase === "over"
    ? `${table.match} ${deal?.number} ${table.phase}`
    : "";
}
