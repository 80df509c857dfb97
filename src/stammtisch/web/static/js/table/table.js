/**
 * The card table. It knows no rules and no connection: it draws the views it is given and reports taps.
 *
 *     const table = new Table(box, (move) => ...);     // box: an element with a size
 *     await table.show({ view, names, events });       // see Showing in types.js
 *
 * The table is busy with a move until what `onMove` returns is settled. A tap on a move that is not legal is
 * reported too, so that `refuse` can say why. The page needs css/table.css.
 */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { nameCardsBy, t } from "../i18n.js";
import { settings, settingsEvents } from "../settings.js";
import { playSound } from "../sound.js";
import { Bubbles } from "./bubbles.js";
import { isCard } from "./cards.js";
import { Display } from "./display.js";
import { Focus } from "./keyboard.js";
import { layoutOf } from "./layouts.js";
import { painted, pause } from "./motion.js";
import { Moves } from "./moves.js";
import { drawTrickAgain } from "./parts.js";
import { Scene } from "./scene.js";
import { followShape } from "./shape.js";
import { Stage } from "./stage.js";
import { drawCall, tell } from "./telling.js";

/** @typedef {import("./types.js").Showing} Showing */
/** @typedef {import("./types.js").GameEvent} GameEvent */

const TEMPO = { slow: 1.6, normal: 1, fast: 0.5 };
/** After these events nothing of the earlier view is left on the table. */
const FRESH_STARTS = ["umschlag", "shuffled", "dealt"];
/** With this many states waiting, the table stops animating until it has caught up. */
const BACKLOG = 3;

export class Table {
  #display = new Display();
  /** Places for the page's own things: buttons in the top bar, the wall beside a wide table, the hand's place. */
  tools = this.#display.tools;
  wall = this.#display.wall;
  bench = this.#display.bench;
  /** And one above the prompt, for a note. */
  aside = this.#display.aside;
  /** @type {Scene | null} what is drawn now */
  scene = null;

  #moves;
  #measure;
  #bubbles = new Bubbles(
    () => this.#draw(),
    () => TEMPO[settings.speed],
  );
  #focus = new Focus(this.#display.root);
  /** @type {import("./display.js").Moment} */
  #moment = { lifted: null, notice: null, bubbles: this.#bubbles };
  #queue = Promise.resolve();
  #waiting = 0;
  #staging = false;
  #hurry = new AbortController();

  /**
   * @param {HTMLElement} box
   * @param {(move: string, showing: Showing) => unknown} onMove is given the state that the move is meant for
   * @param {(on: boolean) => unknown} [onHesitate] true when the player is asked to confirm a move, false if they decline
   */
  constructor(box, onMove, onHesitate = () => {}) {
    const { root, trick } = this.#display;
    this.#moves = new Moves(onMove, onHesitate, (card) => this.#movesChanged(card));
    box.classList.add("table-box");
    box.append(root);
    this.#measure = followShape(box, trick);
    root.addEventListener("click", (click) => this.#tapped(click));
    settingsEvents.addEventListener("change", () => this.#draw());
  }

  /**
   * Plays the events, then shows the view. States are shown in the order given.
   * @param {Showing} showing
   * @returns {Promise<void>} resolves when this state lies still on the table
   */
  show(showing) {
    this.#moves.follow(showing, startsAfresh(showing));
    this.#setWaiting(1);
    const shown = this.#queue.then(() => this.#present(showing)).finally(() => this.#setWaiting(-1));
    this.#queue = shown.catch(() => {});
    return shown;
  }

  /**
   * Says under the prompt why a move was not made.
   * @param {string | null} reason null takes that away again
   */
  refuse(reason) {
    this.#moment.notice = reason;
    this.#draw();
  }

  /**
   * Shows a speech bubble at a seat for a while.
   * @param {number} seat
   * @param {string} text
   */
  call(seat, text) {
    this.#bubbles.add(seat, [el("span", {}, text)], "chat");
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
    this.#bubbles.clear();
    this.#draw();
  }

  /** @param {Showing} showing */
  async #present(showing) {
    const next = new Scene(showing, await layoutOf(showing.view.game));
    nameCardsBy(next.layout.pattern);
    const events = (showing.events ?? []).map((event) => withOwnCard(event, showing.view));
    for (const event of showing.past ?? []) this.announce(tell(next, event).text);
    const fresh = startsAfresh(showing);
    const earlier = fresh ? null : this.scene;
    const wasMyTurn = this.scene?.myTurn;
    this.#hurry = new AbortController();
    this.#moment.notice = null;
    if (fresh) {
      this.#bubbles.clear();
      this.#display.hand.replaceChildren();
    }
    const stage = this.#openStage(earlier ?? next, next);
    this.scene = stage.scene;
    this.#staging = events.length > 0;
    if (!earlier) {
      this.#draw();
      this.#measure(); // now, or the cards would be dealt to where they do not stay
    }
    if (fresh) this.#moves.dealt();
    for (const event of events) {
      this.#tell(next, event);
      if (earlier || FRESH_STARTS.includes(event.type)) await stage.play(event);
    }
    this.scene = next;
    this.#staging = false;
    Object.assign(this.#moment, { lifted: this.#moves.lifted, winner: undefined });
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
    const { guide, at } = earlier.showing;
    const draft = new Scene(
      { ...next.showing, view, hands, guide, at, highlight: null, extraControls: [] },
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
    this.#bubbles.add(event.seat, drawCall(scene, event, telling), event.type === "signed" ? "sign" : "call");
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
    this.#display.root.toggleAttribute("data-busy", this.#waiting > 0 || this.#moves.busy);
  }

  #draw() {
    this.#markBusy();
    if (!this.scene) return;
    this.#display.draw(this.scene, this.#moment, this.#tempo());
    if (!this.#staging) this.#focus.recover();
  }

  /** @param {HTMLElement} [card] that has just been tapped */
  #movesChanged(card) {
    this.#moment.lifted = this.#moves.lifted;
    if (!card) return this.#waiting > 0 ? this.#markBusy() : this.#draw();
    // Only this card changes, and all else waits a frame, so that a slow phone answers the finger at once.
    card.dataset.state = "lifted";
    this.#queue = this.#queue.then(painted);
  }

  /** @param {MouseEvent} click */
  #tapped(click) {
    const { scene } = this;
    const button = click.target instanceof Element ? click.target.closest("button") : null;
    if (!scene) return;
    if (button?.dataset.action === "last-trick") {
      openDialog("trick-again", t("table.last_trick"), drawTrickAgain(scene));
      return;
    }
    if (this.#staging) this.#hurry.abort();
    if (button?.dataset.move) this.#moves.tapped(button, scene);
    this.#markBusy();
  }
}

/** @param {Showing} showing */
function startsAfresh({ events = [] }) {
  return events.some((event) => FRESH_STARTS.includes(event.type));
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
