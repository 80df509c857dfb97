/** Joins the table to the session: states go to the table, taps go to the server. */

import { Hints } from "../coach/hints.js";
import { toast } from "../dialog.js";
import { morph } from "../dom.js";
import { t } from "../i18n.js";
import { undealtView } from "../table/scene.js";
import { Table } from "../table/table.js";
import { keepAwake } from "./awake.js";
import { drawCustom, isNew, noteMet } from "./customs.js";
import { chooseCut, DeckWitness } from "./fairness.js";
import { Interval } from "./interval.js";
import { Mentions, wipeOverlays } from "./mentions.js";
import { goOn, holdUpOf } from "./presence.js";
import { chatLine, nameOf } from "./session.js";
import { addTools } from "./tools.js";

/** @typedef {import("../table/types.js").GameEvent} GameEvent */
/** @typedef {import("../table/types.js").Showing} Showing */
/** @typedef {import("../table/types.js").Control} Control */

/** Events about the people rather than the cards. */
const COMINGS_AND_GOINGS = ["sat", "left", "removed", "away", "back", "stand_in", "host"];
const ROOM_EVENTS = [...COMINGS_AND_GOINGS, "chat", "forgotten", "match_over"];
/** Those that are shown even during play, and not only logged. */
const NEWS = ["left", "removed", "host"];

/** That of the move `pass`, which does the same when one is on turn oneself. */
const PARTNERS_SLOT = 3;

export class Play {
  #mentions = new Mentions();
  /** @type {GameEvent[]} those seen in this deal */
  signs = [];
  /** @type {string | undefined} the custom that is being explained */
  #custom;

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
    addTools(session, this.table, () => this.signs);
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
    this.interval.observe();
    if (welcome || state.table.phase === "cut") this.signs = [];
    const signs = events.filter((event) => event.type === "signed");
    this.signs.push(...signs);
    if (signs.length > 0) this.session.update({}); // redraws their list
    keepAwake(!["lobby", "over"].includes(state.table.phase));
    this.#mentions.observe(state, events);
    if (!welcome) for (const event of events) this.#tellOfPeople(event);
    // A page that was cut off may have missed that someone deleted their name.
    const forgetting = welcome || events.some((event) => event.type === "forgotten");
    const outdated = forgetting ? this.#mentions.takeOutdated(state) : [];
    this.#wipe(outdated);
    if (state.table.phase === "lobby") return;
    const justBegun = !state.deal || (state.table.phase === "play" && state.deal.view.history.length === 0);
    const onTable = events.filter((event) => !ROOM_EVENTS.includes(event.type));
    // After a reconnection the log already holds the past, and a screen reader would say it all again.
    const arrival = this.table.scene ? {} : { [justBegun ? "events" : "past"]: onTable };
    await this.table.show({ ...this.#showing(), ...(welcome ? arrival : { events: onTable }) });
    this.#wipe(outdated); // again, for the states that were still waiting to be shown
    this.interval.settle(state);
    const signed = this.signs.some(({ seat }) => seat !== state.you.seat);
    const inPlay = state.table.phase === "play" ? [this.#custom, state.prompt?.custom, signed && "sign"] : [];
    this.#explain(inPlay.find((custom) => custom && isNew(custom)) || undefined);
  }

  /** @param {string | undefined} custom */
  #explain(custom) {
    this.#custom = custom;
    morph(this.table.aside, custom && drawCustom(custom, this.session.state.table, () => this.#understood()));
  }

  #understood() {
    noteMet(this.#custom ? [this.#custom] : []);
    this.#explain(undefined);
  }

  /** @param {string[]} outdated */
  #wipe(outdated) {
    if (outdated.length === 0) return;
    this.table.wipe(outdated);
    this.interval.wipe(outdated);
    wipeOverlays(outdated);
  }

  /** @returns {Showing} */
  #showing() {
    const { bots, names, notes, onBreak, state } = this.session;
    const { table, you, deal, prompt, controls } = state;
    const { game, options, sides, dealer, cutter } = table;
    const view =
      deal && table.phase !== "cut"
        ? deal.view
        : undealtView({ game, options, sides, dealer, seat: you.seat, players: names.length, turn: cutter });
    const over = table.phase === "over";
    // A bot on turn may be waiting for its partner's answer, and it is that person who is awaited.
    const absent = table.held_up?.why === "away" ? table.held_up.seats[0] : null;
    const turn = over ? null : deal?.may_hand_over ? you.seat : (absent ?? view.turn);
    return {
      view: { ...view, turn, legal: over || onBreak ? [] : view.legal },
      names,
      bots,
      notes,
      at: deal?.at,
      account: deal?.account,
      guide: prompt
        ? { prompt, controls: controls.filter(({ slot }) => !onBreak || slot === "figure") }
        : undefined,
      prompt: this.#prompt(),
      extraControls: this.#controls(),
      ...this.hints.showing,
    };
  }

  #prompt() {
    const { names, state, info } = this.session;
    const { phase, cutter } = state.table;
    const holdUp = holdUpOf(this.session);
    if (holdUp) return holdUp;
    if (this.session.onBreak && phase === "play") return { title: t("live.break.playing") };
    if (phase === "over") return { title: t(state.table.daily ? "table.deal_over" : "live.match_over") };
    if (phase !== "cut" || cutter === null) return undefined;
    if (cutter !== state.you.seat) return { title: t("live.cut.waiting", { name: names[cutter] }) };
    return { title: t(info.can_knock ? "live.cut.or_knock" : "live.cut.yours") };
  }

