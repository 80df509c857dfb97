/** The fields of a Gilten position. */

import { dropdown } from "../../fields.js";
import { t } from "../../i18n.js";
import { drawPlace } from "../../position/picker.js";

/** @typedef {import("../../position/form.js").Form} Form */

const FIGURES = ["gleich", "hanger", "spiel"];
const HELD_VALUES = [2, 3, 4, 5, 6, 7];
const MOST_POINTS = 14;
const MOST_TRICKS = 2;

/**
 * A dropdown whose values are objects.
 * @param {string} name
 * @param {string} label
 * @param {{value: object | undefined, label: string}[]} choices
 * @param {object | undefined} current
 * @param {(value: object | undefined) => unknown} onChange
 */
function choose(name, label, choices, current, onChange) {
  const coded = choices.map(({ label }, value) => ({ value, label }));
  const chosen = choices.findIndex(({ value }) => JSON.stringify(value) === JSON.stringify(current));
  return dropdown(name, label, coded, chosen, (place) => onChange(choices[place].value));
}

/** @param {Form} form */
export function essentials(form) {
  const { names, position } = form;
  const bets = names.flatMap((name, seat) =>
    seat % 2 === 0
      ? []
      : FIGURES.map((figure) => ({ value: { figure, seat }, label: `${name}: ${t(`figure.${figure}`)}` })),
  );
  const leaders = names.map((label, value) => ({ value, label }));
  return [
    form.drawCards("trick"),
    form.drawBySide("tricks", MOST_TRICKS),
    form.drawBySide("score", MOST_POINTS),
    choose(
      "bet",
      t("editor.bet"),
      [{ value: undefined, label: t("editor.bet.none") }, ...bets],
      position.bet,
      (bet) => form.set({ bet, leader: bet && form.position.leader }),
    ),
    position.bet &&
      dropdown(
        "leader",
        t("editor.leader"),
        [{ value: undefined, label: t("editor.leader.next") }, ...leaders],
        position.leader,
        (leader) => form.set({ leader }),
      ),
  ];
}

/** @param {Form} form */
export function details(form) {
  const rows = () => form.position.rows ?? form.names.map(() => []);
  const played = form.names.map((name, seat) =>
    drawPlace(form, {
      name: `row ${seat}`,
      label: t("editor.row", { name }),
      most: 4,
      cards: () => rows()[seat],
      put: (cards) => {
        form.position.rows = rows();
        form.position.rows[seat] = cards;
      },
    }),
  );
  return [
    form.drawTurnUp(),
    ...played,
    ...FIGURES.map((figure) => drawFigure(form, figure)),
    ...form.drawSigns(),
  ];
}

/**
 * @param {Form} form
 * @param {string} figure
 */
function drawFigure(form, figure) {
  const sides = [0, 1];
  const held = HELD_VALUES.flatMap((value) =>
    sides.map((side) => ({ value: { value, last_bet: side }, label: t(`editor.held.${side}`, { value }) })),
  );
  const givenUp = sides.map((side) => ({
    value: { state: "scored", side },
    label: t(`editor.given_up.${side}`),
  }));
  return choose(
    figure,
    t(`figure.${figure}`),
    [{ value: undefined, label: t("editor.unbet") }, ...(figure === "spiel" ? [] : givenUp), ...held],
    form.position.figures?.[figure],
    (state) => form.set({ figures: { ...form.position.figures, [figure]: state } }),
  );
}
