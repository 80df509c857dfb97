/** This browser's visit to a live table: the latest state, who is who, and sending. */

import { openDialog, toast } from "../dialog.js";
import { morph, need } from "../dom.js";
import { t } from "../i18n.js";
import { sideNames } from "../table/scene.js";

/** @typedef {import("./connection.js").Message} Message */

const BOT_NAMES = t("live.bot_names").split(",");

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
   * Opens a dialog that follows the state while it is open.
   * @param {string} name
   * @param {string} title
   * @param {() => (import("../dom.js").Child | import("../dom.js").Child[])[]} draw
   */
  openLiveDialog(name, title, draw) {
    const dialog = openDialog(name, title, ...draw());
    const redraw = () => morph(need(".dialog-body", dialog), ...draw());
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

  /** By seat. Bots are marked as such among people, and equal names are numbered. */
  get names() {
    const names = this.state.table.seats.map(({ kind, name }, seat) => {
      if (kind === "free") return t("live.free_seat");
      if (kind === "person") return name ?? t("live.guest");
      return this.people.length > 1 ? t("live.bot", { name: BOT_NAMES[seat] }) : BOT_NAMES[seat];
    });
    return names.map((name, seat) => {
      const earlier = names.slice(0, seat).filter((other) => other === name).length;
      return earlier > 0 && this.state.table.seats[seat].kind !== "free" ? `${name} ${earlier + 1}` : name;
    });
  }

  /** By seat, the bare name of a bot that `names` marks as one. */
  get bots() {
    return this.state.table.seats.map(({ kind }, seat) =>
      kind === "bot" && this.people.length > 1 ? BOT_NAMES[seat] : null,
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
