/** Checks that a deal came from the deck whose hash the table published before the cut. */

import { openDialog } from "../dialog.js";
import { el, icon } from "../dom.js";
import { t } from "../i18n.js";
import { cardName } from "../table/cards.js";
import { sha256 } from "./sha256.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("../table/scene.js").Scene} Scene */

/**
 * What this browser saw of one deal before the deck was revealed.
 * @typedef {object} Notes
 * @property {number} version
 * @property {string} deal
 * @property {string} hash
 * @property {number} [cut] if this player cut
 * @property {{seat: number, cards: string[]}} [hand] as dealt
 */

const VERSION = 1;

export class DeckWitness {
  knock = false;

  /** @param {string} tableId */
  constructor(tableId) {
    this.key = `stammtisch.deck.${tableId}`;
    const saved = JSON.parse(sessionStorage.getItem(this.key) ?? "null");
    /** @type {Notes | null} kept through a reload */
    this.notes = saved?.version === VERSION ? saved : null;
  }

  /**
   * @param {State} state
   * @param {import("../table/types.js").GameEvent[]} events
   */
  observe(state, events) {
    this.knock = events.findLast((event) => event.type === "dealt")?.knock ?? this.knock;
    const { deck, deal, table } = state;
    if (!deck || deck.cards) return;
    if (this.notes?.deal !== dealName(state)) {
      if (table.phase !== "cut") return; // a hash that comes after the cut proves nothing
      this.#note({ version: VERSION, deal: dealName(state), hash: deck.hash });
    }
    const view = table.phase === "play" ? deal?.view : undefined;
    if (
      this.notes &&
      !this.notes.hand &&
      view &&
      view.seat !== null &&
      view.history.every(([seat]) => seat !== view.seat)
    ) {
      this.#note({ ...this.notes, hand: { seat: view.seat, cards: view.hand } });
    }
  }

  /**
   * Only for a cut that the server has acknowledged: otherwise a stand-in or another device may have cut.
   * @param {string | undefined} hash
   * @param {number} cut
   */
  noteCut(hash, cut) {
    if (this.notes && this.notes.hash === hash) this.#note({ ...this.notes, cut });
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @returns {"fair" | "unwitnessed" | "wrong" | null} null until the deck is revealed
   */
  verdict(state, scene) {
    const { deck } = state;
    if (!deck?.cards) return null;
    const notes = this.notes?.deal === dealName(state) ? this.notes : null;
    if (sha256(`${deck.salt}:${deck.cards.join(",")}`) !== (notes?.hash ?? deck.hash)) return "wrong";
    if (!notes) return "unwitnessed";
    const cards = afterCut(deck);
    const cutHolds = deck.cut === (this.knock ? 0 : (notes.cut ?? deck.cut));
    const { hand } = notes;
    const dealt = hand && dealtTo(hand.seat, cards, scene, this.knock);
    return cutHolds && dealt?.sort().join() === (hand && [...hand.cards].sort().join()) ? "fair" : "wrong";
  }

  /** @param {Notes} notes */
  #note(notes) {
    this.notes = notes;
    sessionStorage.setItem(this.key, JSON.stringify(notes));
  }
}

/**
 * Picks the place to cut here, so that the server cannot.
 * @param {State} state
 */
export function chooseCut({ deck }) {
  return 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % ((deck?.size ?? 2) - 1));
}

/**
 * Names a deal, from its shuffle to its count-up, by how many were on the sheet before it.
 * @param {State} state
 */
function dealName({ table, deck }) {
  return `${table.match_id} ${table.deals_over - (deck?.cards ? 1 : 0)}`;
}

/** @param {import("./types.js").Deck} deck */
function afterCut({ cards, cut }) {
  return [...(cards ?? []).slice(cut ?? 0), ...(cards ?? []).slice(0, cut ?? 0)];
}

/**
 * Deals the deck again, to see what a seat should have got.
 * @param {number} seat
 * @param {string[]} cards
 * @param {Scene} scene
 * @param {boolean} knock
 */
function dealtTo(seat, cards, { layout, view }, knock) {
  const order = (seat - view.dealer - 1 + view.players) % view.players;
  const rest = [...cards];
  return layout.packets(knock).flatMap((size) => {
    const round = rest.splice(0, size * view.players || 1);
    return round.slice(order * size, (order + 1) * size);
  });
}

/**
 * A line with the verdict, which opens the evidence.
 * @param {DeckWitness} witness
 * @param {State} state
 * @param {Scene} scene
 */
export function drawVerdict(witness, state, scene) {
  const verdict = witness.verdict(state, scene);
  const { deck } = state;
  if (!verdict || !deck) return null;
  const showDeck = () =>
    openDialog(
      "fairness",
      t("fair.title"),
      el("p", {}, t(`fair.${verdict}.text`)),
      el(
        "ol",
        { class: "whole-deck" },
        afterCut(deck).map((card) =>
          el("li", {}, el("span", { role: "img", "aria-label": cardName(card) }, scene.card(card))),
        ),
      ),
      el("p", {}, t("fair.recipe", { cut: deck.cut ?? 0 })),
      el("code", {}, `${deck.salt}:${deck.cards?.join(",")}`),
      el("code", {}, deck.hash),
    );
  return el(
    "button",
    { class: "verdict", "data-verdict": verdict, onclick: showDeck },
    icon(verdict === "wrong" ? "close" : "check"),
    t(`fair.${verdict}`),
  );
}
