/** The questions that enter a deal. The server says which one is due, and what each answer would draw. */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { dropdown, field } from "../fields.js";
import { t } from "../i18n.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Question & {names: string[], enter: (entry: Entry) => unknown}} Asking */

/** @param {Asking} asking */
export function drawQuestion(asking) {
  const draw = { loser: askLoser, winner: askWinner, augen: askAugen, points: askPoints }[asking.ask];
  return [el("h2", {}, t(`slate.ask.${asking.ask}`)), draw(asking)];
}

/**
 * @param {string[]} names
 * @returns {Entry}
 */
function blank(names) {
  return { ways: names.map(() => null), points: names.map(() => 0) };
}

/**
 * @param {Entry} entry
 * @param {number} side
 * @param {string} way
 */
function withWay(entry, side, way) {
  return { ...entry, ways: entry.ways.map((other, place) => (place === side ? way : other)) };
}

/**
 * @param {string[]} names
 * @param {(side: number) => unknown} onTap
 * @param {{caption?: string, className?: string}} [look] the caption stands under each name
 */
function sideButtons(names, onTap, { caption, className = "button primary" } = {}) {
  const buttons = names.map((name, side) =>
    el(
      "button",
      { type: "button", class: className, "data-side": side, onclick: () => onTap(side) },
      name,
      caption && el("small", {}, caption),
    ),
  );
  return el("div", { class: "sides" }, buttons);
}

/** @param {Asking} asking */
function askWinner({ names, enter }) {
  return sideButtons(names, (side) => enter(withWay(blank(names), side, "won")), {
    caption: t("slate.has_won"),
  });
}

/** @param {Asking} asking */
function askLoser(asking) {
  return sideButtons(asking.names, (side) => askHow(asking, side));
}

/**
 * @param {Asking} asking
 * @param {number} loser
 */
function askHow({ names, ways, marks = [], enter }, loser) {
  const entry = blank(names);
  const others = [...names.keys()].filter((side) => side !== loser);
  /**
   * @param {string} way
   * @param {string} label
   * @param {string} hint
   * @param {() => Entry} answer
   */
  const choice = (way, label, hint, answer) => {
    const onclick = async () => {
      if (await enter(answer())) dialog.close();
    };
    return el("button", { class: "button way", "data-way": way, onclick }, label, el("small", {}, hint));
  };
  const losses = ways.map((way) =>
    choice(way, t(`slate.way.${way}`), t(`slate.mark.${marks[loser][way]}`), () =>
      withWay(entry, loser, way),
    ),
  );
  const sevens = others.map((side) =>
    choice("sevens", t("slate.sevens_of", { name: names[side] }), t("slate.sevens_of.hint"), () =>
      withWay(blank(names), side, "sevens"),
    ),
  );
  const alsoLost = others.map((side) => wayField(names[side], ways, (way) => (entry.ways[side] = way)));
  const dialog = openDialog(
    "how",
    t("slate.ask.how", { name: names[loser] }),
    others.length > 1 &&
      el("details", {}, el("summary", {}, t("slate.also_lost")), el("div", { class: "fields" }, alsoLost)),
    losses,
    sevens,
  );
}

/**
 * @param {string} label
 * @param {string[]} ways
 * @param {(way: string | null) => unknown} onChange
 */
function wayField(label, ways, onChange) {
  const choices = [null, ...ways].map((value) => ({ value, label: t(`slate.way.${value ?? "none"}`) }));
  return dropdown("way", label, choices, null, onChange);
}

/**
 * @param {HTMLInputElement[]} inputs by side
 * @param {Entry} entry
 * @param {Asking["enter"]} enter
 * @param {import("../dom.js").Child[]} content
 */
function pointsForm(inputs, entry, enter, content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter({ ...entry, points: inputs.map((input) => input.valueAsNumber || 0) });
  };
  const submit = el("button", { class: "button primary", "data-action": "enter" }, t("slate.enter"));
  return el("form", { class: "fields", onsubmit }, content, submit);
}

/** @param {import("../dom.js").Attributes} attributes */
function numberInput(attributes) {
  return el("input", { type: "number", name: "points", inputmode: "numeric", min: 0, ...attributes });
}

/** @param {Asking} asking */
function askAugen({ names, ways, most, enter }) {
  const entry = blank(names);
  const inputs = names.map(() => numberInput({ max: most, required: true }));
  const endings = names.map((name, side) =>
    wayField(name, ways, (way) => {
      entry.ways[side] = way;
      // Such a side's Augen do not count, so nobody has to add them up.
      inputs[side].required = way === null;
    }),
  );
  const fields = names.map((name, side) => field(name, inputs[side]));
  return pointsForm(inputs, entry, enter, [
    el("div", { class: "sides" }, fields),
    el("details", {}, el("summary", {}, t("slate.other_ending")), el("div", { class: "fields" }, endings)),
  ]);
}

/** @param {Asking} asking */
function askPoints({ names, ways: [way], most, enter }) {
  const entry = blank(names);
  const inputs = names.map((name) => numberInput({ max: most, value: 0, "aria-label": name }));
  const steppers = inputs.map((input, side) => {
    const name = names[side];
    /**
     * @param {"less" | "more"} step
     * @param {string} sign
     * @param {() => void} onclick
     */
    const button = (step, sign, onclick) => {
      const label = t(`slate.${step}`, { name });
      return el(
        "button",
        {
          type: "button",
          class: "round",
          "data-step": step,
          "data-repeats": true,
          "aria-label": label,
          onclick,
        },
        sign,
      );
    };
    const [less, more] = [
      button("less", "−", () => input.stepDown()),
      button("more", "+", () => input.stepUp()),
    ];
    return el("div", { class: "stepper", "data-side": side }, el("strong", {}, name), less, input, more);
  });
  const decided = sideButtons(names, (side) => enter(withWay(entry, side, way)), {
    caption: t("slate.has_won"),
    className: "button",
  });
  const form = pointsForm(inputs, entry, enter, steppers);
  form.append(el("details", {}, el("summary", {}, t(`slate.ask.${way}`)), decided));
  return form;
}
