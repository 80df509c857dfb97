/** Who played the deal that is being counted up, although they may leave and others take their seats. */

import { t } from "../i18n.js";

export class Lineup {
  #session;
  #seats;
  /** @type {(string | null)[]} */
  #names;

  /** @param {import("./session.js").Session} session as the deal ends */
  constructor(session) {
    this.#session = session;
    this.#seats = session.state.table.seats;
    this.#names = this.#seats.map(() => null);
    this.#follow();
  }

  /** Takes over the present names of those who still sit there. */
  #follow() {
    const { names, state } = this.#session;
    this.#seats.forEach(({ kind, guest }, seat) => {
      const now = state.table.seats[seat];
      if (kind !== "free" && kind === now?.kind && guest === now.guest) this.#names[seat] = names[seat];
    });
  }

  /** @param {string[]} outdated */
  wipe(outdated) {
    this.#names = this.#names.map((name) => (name !== null && outdated.includes(name) ? null : name));
  }

  get names() {
    this.#follow();
    return this.#names.map((name, seat) => name ?? t("replay.player", { number: seat + 1 }));
  }

  /** The seat in which this visitor played, if any. */
  get you() {
    const seat = this.#seats.findIndex(({ guest }) => guest === this.#session.state.you.guest);
    return seat < 0 ? null : seat;
  }

  /** @returns {import("../i18n.js").Readers} */
  get readers() {
    return { names: this.names, sides: this.#session.state.table.sides, you: this.you };
  }
}
