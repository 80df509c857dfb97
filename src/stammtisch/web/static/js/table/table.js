/**
 * The card table. It knows no rules and no connection: it draws the views it is given and reports taps.
 *
 *     const table = new Table(box, (move) => ...);     // box: an element with a size
 *     await table.show({ view, names, events });       // see Showing in types.js
 *
 * Answer each move with `show` or `refuse`. A tap on a move that is not legal is reported too, so that the
 * refusal can say why. The page needs css/table.css.
 */

import { confirmed, openDialog } from "../dialog.js";
import { t } from "../i18n.js";
import { settings, settingsEvents } from "../settings.js";
import { playSound } from "../sound.js";
import { isCard } from "./cards.js";
import { Display } from "./display.js";
import { recoverFocus, walkWithArrows } from "./keyboard.js";
import { layoutOf } from "./layouts.js";
import { painted, pause } from "./motion.js";
import { drawTrickAgain } from "./parts.js";
import { Scene } from "./scene.js";
import { Stage } from "./stage.js";
import { drawCall, tell } from "./telling.js";

/** @typedef {import("./types.js").Showing} Showing */
/** @typedef {import("./types.js").GameEvent} GameEvent */

const TEMPO = { slow: 1.6, normal: 1, fast: 0.5 };
/** After these events nothing of the earlier view is left on the table. */
const FRESH_STARTS = ["umschlag", "shuffled", "dealt"];
const CALL_MS = 3200;
/** With this many states waiting, the table stops animating until it has caught up. */
const BACKLOG = 3;

export class Table {
  #display = new Display();
  /** Places for the page's own things: buttons in the top bar, the wall beside a wide table, the hand's place. */
  tools = this.#display.tools;
  wall = this.#display.wall;
  bench = this.#display.bench;
  /** @type {Scene | null} what is drawn now */
  scene = null;

  #onMove;
  #onHesitate;
  /** @type {import("./display.js").Moment} */
  #moment = { lifted: null, notice: null, calls: new Map() };
  #queue = Promise.resolve();
  #waiting = 0;
  #staging = false;
  #answerDue = false;
  #hurry = new AbortController();
  #hadFocus = false;

