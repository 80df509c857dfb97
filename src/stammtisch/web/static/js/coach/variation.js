/** Moves that are tried in a replay, from one of its positions on, and taken back one by one. */

import { ask } from "../api.js";

/** @typedef {{seat: number, move: string}} Tried */
/** @typedef {{frame: import("./types.js").Frame, account: import("../table/types.js").Account | null}} Reached */

export class Variation {
  /** @type {(Reached & {tried: Tried})[]} */
  #line = [];

  /**
   * @param {string} path of the replay
   * @param {number} seat at the bottom
   * @param {number} step
   */
  constructor(path, seat, step) {
    this.path = path;
    this.start = { seat, step };
  }

  get last() {
    return this.#line.at(-1);
  }

  get #tried() {
    return this.#line.map(({ tried }) => tried);
  }

  /**
   * @param {number} mover
   * @returns {Promise<import("./types.js").Analysis>}
   */
  analyse(mover) {
    return ask(`${this.path}/analysis`, { ...this.start, tried: this.#tried, mover });
  }

  /** @param {Tried} tried */
  async add(tried) {
    const { last } = this;
    const body = { ...this.start, tried: [...this.#tried, tried] };
    const reached = await ask(`${this.path}/variation`, body, { repeatable: true });
    if (this.last === last) this.#line.push({ ...reached, tried });
  }

  takeBack() {
    this.#line.pop();
  }
}
