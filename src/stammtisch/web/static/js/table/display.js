/** The table's elements. Draws a scene into them, and keeps the spoken log. */

import { el, morph } from "../dom.js";
import { t } from "../i18n.js";
import { animate, arrive } from "./motion.js";
import { drawControls, drawHand, drawLastTrick, drawTrick, drawTrump, promptOf } from "./parts.js";
import { drawSeat } from "./seats.js";
import { FLIGHT_MS } from "./stage.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * What is on the table for a moment only.
 * @typedef {object} Moment
 * @property {string | null} lifted the key of a tapped card
 * @property {string | null} notice replaces the prompt's second line
 * @property {import("./bubbles.js").Bubbles} bubbles
 * @property {number} [winner] of a finished trick that still lies there
 */

const LOG_LINES = 60;

export class Display {
  trump = el("div", { class: "trump" });
  tools = el("div", { class: "tools" });
  corner = el("div", { class: "corner" });
  last = el("div", { class: "last" });
  seats = el("div", { class: "seats" });
  trick = el("div", { class: "trick", role: "group", "aria-label": t("table.trick") });
  panel = el("div", { class: "panel" });
  prompt = el("div", { class: "prompt", role: "status" });
  controls = el("div", { class: "controls" });
  hand = el("div", { class: "hand", role: "group", "aria-label": t("table.hand") });
  bench = el("div", { class: "bench" });
  aside = el("div", { class: "aside" });
  wall = el("div", { class: "wall" });
  log = el("div", { class: "log", role: "log", "aria-live": "polite", "aria-label": t("table.log") });
  root = el(
    "div",
    { class: "table" },
    el("div", { class: "bar" }, this.trump, this.tools),
    [this.corner, this.seats, this.trick, this.last],
    el("div", { class: "dock" }, this.aside, this.prompt, this.controls, this.panel),
    [this.bench, this.hand],
    el("div", { class: "side" }, this.wall, this.log),
  );

  /**
   * @param {Scene} scene
   * @param {Moment} moment
   * @param {number} tempo
   */
  draw(scene, moment, tempo) {
    const { view, layout } = scene;
    const { winner = null } = moment;
    const prompt = winner === null ? promptOf(scene) : { title: scene.about("event.trick_won", winner) };
    const detail = moment.notice ?? prompt.detail;
    Object.assign(this.root.dataset, { game: view.game, players: view.players });
    this.root.toggleAttribute(
      "data-my-turn",
      scene.myTurn && view.legal.length + (scene.showing.extraControls?.length ?? 0) > 0,
    );
    this.root.toggleAttribute("data-answering", Boolean(view.bet));
    this.prompt.toggleAttribute("data-notice", moment.notice !== null);
    morph(this.trump, drawTrump(scene));
    morph(this.corner, layout.corner(scene));
    morph(this.last, drawLastTrick(scene));
    morph(
      this.seats,
      scene.seats.map((seat) => drawSeat(scene, seat, moment.bubbles.at(seat))),
    );
    morph(this.trick, drawTrick(scene, winner));
    morph(this.panel, layout.panel(scene));
    morph(this.prompt, el("strong", {}, prompt.title), " ", detail && el("span", {}, detail));
    morph(this.controls, drawControls(scene));
    this.#drawHand(drawHand(scene, moment.lifted), tempo);
  }

  /** @param {string} text */
  announce(text) {
    this.log.append(el("p", {}, text));
    if (this.log.childElementCount > LOG_LINES) this.log.firstElementChild?.remove();
  }

  /**
   * Cards that stay slide to their new place, and a drawn or robbed card comes from the corner.
   * @param {HTMLElement[]} cards
   * @param {number} tempo
   */
  #drawHand(cards, tempo) {
    const current = () => /** @type {HTMLElement[]} */ ([...this.hand.children]);
    /** @param {HTMLElement[]} hand */
    const keys = (hand) => hand.map((card) => card.dataset.key).join();
    const moving = tempo > 0 && keys(cards) !== keys(current());
    const before = new Map(moving ? current().map((card) => [card, card.offsetLeft]) : []);
    morph(this.hand, cards);
    if (!moving || before.size === 0) return;
    for (const card of current()) {
      const left = before.get(card);
      if (left === undefined) arrive(card, this.corner.getBoundingClientRect(), FLIGHT_MS * tempo);
      else animate(card, [{ translate: `${left - card.offsetLeft}px` }, { translate: "0" }], 200 * tempo);
    }
  }
}
