/** Between deals and after the match: the count-up, the slate, and agreeing to go on. */

import { replayLink, retriedLink } from "../coach/links.js";
import { el } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { drawSheet } from "../slate/slate.js";
import { playSound } from "../sound.js";
import { customsIn, drawAccount } from "../table/account.js";
import { Scene, sideNames } from "../table/scene.js";
import { drawCustom, isNew, noteMet } from "./customs.js";
import { drawVerdict } from "./fairness.js";
import { Lineup } from "./lineup.js";
import { drawBench, drawHoldUp } from "./presence.js";

/** @typedef {import("./types.js").State} State */

export class Interval {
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

  observe() {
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
    if (state.table.outcome && !state.table.daily) this.table.announce(this.#outcome());
    playSound("result");
    // The next key of someone who is typing would press the dialog's button.
    const typing = document.activeElement?.closest("input")?.closest("dialog");
    if (typing) typing.addEventListener("close", () => interval === this.#opened && this.open());
    else this.open();
  }

  open() {
    const { session, table } = this;
    const { state } = session;
    const { scene } = table;
    if (!scene || !intervalOf(state)) return;
    const account = state.deal?.account;
    const named = () =>
      new Scene({ ...scene.showing, names: this.#lineup.names, you: this.#lineup.you }, scene.layout);
    const title = () => {
      if (state.table.outcome && !state.table.daily) return this.#outcome();
      return account ? named().say(account.title) : t("table.deal_over");
    };
    const customs = account ? customsIn(account).filter(isNew) : [];
    this.#dialog?.close();
    this.#dialog = session.openLiveDialog("interval", title, () => {
      const { readers } = this.#lineup;
      const resigned = state.table.outcome?.resigned ?? null;
      const afterword = [
        replayLink(state, account ? "replay.open" : "replay.earlier"),
        retriedLink(state),
        account && !state.table.daily && scene.layout.tip?.(scene),
        drawVerdict(this.witness, state, scene),
      ];
      return [
        el(
          "div",
          { class: "count-up" },
          resigned !== null && el("p", { class: "why" }, t("live.resigned", { side: resigned }, readers)),
          customs.map((custom) => drawCustom(custom, state.table)),
          account ? drawAccount(named(), account) : [],
        ),
        !state.table.daily &&
          el("div", { class: "chalkboard" }, drawSheet(state.table.sheet, sideNames(readers), readers)),
        el("div", { class: "afterword" }, afterword),
        el("div", { class: "dialog-foot" }, this.#choices()),
      ];
    });
    this.#dialog.addEventListener("close", () => noteMet(customs));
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
    const side = table.outcome?.winner ?? null;
    return side === null ? t("live.match_over") : t("account.match", { side }, this.#lineup.readers);
  }

  #choices() {
    const { session } = this;
    const { table, you } = session.state;
    const over = table.phase === "over";
    if (table.daily) return [el("a", { class: "button primary", href: "/daily" }, t("daily.back"))];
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
