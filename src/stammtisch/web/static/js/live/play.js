/** Joins the table to the session: states go to the table, taps go to the server. */

import { Hints } from "../coach/hints.js";
import { toast } from "../dialog.js";
import { t } from "../i18n.js";
import { undealtView } from "../table/scene.js";
import { Table } from "../table/table.js";
import { DeckWitness } from "./fairness.js";
import { Interval } from "./interval.js";
import { addTools } from "./tools.js";

/** @typedef {import("../table/types.js").GameEvent} GameEvent */
/** @typedef {import("../table/types.js").Showing} Showing */
/** @typedef {import("../table/types.js").Control} Control */

/** Events about the people rather than the cards. */
const COMINGS_AND_GOINGS = ["sat", "left", "removed", "away", "back", "stand_in"];
const ROOM_EVENTS = [...COMINGS_AND_GOINGS, "chat", "match_over"];

export class Play {
  /**
   * @param {import("./session.js").Session} session
   * @param {HTMLElement} box
   */
  constructor(session, box) {
    this.session = session;
    const holdBots = (/** @type {boolean} */ on) => session.connection.send({ type: "wait", on });
    this.table = new Table(box, (move, showing) => this.#act(move, showing), holdBots);
    this.witness = new DeckWitness(session.state.table.id);
    this.interval = new Interval(session, this.table, this.witness);
    addTools(session, this.table);
    this.hints = new Hints(session, this.table, () => this.follow([], false));
  }

  /**
   * Shows the session's latest state.
   * @param {GameEvent[]} events
   * @param {boolean} welcome the events are then the whole deal so far, and are not played again
   */
  async follow(events, welcome) {
    const { state } = this.session;
    this.witness.observe(state, events);
    this.interval.observe(events);
    if (!welcome) for (const event of events) this.#tellOfPeople(event);
    if (state.table.phase === "lobby") return;
    const justDealt = state.table.phase === "play" && state.deal?.view.history.length === 0;
    const onTable = events.filter((event) => !ROOM_EVENTS.includes(event.type));
    // After a reconnection the log already holds the past, and a screen reader would say it all again.
    const arrival = this.table.scene ? {} : { [justDealt ? "events" : "past"]: onTable };
    await this.table.show({ ...this.#showing(), ...(welcome ? arrival : { events: onTable }) });
    this.interval.settle(state);
  }

  /** @returns {Showing} */
  #showing() {
    const { bots, names, notes, state } = this.session;
    const { table, you, deal } = state;
    const { game, options, sides, dealer, cutter } = table;
    const view =
      deal && table.phase !== "cut"
        ? deal.view
        : undealtView({ game, options, sides, dealer, seat: you.seat, players: names.length, turn: cutter });
    const over = table.phase === "over";
    // A bot on turn waits for its partner's answer, so to the player it is their own turn.
    const turn = over ? null : deal?.may_hand_over ? you.seat : view.turn;
    return {
      view: { ...view, turn, legal: over ? [] : view.legal },
      names,
      bots,
      notes,
      at: deal?.at,
      prompt: this.#prompt(),
      extraControls: this.#controls(turn),
      ...this.hints.showing,
    };
  }

  #prompt() {
    const { names, state, info } = this.session;
    const { phase, cutter } = state.table;
    if (phase === "over") return { title: t("live.match_over") };
    if (phase !== "cut" || cutter === null) return undefined;
    if (cutter !== state.you.seat) return { title: t("live.cut.waiting", { name: names[cutter] }) };
    return { title: t(info.can_knock ? "live.cut.or_knock" : "live.cut.yours") };
  }

  /**
   * @param {number | null} turn
   * @returns {Control[]}
   */
  #controls(turn) {
    const { names, state, info } = this.session;
    const { table, you, deal } = state;
    const cutting = table.phase === "cut" && table.cutter === you.seat;
    const awaited = turn === null ? null : table.seats[turn];
    const away = you.seat !== null && awaited?.kind === "person" && !awaited.present && !awaited.stand_in;
    /** @type {[unknown, string, Control["tone"]?][]} */
    const offers = [
      [cutting, "cut", "primary"],
      [cutting && info.can_knock, "knock"],
      [deal?.may_hand_over, "hand_over", "quiet"],
      [away, "stand_in"],
      [you.seat !== null && table.seats[you.seat].stand_in, "return", "primary"],
      [table.phase === "between" || table.phase === "over", "result", "primary"],
    ];
    const args = { name: names[turn ?? 0] };
    return offers
      .filter(([offered]) => offered)
      .map(([, name, tone]) => ({
        move: `table:${name}`,
        label: t(`live.control.${name}`, args),
        hint: t(`live.control.${name}.hint`, args),
        tone,
      }));
  }

  /**
   * @param {string} move
   * @param {Showing} showing
   */
  async #act(move, showing) {
    if (move === "table:result") {
      this.table.refuse();
      return this.interval.open();
    }
    const answer = await this.session.connection.send(this.#messageFor(move, showing));
    if (answer.type === "error" && answer.code !== "error.double_tap")
      this.table.refuse(t(answer.code, answer.arguments));
    // An accepted move is followed by its update; whatever else was asked leaves the table as it is.
    else if (answer.type === "error" || !showing.view.legal.includes(move)) this.table.refuse();
  }

  /**
   * @param {string} move
   * @param {Showing} showing
   */
  #messageFor(move, { view, at }) {
    switch (move) {
      case "table:cut":
        return { type: "cut", position: this.witness.chooseCut(this.session.state) };
      case "table:knock":
        return { type: "cut", knock: true };
      case "table:hand_over":
        return { type: "hand_over" };
      case "table:stand_in":
        return { type: "stand_in", seat: view.turn };
      case "table:return":
        return { type: "stand_in", seat: view.seat, on: false };
      default:
        return view.legal.includes(move) ? { type: "move", move, at } : { type: "why", move };
    }
  }

  /** @param {GameEvent} event */
  #tellOfPeople(event) {
    const { state } = this.session;
    const name = event.name ?? t("live.guest");
    if (event.type === "chat") {
      this.table.announce(`${name}: ${event.text}`);
      if (event.seat !== null && state.table.phase !== "lobby") this.table.call(event.seat, event.text);
    } else if (COMINGS_AND_GOINGS.includes(event.type) && event.seat !== state.you.seat) {
      const text = t(`live.event.${event.type}`, { name });
      if (state.table.phase === "lobby" || event.type === "left" || event.type === "removed") toast(text);
      else this.table.announce(text);
    }
  }
}
