/** The position that is being entered, and the fields that both games have. It is seen from seat 0. */

import { presetOf, presetOptions } from "../choices.js";
import { el } from "../dom.js";
import { dropdown, field, toggle } from "../fields.js";
import { t } from "../i18n.js";
import { picture } from "../sprites.js";
import { spriteOf } from "../table/cards.js";
import { sideNames } from "../table/scene.js";
import { drawPlace, SUITS } from "./picker.js";

const HAND_SIZE = 5;

export class Form {
  /**
   * @param {{game: string, pattern: string, ranks: string, copies: number, signs: string[]}} pack
   * @param {import("../api.js").GameInfo} info
   * @param {Record<string, any>} position as `View.from_dict` takes it
   * @param {() => void} changed
   */
  constructor(pack, info, position, changed) {
    this.pack = pack;
    this.info = info;
    this.position = position;
    this.changed = changed;
  }

  /** @returns {number} */
  get players() {
    return this.position.options?.players ?? this.info.options.players.default;
  }

  get sides() {
    return this.players % 2 === 0 ? 2 : this.players;
  }

  get names() {
    const { players, sides } = this;
    return Array.from({ length: players }, (_, seat) => {
      if (seat === 0) return t("table.you");
      if (players === 2) return t("table.they");
      const where = seat === 1 ? "after" : seat === players - 1 ? "before" : "further";
      if (seat % sides !== 0) return t(`editor.seat.${where}`, { count: seat });
      return players === 4 ? t("table.partner") : t("editor.seat.partner", { count: seat });
    });
  }

  get sideNames() {
    return sideNames({ names: this.names, sides: this.sides, you: 0 });
  }

  /** @returns {string[]} */
  usedCards() {
    const { hand = [], trick = [], gone = [], rows = [], turn_up = [] } = this.position;
    return [hand, trick, gone, ...rows, turn_up].flat();
  }

  /** @param {Record<string, any>} fields those that are undefined are dropped */
  set(fields) {
    Object.assign(this.position, fields);
    this.changed();
  }

  drawTable() {
    const { info, position } = this;
    const sizes = [...(info.options.players.values ?? [])].sort();
    const options = { ...presetOptions(info, "standard"), ...position.options };
    const presets = Object.keys(info.presets).map((value) => ({ value, label: t(`preset.${value}`) }));
    // What is told by seat belongs to a table of that size, and what is told by side to so many sides.
    const resize = (/** @type {number} */ players) => {
      const { melds, signs, rows, bet, leader, ...kept } = this.position;
      this.position = { ...kept, options: { ...kept.options, players } };
      if (kept.augen?.length !== this.sides) this.position.augen = undefined;
      this.changed();
    };
    return el(
      "div",
      { class: "columns" },
      dropdown(
        "players",
        t("option.players"),
        sizes.map((value) => ({ value, label: String(value) })),
        this.players,
        resize,
      ),
      dropdown("preset", t("choices.rules"), presets, presetOf(info, options), (preset) =>
        this.set({ options: { ...info.presets[String(preset)], players: this.players } }),
      ),
    );
  }

  drawTrump() {
    const choices = SUITS.map((suit) =>
      el(
        "button",
        {
          type: "button",
          "data-trump": suit,
          "aria-pressed": String(suit === this.position.trump),
          onclick: () => this.set({ trump: suit, turn_up: undefined }),
        },
        picture(spriteOf(this.pack.pattern), `suit-${suit}`, "suit"),
        el("small", {}, t(`suit.${suit}`)),
      ),
    );
    return el("fieldset", {}, el("legend", {}, t("table.trump")), el("div", { class: "trumps" }, choices));
  }

  /**
   * @param {"hand" | "trick" | "gone"} name
   * @param {boolean} [covered]
   */
  drawCards(name, covered = false) {
    const most = {
      hand: HAND_SIZE,
      trick: this.players - 1,
      gone: 4 * this.pack.ranks.length * this.pack.copies,
    }[name];
    const cards = () => this.position[name] ?? [];
    const put = (/** @type {string[]} */ picked) => Object.assign(this.position, { [name]: picked });
    return drawPlace(this, { name, label: t(`editor.${name}`), most, covered, cards, put });
  }

  drawTurnUp() {
    return drawPlace(this, {
      name: "turn_up",
      label: t("editor.turn_up"),
      most: 1,
      cards: () => [this.position.turn_up ?? []].flat(),
      put: ([card]) =>
        Object.assign(this.position, { turn_up: card, trump: card?.[0] ?? this.position.trump }),
    });
  }

  /**
   * A number for each side. While all are empty, they are unknown.
   * @param {string} name
   * @param {number} most
   */
  drawBySide(name, most) {
    /** @param {{currentTarget: HTMLElement}} event */
    const oninput = ({ currentTarget }) => {
      const typed = [...currentTarget.querySelectorAll("input")].map(({ value }) => value);
      this.set({ [name]: typed.some(Boolean) ? typed.map(Number) : undefined });
    };
    const inputs = this.sideNames.map((label, side) =>
      field(
        label,
        el("input", {
          type: "number",
          name,
          inputmode: "numeric",
          min: 0,
          max: most,
          value: this.position[name]?.[side],
        }),
      ),
    );
    return el(
      "fieldset",
      { "data-key": name, oninput },
      el("legend", {}, t(`editor.${name}`)),
      el("div", { class: "columns" }, inputs),
    );
  }

  /**
   * Switches for the entries of a list, such as melds or signs.
   * @param {string} name
   * @param {string} legend
   * @param {{entry: Record<string, unknown>, label: string}[]} choices
   */
  drawSwitches(name, legend, choices) {
    /** @returns {object[]} */
    const listed = () => this.position[name] ?? [];
    const switches = choices.map(({ entry, label }) => {
      const isOther = (/** @type {object} */ one) => JSON.stringify(one) !== JSON.stringify(entry);
      return toggle(`${name} ${Object.values(entry).join(" ")}`, label, !listed().every(isOther), (on) =>
        this.set({ [name]: [...listed().filter(isOther), ...(on ? [entry] : [])] }),
      );
    });
    return el("details", { "data-key": `${name} ${legend}` }, el("summary", {}, legend), switches);
  }

  drawSigns() {
    const { game, signs } = this.pack;
    return this.names.flatMap((name, seat) => {
      const choices = signs.map((sign) => ({ entry: { seat, sign }, label: t(`sign.${game}.${sign}`) }));
      return seat > 0 && seat % this.sides === 0
        ? this.drawSwitches("signs", t("editor.signs", { name }), choices)
        : [];
    });
  }
}