  /** @returns {Control[]} */
  #controls() {
    const { state, info, onBreak } = this.session;
    const { table, you, deal } = state;
    const cutting = table.phase === "cut" && table.cutter === you.seat && !onBreak;
    const holdUp = you.seat === null ? null : holdUpOf(this.session);
    /** @type {[unknown, string, Control["tone"]?][]} */
    const offers = [
      [cutting, "cut", "primary"],
      [cutting && info.can_knock, "knock"],
      [deal?.may_hand_over, "hand_over", "quiet"],
      [table.phase === "between" || table.phase === "over", "result", holdUp ? undefined : "primary"],
    ];
    /** @type {Control[]} */
    const controls = offers
      .filter(([offered]) => offered)
      .map(([, name, tone]) => ({
        move: `table:${name}`,
        label: t(`live.control.${name}`),
        hint: t(`live.control.${name}.hint`),
        tone,
        slot: name === "hand_over" ? PARTNERS_SLOT : undefined,
      }));
    return holdUp ? [...controls, { move: "table:go_on", label: holdUp.label, tone: "primary" }] : controls;
  }

  /**
   * @param {string} move
   * @param {Showing} showing
   */
  async #act(move, showing) {
    if (showing.view.legal.includes(move)) return this.#move(move, showing);
    const { session, table } = this;
    switch (move) {
      case "table:result":
        this.interval.open();
        break;
      case "table:go_on":
        await goOn(session);
        break;
      case "table:cut":
      case "table:knock":
        await this.#cut(move === "table:knock");
        break;
      case "table:hand_over": {
        const wanted = () =>
          session.state.deal?.at === showing.at && Boolean(session.state.deal?.may_hand_over);
        await session.deliver({ type: "hand_over" }, wanted);
        break;
      }
      default: {
        const answer = await session.connection.send({ type: "why", move });
        table.refuse(answer.type === "error" ? t(answer.code, answer.arguments) : null);
      }
    }
  }

  /**
   * @param {string} move
   * @param {Showing} showing
   */
  async #move(move, { view, at }) {
    const { session, table } = this;
    const present = () => {
      const { table, deal, you } = session.state;
      return table.phase === "play" && you.seat === view.seat ? `${table.match_id} ${deal?.number}` : null;
    };
    const deal = present();
    const wanted = () => deal !== null && present() === deal;
    this.#understood();
    await session.deliver({ type: "move", move, at }, wanted, (why) => table.refuse(why));
  }

  /** @param {boolean} knock */
  async #cut(knock) {
    const { session, witness } = this;
    const hash = session.state.deck?.hash;
    const wanted = () => session.state.table.phase === "cut" && session.state.deck?.hash === hash;
    const position = knock ? undefined : chooseCut(session.state);
    const taken = await session.deliver({ type: "cut", ...(knock ? { knock } : { position }) }, wanted);
    if (taken && position) witness.noteCut(hash, position);
  }

  /** @param {GameEvent} event */
  #tellOfPeople(event) {
    const { table, you } = this.session.state;
    if (event.type === "chat") {
      this.table.announce(chatLine({ ...event, name: this.session.callOf(event) }));
      if (event.seat !== null && table.phase !== "lobby") this.table.call(event.seat, event.text);
    } else if (event.guest === you.guest) {
      if (event.type === "host") toast(t("live.event.host.you"));
    } else if (COMINGS_AND_GOINGS.includes(event.type)) {
      const text = t(`live.event.${event.type}`, { name: nameOf(event) });
      if (table.phase === "lobby" || NEWS.includes(event.type)) toast(text);
      else this.table.announce(text);
    }
  }
}
