/** What each seat is saying. A bubble stays long enough to be read, and the next one waits for that. */

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {"call" | "sign" | "chat"} Kind */
/** @typedef {{content: Child[], kind: Kind, since?: number}} Bubble */

const READING_MS = { call: 1000, sign: 2600, chat: 2600 };
const STAY_MS = 3600;
const MOST_WAITING = 6;

export class Bubbles {
  /** @type {Map<number, Bubble[]>} by seat; the first is shown */
  #lines = new Map();
  #timer = 0;
  #draw;
  #tempo;

  /**
   * @param {() => void} draw
   * @param {() => number} tempo
   */
  constructor(draw, tempo) {
    this.#draw = draw;
    this.#tempo = tempo;
  }

  /**
   * A call is part of the game, and so goes before the signs and chat that wait.
   * @param {number} seat
   * @param {Child[]} content
   * @param {Kind} kind
   */
  add(seat, content, kind) {
    const line = this.#lines.get(seat) ?? [];
    const talk = line.findIndex((bubble, place) => place > 0 && bubble.kind !== "call");
    line.splice(kind === "call" && talk > 0 ? talk : line.length, 0, { content, kind });
    this.#lines.set(seat, line.slice(0, MOST_WAITING + 1));
    this.#advance();
  }

  /**
   * A copy, since a bubble is drawn many times and drawing uses its nodes up.
   * @param {number} seat
   */
  at(seat) {
    const content = this.#lines.get(seat)?.[0]?.content;
    return content?.map((child) => (child instanceof Node ? child.cloneNode(true) : child));
  }

  clear() {
    this.#lines.clear();
  }

  #advance() {
    const now = performance.now();
    const tempo = Math.max(1, this.#tempo());
    /** @param {Bubble[]} line */
    const end = ([shown, next]) => {
      shown.since ??= now;
      return shown.since + (next ? READING_MS[shown.kind] : STAY_MS) * tempo;
    };
    for (const line of this.#lines.values()) if (line.length > 0 && end(line) <= now) line.shift();
    const ends = [...this.#lines.values()].filter((line) => line.length > 0).map(end);
    clearTimeout(this.#timer);
    if (ends.length > 0) this.#timer = setTimeout(() => this.#advance(), Math.min(...ends) - now + 1);
    this.#draw();
  }
}
