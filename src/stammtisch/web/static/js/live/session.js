/** This browser's visit to a live table: the latest state, who is who, and sending. */

import { openDialog, toast } from "../dialog.js";
import { morph, need } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {import("./connection.js").Message} Message */

const MOST_SEATS = 6;

/** @param {Record<string, any>} person a seat, guest, chat line or event */
export function nameOf({ name, number }) {
  return name ?? (number > 1 ? `${t("live.guest")} ${number}` : t("live.guest"));
}

/** @param {Record<string, any>} line of the chat, or its event */
export function chatLine(line) {
  return `${nameOf(line)}: ${line.text}`;
}

/** Fires "change" whenever the state has changed. */
export class Session extends EventTarget {
  /** @type {Set<string>} */
  #underWay = new Set();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("../api.js").Offer} offer
   * @param {Message} welcome
   */
  constructor(connection, offer, welcome) {
    super();
    this.connection = connection;
    this.offer = offer;
    /** @type {import("./types.js").State} */
    this.state = welcome.state;
    /** @type {string} */
    this.link = welcome.link;
    /** @type {boolean} */
    this.localOnly = welcome.local_only;
    this.cameAsGuest = !this.hosting;
    this.info = offer.games[this.state.table.game];
  }

  /** @param {Partial<import("./types.js").State>} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Sends a message, unless the same is still on its way, and tells the player if it is refused.
   * @param {Message} message
   * @returns {Promise<Message | null>} the `ok`, or null
   */
  async request(message) {
    const wish = JSON.stringify(message);
    if (this.#underWay.has(wish)) return null;
    this.#underWay.add(wish);
    const answer = await this.connection.send(message);
    this.#underWay.delete(wish);
    if (answer.type === "ok") return answer;
    toast(t(answer.code, answer.arguments));
    return null;
  }

  /**
   * Sends a message until it is answered, and tells the player of a refusal while it still matters.
   * @param {Message} message
   * @param {() => boolean} wanted false once it is done or has lost its point
   * @param {(reason: string) => unknown} [tell]
   * @returns {Promise<boolean>} whether the server has said that it took it now
   */
  async deliver(message, wanted, tell = toast) {
    if (!this.connection.isOpen) tell(t("live.pending"));
    const answer = await this.connection.deliver(message, wanted);
    const refused =
      answer?.type === "error" && !["error.double_tap", "error.already_done"].includes(answer.code);
    if (refused && wanted()) tell(t(answer.code, answer.arguments));
    return answer?.type === "ok";
  }

  /**
   * Opens a dialog that follows the state while it is open.
   * @param {string} name
   * @param {string | (() => string)} title
   * @param {() => (import("../dom.js").Child | import("../dom.js").Child[])[]} draw
   */
  openLiveDialog(name, title, draw) {
    const heading = () => (typeof title === "string" ? title : title());
    const dialog = openDialog(name, heading(), ...draw());
    const body = need(".dialog-body", dialog);
    const redraw = () => {
      morph(need("h2", dialog), heading());
      for (const labelled of [dialog, body]) labelled.setAttribute("aria-label", heading());
      morph(body, ...draw());
    };
    dialog.toggleAttribute("data-live", true);
    this.addEventListener("change", redraw);
    dialog.addEventListener("close", () => this.removeEventListener("change", redraw));
    return dialog;
  }

  get people() {
    return this.state.table.seats.filter((seat) => seat.kind === "person");
  }

  get hosting() {
    return this.state.you.host;
  }

  get onBreak() {
    const { table, you } = this.state;
    return you.seat !== null && table.seats[you.seat].on_break;
  }

  get hasFreeSeat() {
    return this.state.table.seats.some((seat) => seat.kind === "free");
  }

  /** Whether a spectator can sit down now: a bot that took over from a person makes way between deals. */
  get hasOpenSeat() {
    const { seats, phase } = this.state.table;
    return this.hasFreeSeat || (phase !== "play" && seats.some((seat) => seat.vacated));
  }

  /** By seat. Bots are marked as such among people. */
  get names() {
    return this.state.table.seats.map((sitter, seat) => {
      if (sitter.kind === "free") return t("live.free_seat");
      if (sitter.kind === "person") return nameOf(sitter);
      return this.#marksBots ? t("live.bot", { name: this.#botName(seat) }) : this.#botName(seat);
    });
  }

  get #marksBots() {
    return this.people.length > 1;
  }

  /**
   * Never that of a person at the table.
   * @param {number} seat
   */
  #botName(seat) {
    const names = t("live.bot_names").split(",");
    const taken = this.people.map(({ name }) => name?.toLowerCase());
    return taken.includes(names[seat].toLowerCase()) ? names[seat + MOST_SEATS] : names[seat];
  }

  /** By seat, the bare name of a bot that `names` marks as one. */
  get bots() {
    return this.state.table.seats.map(({ kind }, seat) =>
      kind === "bot" && this.#marksBots ? this.#botName(seat) : null,
    );
  }

  /** By seat, a word on anyone who is not playing for themselves. */
  get notes() {
    return this.state.table.seats.map(({ kind, present, stand_in }) => {
      if (stand_in) return t("live.note.stand_in");
      return kind === "person" && !present ? t("live.note.away") : null;
    });
  }

  /** @returns {import("../i18n.js").Readers} */
  get readers() {
    return { names: this.names, sides: this.state.table.sides, you: this.state.you.seat };
  }

  /**
   * As `nameOf`, but nobody is a "guest" to themselves.
   * @param {Record<string, any>} person
   */
  callOf(person) {
    return person.name === null && person.guest === this.state.you.guest ? t("table.you") : nameOf(person);
  }
}
