/** This browser's visit to a live table: the latest state, who is who, and sending. */

import { openDialog, toast } from "../dialog.js";
import { morph, need } from "../dom.js";
import { t } from "../i18n.js";
import { sideNames } from "../table/scene.js";

/** @typedef {import("./connection.js").Message} Message */

const BOT_NAMES = t("live.bot_names").split(",");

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
    this.info = offer.games[this.state.table.game];
  }

  /** @param {Partial<import("./types.js").State>} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Sends a message, and tells the player if it is refused.
   * @param {Message} message
   * @returns {Promise<Message | null>} the `ok`, or null
   */
  async request(message) {
    const answer = await this.connection.send(message);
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
    const answer = await this.connection.deliver(message, wanted);
    const refused = answer?.type === "error" && answer.code !== "error.double_tap";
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

  /** By seat. Bots are marked as such among people, and beside someone of their name. */
  get names() {
    return this.state.table.seats.map((sitter, seat) => {
      if (sitter.kind === "free") return t("live.free_seat");
      if (sitter.kind === "person") return nameOf(sitter);
      return this.#marksBots ? t("live.bot", { name: BOT_NAMES[seat] }) : BOT_NAMES[seat];
    });
  }

  get #marksBots() {
    const { people } = this;
    return (
      people.length > 1 || BOT_NAMES.slice(0, this.state.table.seats.length).includes(people[0]?.name ?? "")
    );
  }

  /** By seat, the bare name of a bot that `names` marks as one. */
  get bots() {
    return this.state.table.seats.map(({ kind }, seat) =>
      kind === "bot" && this.#marksBots ? BOT_NAMES[seat] : null,
    );
  }

  /** By seat, a word on anyone who is not playing for themselves. */
  get notes() {
    return this.state.table.seats.map(({ kind, present, stand_in }) => {
      if (stand_in) return t("live.note.stand_in");
      return kind === "person" && !present ? t("live.note.away") : null;
    });
  }

  get sideNames() {
    return sideNames(this.names, this.state.table.sides, this.state.you.seat);
  }
}
