/** The websocket to a table. It comes back by itself after sleep, a change of network or a server restart. */

/** @typedef {{type: string, [field: string]: any}} Message */

const PING_MS = 15_000;
const SILENCE_MS = 6000;
/** For what the server may have to think about: a hint, or a game that it is still compiling. */
const LONG_SILENCE_MS = 40_000;
/** A page that nobody has looked at for this long hangs up, so that the others see its player as away. */
const ABSENCE_MS = 30_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const FINAL_CLOSE_CODES = [4403, 4404, 4410];
const OFFLINE = { type: "error", code: "live.offline", arguments: {} };

export class Connection {
  #address;
  #onMessage;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Message) => void>} */
  #unanswered = new Map();
  /** @type {(() => void)[]} */
  #awaitingWelcome = [];
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #opening = 0;
  #absence = 0;
  #welcomed = false;
  #finished = false;

  /**
   * @param {string} tableId
   * @param {(message: Message) => void} onMessage also gets `{type: "lost", final}` when the socket breaks
   */
  constructor(tableId, onMessage) {
    this.#address = `${location.origin.replace(/^http/, "ws")}/ws/${tableId}`;
    this.#onMessage = onMessage;
    this.#open();
    setInterval(() => this.#check(), PING_MS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => {
      clearTimeout(this.#absence);
      if (document.hidden) this.#absence = setTimeout(() => this.#drop(), ABSENCE_MS);
      else this.#check();
    });
  }

  get isOpen() {
    return this.#welcomed;
  }

  /**
   * Sends a message at most once.
   * @param {Message} message
   * @returns {Promise<Message>} its `ok` or `error`
   */
  send(message) {
    if (!this.#welcomed) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...message, id }));
    const silence = setTimeout(() => this.#lose(), message.type === "hint" ? LONG_SILENCE_MS : SILENCE_MS);
    return new Promise((resolve) =>
      this.#unanswered.set(id, (answer) => {
        clearTimeout(silence);
        resolve(answer);
      }),
    );
  }

  /**
   * Sends a message on each new socket until it is answered. Only for one that cannot count twice.
   * @param {Message} message
   * @param {() => boolean} wanted whether it still has a point, given the latest state
   * @returns {Promise<Message | null>} its `ok` or `error`, or null if it lost its point before an answer came
   */
  async deliver(message, wanted) {
    for (;;) {
      const answer = await this.send(message);
      if (answer !== OFFLINE) return answer;
      await new Promise((resolve) => this.#awaitingWelcome.push(() => resolve(null)));
      if (!wanted()) return null;
    }
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else if (!this.#finished && !document.hidden) this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(this.#address);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#lose(FINAL_CLOSE_CODES.includes(code));
    this.#expectWelcome(2 * SILENCE_MS);
  }

  /** @param {number} milliseconds */
  #expectWelcome(milliseconds) {
    clearTimeout(this.#opening);
    this.#opening = setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "preparing") this.#expectWelcome(LONG_SILENCE_MS);
    if (message.type === "welcome") {
      clearTimeout(this.#opening);
      this.#welcomed = true;
      this.#retryMs = FIRST_RETRY_MS;
      // They wake only after this call, and so find the new state.
      for (const wake of this.#awaitingWelcome.splice(0)) wake();
    }
    const answer = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    (answer ?? this.#onMessage)(message);
  }

  #lose(final = false) {
    this.#drop();
    this.#finished = final;
    this.#onMessage({ type: "lost", final });
    // The spread keeps a restarted server from being met by every phone at once.
    this.#retry = setTimeout(() => this.#check(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#opening);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#welcomed = false;
    for (const answer of this.#unanswered.values()) answer(OFFLINE);
    this.#unanswered.clear();
  }
}
