/** The strip under a replay: back, forward, and a slider that lies over the graph. */

import { el, icon } from "../dom.js";
import { t } from "../i18n.js";

export class Stepper {
  position = 0;
  /** Holds the graph, or the progress towards it. */
  backdrop = el("div", { class: "backdrop" });

  /**
   * @param {number} last the number of the last position
   * @param {(position: number, byOne: boolean) => unknown} onMove `byOne` is true for one step forward
   */
  constructor(last, onMove) {
    this.last = last;
    this.onMove = onMove;
    this.slider = el("input", {
      type: "range",
      name: "position",
      max: last,
      value: 0,
      "aria-label": t("replay.position"),
      oninput: ({ target }) => this.go(target.valueAsNumber),
    });
    this.buttons = [this.#button("previous", -1), this.#button("next", 1)];
    const track = el("div", { class: "track" }, this.backdrop, this.slider);
    this.root = el("div", { class: "stepper" }, this.buttons[0], track, this.buttons[1]);
    addEventListener("keydown", (key) => this.#pressed(key));
  }

  /** @param {number} wanted */
  go(wanted) {
    const position = Math.max(0, Math.min(wanted, this.last));
    const byOne = position === this.position + 1;
    this.position = this.slider.valueAsNumber = position;
    this.slider.ariaValueText = t("replay.move", { number: position, count: this.last });
    this.buttons[0].ariaDisabled = String(position === 0);
    this.buttons[1].ariaDisabled = String(position === this.last);
    this.onMove(position, byOne);
  }

  /**
   * @param {string} name
   * @param {number} change
   */
  #button(name, change) {
    const onclick = () => this.go(this.position + change);
    return el(
      "button",
      { "data-action": name, "data-repeats": true, "aria-label": t(`replay.${name}`), onclick },
      icon(name),
    );
  }

  /** @param {KeyboardEvent} key */
  #pressed(key) {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
    const taken = key.target instanceof Element && key.target.closest("dialog, input, .table");
    if (change && !taken && !key.altKey && !key.metaKey) this.go(this.position + change);
  }
}
