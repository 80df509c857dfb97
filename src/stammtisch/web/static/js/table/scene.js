/** One state of the table, with the wording and pictures that every part of it needs. */

import { say, t } from "../i18n.js";
import { picture } from "../sprites.js";
import { cardPicture, spriteOf } from "./cards.js";

/** Where seats sit, from the viewer's own seat anticlockwise, by the number of players. */
const PLACES = new Map([
  [2, ["bottom", "top"]],
  [3, ["bottom", "right", "left"]],
  [4, ["bottom", "right", "top", "left"]],
  [5, ["bottom", "right-low", "right-high", "left-high", "left-low"]],
  [6, ["bottom", "right-low", "right-high", "top", "left-high", "left-low"]],
]);

/** A game has nothing of its own on the table until the cards are dealt. */
const BEFORE_THE_DEAL = {
  corner: () => [],
  pile: () => [],
  caption: () => [],
  panel: () => [],
};

/**
 * The view of a table on which only the shuffled deck lies.
 * @param {Pick<import("./types.js").CommonView, "game" | "options" | "seat" | "players" | "sides" | "dealer" | "turn">} table
 * @returns {import("./types.js").View}
 */
export function undealtView(table) {
  const zeros = () => Array(table.players).fill(0);
  return {
    ...table,
    ...{ forehand: table.dealer, trump: null, turn_up: null, last_trick: null, result: null },
    ...{ hand: [], legal: [], trick: [], signs: [], history: [], hand_sizes: zeros(), tricks: zeros() },
  };
}

export class Scene {
  /**
   * @param {import("./types.js").Showing} showing
   * @param {import("./types.js").Layout} layout
   */
  constructor(showing, layout) {
    this.showing = showing;
    this.view = layout.tidy?.(showing.view) ?? showing.view;
    this.layout = this.view.trump === null ? { ...layout, ...BEFORE_THE_DEAL } : layout;
    this.seats = [...Array(this.view.players).keys()];
    /** The seat at the bottom. A spectator looks over the shoulder of seat 0. */
    this.bottom = this.view.seat ?? 0;
    /** Whether the bottom seat's cards lie in the hand. A spectator has none. */
    this.hasHand = this.view.seat !== null || Boolean(showing.hands);
    this.you = showing.you === undefined ? this.view.seat : showing.you;
    /** The viewer's side first. */
    this.sides = this.seats.slice(0, this.view.sides).map((step) => this.sideOf(this.bottom + step));
    this.myTurn = this.view.seat !== null && this.view.turn === this.view.seat;
  }

  /** @returns {import("../i18n.js").Readers} */
  get readers() {
    return { names: this.showing.names, sides: this.view.sides, you: this.you };
  }

  /**
   * The guide's controls in words, and the page's own. One of those takes the place of the guide's in its slot.
   * @returns {import("./types.js").Control[]}
   */
  get controls() {
    const { guide, extraControls = [] } = this.showing;
    const taken = extraControls.map(({ slot }) => slot ?? null);
    const worded = (guide?.controls ?? [])
      .filter(({ slot }) => slot === undefined || !taken.includes(slot))
      .map(({ label, hint, legal, question, ...control }) => ({
        ...control,
        legal: legal && this.view.legal.includes(control.move),
        label: this.say(label),
        hint: this.say(hint),
        question: question && {
          title: this.say(question.title),
          text: this.say(question.text),
          yes: this.say(question.yes),
        },
      }));
    return [...worded, ...extraControls];
  }

  /** @param {import("../i18n.js").Phrase} phrase */
  say(phrase) {
    return say(phrase, this.readers);
  }

  /** @param {number} seat */
  place(seat) {
    const { players } = this.view;
    const distance = this.layout.clockwise ? this.bottom - seat : seat - this.bottom;
    return PLACES.get(players)?.[(distance + players) % players];
  }

  /** @param {number} seat */
  sideOf(seat) {
    return seat % this.view.sides;
  }

  /** @param {number} side */
  isMySide(side) {
    return this.you !== null && this.sideOf(this.you) === side;
  }

  /** @param {number} side */
  tricksOf(side) {
    return this.view.tricks.reduce((sum, count, seat) => sum + (this.sideOf(seat) === side ? count : 0), 0);
  }

  /** @param {number} seat */
  name(seat) {
    return seat === this.you ? t("table.you") : this.showing.names[seat];
  }

  /** @param {number} side */
  sideName(side) {
    return sideNames(this.readers)[side];
  }

  /**
   * A sentence about a seat. About the viewer it is the text `KEY.you`.
   * @param {string} key
   * @param {number} seat
   * @param {import("../i18n.js").TextArguments} [args]
   */
  about(key, seat, args = {}) {
    return t(key, { ...args, seat }, this.readers);
  }

  /**
   * @param {string | null} card null is the back
   * @param {string} [className]
   */
  card(card, className) {
    return cardPicture(card, this.layout.pattern, className);
  }

  /** @param {string} suit */
  suit(suit) {
    return picture(spriteOf(this.layout.pattern), `suit-${suit}`, "suit");
  }
}

/**
 * What to call each side: "We" and "They" where that is clear, else the players' names.
 * @param {import("../i18n.js").Readers} readers
 */
export function sideNames({ names, sides, you: viewer }) {
  return Array.from({ length: sides }, (_, side) => {
    const members = names.filter((_, seat) => seat % sides === side);
    if (viewer !== null && viewer % sides === side) return t(members.length > 1 ? "table.we" : "table.you");
    return viewer !== null && sides === 2 && members.length > 1 ? t("table.they") : members.join(" & ");
  });
}
