/** Between deals and after the match: the count-up, the slate, and agreeing to go on. */

import { replayLink } from "../coach/links.js";
import { el } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { drawSheet } from "../slate/slate.js";
import { playSound } from "../sound.js";
import { Scene } from "../table/scene.js";
import { drawVerdict } from "./fairness.js";
import { Lineup } from "./lineup.js";
import { drawBench, drawHoldUp } from "./presence.js";

/** @typedef {import("./types.js").State} State */

export class Interval {
  /** @type {import("../table/types.js").GameEvent | undefined} */
  #dealOver;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** Names the interval that has been opened by itself, so that it stays shut once the player has shut it. */
  #opened = "";
  #observed = "";
  #lineup;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../table/table.js").Table} table
   * @param {import("./fairness.js").DeckWitness} witness
   */
  constructor(session, table, witness) {
    this.session = session;
    this.table = table;
    this.witness = witness;
    this.#lineup = new Lineup(session);
  }

  /** @param {import("../table/types.js").GameEvent[]} events */
  observe(events) {
    this.#dealOver = events.findLast((event) => event.type === "deal_over") ?? this.#dealOver;
    const interval = intervalOf(this.session.state);
    if (interval !== this.#opened) this.#dialog?.close();
    if (interval !== this.#observed) this.#lineup = new Lineup(this.session);
    this.#observed = interval;
  }

  /** @param {string[]} outdated */
  wipe(outdated) {
    this.#lineup.wipe(outdated);
    this.session.update({}); // redraws the dialog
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
    const countUp = () => {
      const { names, you } = this.#lineup;
      const named = new Scene({ ...scene.showing, names, you }, scene.layout);
      return scene.view.result && this.#dealOver ? scene.layout.countUp(named, this.#dealOver) : null;
    };
    const title = () => (state.table.outcome ? this.#outcome() : (countUp()?.title ?? t("table.deal_over")));
    this.#dialog?.close();
    this.#dialog = session.openLiveDialog("interval", title, () => {
      const count = countUp();
      const { sideNames } = this.#lineup;
      const replay = replayLink(state, count ? "replay.open" : "replay.earlier");
      const resigned = state.table.outcome?.resigned ?? null;
      return [
        el(
          "div",
          { class: "count-up" },
          resigned !== null && el("p", { class: "why" }, t("live.resigned", { name: sideNames[resigned] })),
          count?.body ?? [],
        ),
        el("div", { class: "chalkboard" }, drawSheet(state.table.sheet, sideNames)),
        el("div", { class: "afterword" }, replay, count?.tip, drawVerdict(this.witness, state, scene)),
        el("div", { class: "dialog-foot" }, this.#choices()),
      ];
    });
    /** @type {HTMLElement | null} */ (this.#dialog.querySelector("button.primary"))?.focus({
      preventScroll: true,
    });
  }

  get #awaited() {
    const { table, you } = this.session.state;
    return you.seat !== null && table.waiting_for.includes(you.seat);
  }

  #ready() {
    const interval = intervalOf(this.session.state);
    const wanted = () => this.#awaited && intervalOf(this.session.state) === interval;
    return this.session.deliver({ type: "ready" }, wanted);
  }

  #outcome() {
    const { table } = this.session.state;
    const { names, you } = this.#lineup;
    const winner = table.outcome?.winner ?? null;
    if (winner === null) return t("live.match_over");
    if (you !== null && you % table.sides === winner) return t("live.match_won");
    const winners = names.filter((_, seat) => seat % table.sides === winner);
    return t("live.match_winner", { name: listOf(winners) });
  }

  #choices() {
    const { session } = this;
    const { table, you } = session.state;
    const over = table.phase === "over";
    /**
     * @param {string} action
     * @param {string} key
     * @param {() => unknown} onclick
     * @param {boolean} [primary]
     */
    const button = (action, key, onclick, primary) =>
      el(
        "button",
        { class: primary ? "button primary" : "button", "data-key": action, "data-action": action, onclick },
        t(key),
      );
    const others = table.waiting_for.map((seat) => session.names[seat]);
    const onward = this.#awaited
      ? button("ready", over ? "live.rematch" : "live.next_deal", () => this.#ready(), !session.onBreak)
      : others.length > 0 && el("p", { role: "status" }, t("live.waiting_for", { names: listOf(others) }));
    // The bench already offers a spectator the free seat that holds the table up.
    const offered = you.seat === null && !you.removed;
    return [
      over && el("a", { class: "button", href: "/" }, t("live.home")),
      over && session.hosting && button("reopen", "live.reopen", () => session.request({ type: "reopen" })),
      drawBench(session),
      table.held_up ? !offered && drawHoldUp(session) : onward,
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
