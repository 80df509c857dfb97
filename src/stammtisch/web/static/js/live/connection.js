/** The websocket to a table. It comes back by itself after sleep, a change of network or a server restart. */

/** @typedef {{type: string, [field: string]: any}} Message */

const PING_MS = 15_000;
const SILENCE_MS = 6000;
/** A page that nobody has looked at for this long hangs up, so that the others see its player as away. */
const ABSENCE_MS = 30_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const FINAL_CLOSE_CODES = [4404, 4410];
const OFFLINE = { type: "error", code: "live.offline", arguments: {} };

export class Connection {
  #address;
  #onMessage;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Message) => void>} */
  #unanswered = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #silence = 0;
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

  /**
   * @param {Message} message
   * @returns {Promise<Message>} its `ok` or `error`
   */
  send(message) {
    if (!this.#welcomed) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...message, id }));
    this.#silence ||= setTimeout(() => this.#lose(), SILENCE_MS);
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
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
    this.#silence = setTimeout(() => this.#lose(), 2 * SILENCE_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopListeningForSilence();
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#retryMs = FIRST_RETRY_MS;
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
    this.#stopListeningForSilence();
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#welcomed = false;
    for (const answer of this.#unanswered.values()) answer(OFFLINE);
    this.#unanswered.clear();
  }

  #stopListeningForSilence() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }
}
