/** Turns taps into moves, whatever the table is busy with. None is lost, doubled or turned into another. */

import { confirmed } from "../dialog.js";
import { isCard } from "./cards.js";
import { Scene } from "./scene.js";

/** @typedef {import("./types.js").Showing} Showing */

export class Moves {
  #send;
  #onHesitate;
  #changed;
  /** @type {string | null} the key of the card that is on its way */
  lifted = null;
  /** @type {Showing | undefined} the newest state, which the table may not have drawn yet */
  #latest;
  #dealsUnseen = 0;
  /** @type {Set<string>} legal when tapped, and not yet answered */
  #pending = new Set();
  #unanswered = 0;
  #answered = Promise.resolve();
  /** @type {{move: string, question: AbortController} | undefined} */
  #asking;

  /**
   * @param {(move: string, showing: Showing) => unknown} send
   * @param {(on: boolean) => unknown} onHesitate
   * @param {(lifted?: HTMLElement) => void} changed
   */
  constructor(send, onHesitate, changed) {
    this.#send = send;
    this.#onHesitate = onHesitate;
    this.#changed = changed;
  }

  get busy() {
    return this.#unanswered > 0 && !this.#asking;
  }

  /**
   * @param {Showing} showing
   * @param {boolean} fresh it belongs to another deal
   */
  follow(showing, fresh) {
    this.#latest = showing;
    if (fresh) this.#dealsUnseen += 1;
    if (this.#asking && (fresh || !showing.view.legal.includes(this.#asking.move)))
      this.#asking.question.abort();
  }

  /** The deal of a `fresh` state now lies on the table. */
  dealt() {
    this.#dealsUnseen -= 1;
  }

  /**
   * @param {HTMLElement} button
   * @param {Scene} seen
   */
  tapped(button, seen) {
    const move = String(button.dataset.move);
    const isRun = Boolean(seen.layout.movesInARun?.(seen.view));
    // A second card is a change of mind that comes too late, and not meant for the next trick.
    const isSecondCard = isCard(move) && !isRun && [...this.#pending].some(isCard);
    if (this.#pending.has(move) || isSecondCard || this.#dealsUnseen > 0) return;
    const make = () => this.#make(button, move, this.#meantFor(move, seen, isRun));
    // A tap that is only told why not holds up no other.
    const isLegal = this.#meantFor(move, seen, isRun).view.legal.includes(move);
    const made = isRun && this.#pending.size > 0 ? this.#answered.then(make) : make();
    this.#unanswered += 1;
    if (isLegal) {
      this.#pending.add(move);
      this.#answered = made;
    }
    made.finally(() => {
      this.#unanswered -= 1;
      if (isLegal) this.#pending.delete(move);
      this.#changed();
    });
  }

  /**
   * A bet is meant at the value that was on the screen. A card is meant for now, although cards still fly.
   * @param {string} move
   * @param {Scene} seen
   * @param {boolean} isRun
   */
  #meantFor(move, seen, isRun) {
    const latest = new Scene(this.#latest ?? seen.showing, seen.layout);
    const isTimeless = isRun
      ? seen.layout.movesInARun?.(latest.view)
      : isCard(move) || seen.layout.timelessCalls;
    return isTimeless && latest.view.legal.includes(move) ? latest : seen;
  }

  /**
   * @param {HTMLElement} button
   * @param {string} move
   * @param {Scene} scene
   */
  async #make(button, move, scene) {
    const question = scene.controls.find((control) => control.move === move && control.legal)?.question;
    if (question) {
      this.#onHesitate(true);
      this.#asking = { move, question: new AbortController() };
      const agreed = await confirmed(question, this.#asking.question.signal);
      this.#asking = undefined;
      if (!agreed) return void this.#onHesitate(false);
    }
    const isLifted = isCard(move) && scene.view.legal.includes(move);
    if (isLifted) this.lifted = button.dataset.key ?? null;
    this.#changed(isLifted ? button : undefined);
    await this.#send(move, scene.showing);
    if (isLifted) this.lifted = null;
  }
}