  /**
   * @param {HTMLElement} box
   * @param {(move: string, showing: Showing) => unknown} onMove is given the state that the player was looking at
   * @param {(on: boolean) => unknown} [onHesitate] true when the player is asked to confirm a move, false if they decline
   */
  constructor(box, onMove, onHesitate) {
    const { root } = this.#display;
    this.#onMove = onMove;
    this.#onHesitate = onHesitate;
    box.classList.add("table-box");
    box.append(root);
    root.addEventListener("click", (click) => this.#tapped(click));
    root.addEventListener("keydown", (key) => walkWithArrows(root, key));
    root.addEventListener("keyup", () => (this.#hadFocus = true));
    root.addEventListener("pointerdown", () => (this.#hadFocus = false));
    settingsEvents.addEventListener("change", () => this.#draw());
  }

  /**
   * Plays the events, then shows the view. States are shown in the order given.
   * @param {Showing} showing
   * @returns {Promise<void>} resolves when this state lies still on the table
   */
  show(showing) {
    this.#setWaiting(1);
    const shown = this.#queue.then(() => this.#present(showing)).finally(() => this.#setWaiting(-1));
    this.#queue = shown.catch(() => {});
    return shown;
  }

  /**
   * Puts a tapped card back and says why, under the prompt.
   * @param {string | null} [reason] without one, the table just takes taps again
   */
  refuse(reason = null) {
    this.#answerDue = false;
    Object.assign(this.#moment, { lifted: null, notice: reason });
    this.#draw();
  }

  /**
   * Shows a speech bubble at a seat for a while.
   * @param {number} seat
   * @param {import("../dom.js").Child[]} content
   */
  call(seat, ...content) {
    const { calls } = this.#moment;
    calls.set(seat, content);
    this.#draw();
    setTimeout(() => {
      if (calls.get(seat) === content && calls.delete(seat)) this.#draw();
    }, CALL_MS * TEMPO[settings.speed]);
  }

  /**
   * Adds a line to the log, which screen readers speak.
   * @param {string} text
   */
  announce(text) {
    this.#display.announce(text);
  }

  /**
   * Takes away the bubbles, and each line of the log that has one of these words.
   * @param {string[]} outdated
   */
  wipe(outdated) {
    for (const line of [...this.#display.log.children]) {
      if (outdated.some((words) => line.textContent?.includes(words))) line.remove();
    }
    this.#moment.calls.clear();
    this.#draw();
  }

  /** @param {Showing} showing */
  async #present(showing) {
    const next = new Scene(showing, await layoutOf(showing.view.game));
    const events = (showing.events ?? []).map((event) => withOwnCard(event, showing.view));
    for (const event of showing.past ?? []) this.announce(tell(next, event).text);
    const fresh = events.some((event) => FRESH_STARTS.includes(event.type));
    const earlier = fresh ? null : this.scene;
    const wasMyTurn = this.scene?.myTurn;
    this.#hurry = new AbortController();
    this.#moment.notice = null;
    if (fresh) {
      this.#moment.calls.clear();
      this.#display.hand.replaceChildren();
    }
    const stage = this.#openStage(earlier ?? next, next);
    this.scene = stage.scene;
    this.#staging = events.length > 0;
    if (!earlier) this.#draw();
    for (const event of events) {
      this.#tell(next, event);
      if (earlier || FRESH_STARTS.includes(event.type)) await stage.play(event);
    }
    this.scene = next;
    this.#staging = false;
    // A partner's sign can cross a move on its way, and is not the answer to it.
    const onlySigns = events.length > 0 && events.every((event) => event.type === "signed");
    this.#answerDue &&= onlySigns || Boolean(showing.resumed);
    Object.assign(this.#moment, { lifted: null, winner: undefined });
    this.#draw();
    if (next.myTurn && !wasMyTurn && events.length > 0) playSound("turn");
  }

  /**
   * A stage on a copy of `earlier`. Moves that are legal before and after stay on offer while it plays.
   * @param {Scene} earlier
   * @param {Scene} next
   */
  #openStage(earlier, next) {
    const view = structuredClone(earlier.view);
    view.legal = view.legal.filter((move) => !isCard(move) && next.view.legal.includes(move));
    const hands = structuredClone(earlier.showing.hands);
    const draft = new Scene(
      { ...next.showing, view, hands, highlight: null, extraControls: [] },
      next.layout,
    );
    return new Stage(draft, {
      root: this.#display.root,
      draw: (winner) => {
        Object.assign(this.#moment, { lifted: null, winner });
        this.#draw();
      },
      tempo: () => this.#tempo(),
      wait: (milliseconds) => pause(milliseconds, this.#hurry.signal),
    });
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent} event
   */
  #tell(scene, event) {
    const telling = tell(scene, event);
    this.announce(telling.text);
    if (!telling.call) return;
    this.call(event.seat, ...drawCall(scene, event, telling));
    playSound(telling.sound ?? "call");
  }

  #tempo() {
    const behind = this.#waiting > BACKLOG || document.hidden || this.#hurry.signal.aborted;
    return behind ? 0 : TEMPO[settings.speed];
  }

  /** @param {number} change */
  #setWaiting(change) {
    this.#waiting += change;
    this.#markBusy();
  }

  #markBusy() {
    this.#display.root.toggleAttribute("data-busy", this.#waiting > 0 || this.#answerDue);
  }

  #draw() {
    this.#markBusy();
    if (!this.scene) return;
    this.#display.draw(this.scene, this.#moment, this.#tempo());
    if (this.#hadFocus && !this.#staging) recoverFocus(this.#display.root);
  }

  /** @param {MouseEvent} click */
  async #tapped(click) {
    const { scene } = this;
    const button = click.target instanceof Element ? click.target.closest("button") : null;
    // The second half of a double tap would hit the card that slid under the finger.
    if (!scene || click.detail > 1) return;
    if (button?.dataset.action === "last-trick") {
      openDialog("trick-again", t("table.last_trick"), drawTrickAgain(scene));
      return;
    }
    const move = button?.dataset.move;
    if (this.#staging && !(move && scene.view.legal.includes(move))) return this.#hurry.abort();
    if (!move || this.#answerDue) return;
    const legal = scene.view.legal.includes(move);
    const warning = legal && scene.layout.warning(scene, move);
    if (warning) {
      this.#onHesitate?.(true);
      if (!(await confirmed(warning))) return this.#onHesitate?.(false);
    }
    this.#answerDue = true;
    this.#markBusy();
    if (legal && isCard(move)) {
      // Only this card changes, and all else waits a frame, so that a slow phone answers the finger at once.
      this.#moment.lifted = button.dataset.key ?? null;
      button.dataset.state = "lifted";
      this.#queue = this.#queue.then(painted);
    }
    this.#onMove(move, (warning ? (this.scene ?? scene) : scene).showing);
  }
}

/**
 * An event never names a face-down card, but its player knows it.
 * @param {GameEvent} event
 * @param {import("./types.js").View} view
 */
function withOwnCard(event, view) {
  if (event.type !== "played" || event.card || event.seat !== view.seat) return event;
  return {
    ...event,
    card: view.history.find(([seat, move]) => seat === view.seat && isCard(move))?.[1] ?? null,
  };
}
