/** Plays the events between two views on a draft of the earlier one, so that cards move one after another. */

import { t } from "../i18n.js";
import { playSound } from "../sound.js";
import { arrive, depart } from "./motion.js";
import { tell } from "./telling.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */

export const FLIGHT_MS = 340;
const READING_MS = 1100;
const UMSCHLAG_MS = 2400;

/**
 * @typedef {object} Theatre what the table lends to a stage
 * @property {HTMLElement} root
 * @property {(winner?: number) => void} draw draws the draft; `winner` marks a finished trick
 * @property {() => number} tempo 1 is normal; 0 skips all waiting
 * @property {(milliseconds: number) => Promise<void>} wait a pause that a tap cuts short
 */

export class Stage {
  /**
   * @param {import("./scene.js").Scene} scene its view is the draft, which the steps change
   * @param {Theatre} theatre
   */
  constructor(scene, theatre) {
    this.scene = scene;
    this.view = scene.view;
    this.theatre = theatre;
    this.draw = theatre.draw;
  }

  /** @param {GameEvent} event */
  async play(event) {
    await (this.scene.layout.steps[event.type] ?? SHARED_STEPS[event.type])?.(this, event);
  }

  /** @param {number} milliseconds at normal speed */
  time(milliseconds) {
    return milliseconds * this.theatre.tempo();
  }

  /** @param {number} milliseconds at normal speed */
  pause(milliseconds) {
    return this.theatre.wait(this.time(milliseconds));
  }

  /**
   * Says what is going on while it is nobody's turn.
   * @param {string} title
   * @param {string} [detail]
   */
  interlude(title, detail) {
    this.view.turn = null;
    this.scene.showing.prompt = { title, detail };
    this.draw();
  }

  /** @param {string} selector */
  all(selector) {
    return [...this.theatre.root.querySelectorAll(selector)];
  }

  /**
   * Where the first of these things lies.
   * @param {string[]} selectors
   */
  box(...selectors) {
    return selectors.flatMap((selector) => this.all(selector))[0]?.getBoundingClientRect();
  }

  /**
   * The selector for the cards that a seat holds.
   * @param {number} seat
   */
  held(seat) {
    return seat === this.scene.bottom && this.scene.hasHand
      ? ".hand .card"
      : `.seat[data-seat="${seat}"] .held .card`;
  }

  /**
   * Moves a card from a seat's hand to the place that `put` gives it in the draft.
   * @param {number} seat
   * @param {string | null} card
   * @param {() => void} put
   * @param {string} destination a selector
   */
  async fromHand(seat, card, put, destination) {
    const held = this.held(seat);
    const origin = this.box(
      `[data-state="lifted"] [data-card="${card}"]`,
      `${held}[data-card="${card}"]`,
      held,
    );
    const hands = [seat === this.view.seat ? this.view.hand : [], this.scene.showing.hands?.[seat] ?? []];
    for (const hand of hands) if (card && hand.includes(card)) hand.splice(hand.indexOf(card), 1);
    this.view.hand_sizes[seat] -= 1;
    put();
    this.draw();
    playSound("card");
    await arrive(this.all(destination)[0], origin, this.time(FLIGHT_MS));
  }

  /** @param {import("./types.js").PlayedCard} played */
  toTrick(played) {
    const put = () => this.view.trick.push(played);
    return this.fromHand(played.seat, played.card, put, `.played[data-seat="${played.seat}"]`);
  }

  /**
   * Leaves a finished trick to be read, then clears it away.
   * @param {number} winner
   * @param {(player: number) => number} keeper the seat that gets each player's card
   */
  async collect(winner, keeper) {
    this.draw(winner);
    await this.pause(READING_MS);
    await Promise.all(
      this.all(".played").map((played) => {
        const seat = `.seat[data-seat="${keeper(Number(played.getAttribute("data-seat")))}"]`;
        return depart(played, this.box(`${seat} .pile > *`, seat), this.time(FLIGHT_MS));
      }),
    );
    this.view.last_trick = { cards: this.view.trick, winner };
    this.view.trick = [];
    this.view.tricks[winner] += 1;
  }
}

/** @type {import("./types.js").Layout["steps"]} */
const SHARED_STEPS = {
  async dealt(stage, { dealer }) {
    const origin = stage.box(`.seat[data-seat="${dealer}"] .mat`);
    const { players } = stage.view;
    const flights = stage.scene.seats.flatMap((seat) => {
      const order = (seat - dealer - 1 + players) % players;
      return stage
        .all(stage.held(seat))
        .map((card, index) =>
          arrive(card, origin, stage.time(FLIGHT_MS), stage.time(1 + order * 90 + index * 45)),
        );
    });
    await Promise.all(flights);
  },

  async umschlag(stage, event) {
    const { turned } = event;
    stage.interlude(t("table.umschlag"), t("table.umschlag.explained"));
    const deck = stage.box(".deck");
    for (const { seat, card } of turned) {
      stage.view.trick = [...stage.view.trick.filter((played) => played.seat !== seat), { seat, card }];
      stage.draw();
      const step = Math.min(FLIGHT_MS, UMSCHLAG_MS / turned.length);
      arrive(stage.all(`.played[data-seat="${seat}"]`)[0], deck, stage.time(step));
      await stage.pause(step);
    }
    stage.interlude(tell(stage.scene, event).text);
    await stage.pause(2 * READING_MS);
  },

  played: (stage, { seat, card }) => stage.toTrick({ seat, card }),

  async trick_won(stage, { seat }) {
    await stage.collect(seat, () => seat);
    stage.draw();
  },

  async deal_over(stage) {
    stage.interlude(t("table.deal_over"));
    await stage.pause(READING_MS / 2);
  },
};
