/** The fields of a Gaigel position. */

import { dropdown } from "../../fields.js";
import { t } from "../../i18n.js";
import { SUITS } from "../../position/picker.js";

/** @typedef {import("../../position/form.js").Form} Form */

const OPENINGS = ["alte", "elfen", "hoeher", "dissle"];
const CARDS = 48;
const MOST_AUGEN = 200;

/** @param {Form} form */
export function essentials(form) {
  const { tricks_played, opening } = form.position;
  const counts = Array.from({ length: Math.floor(CARDS / form.players) }, (_, value) => ({
    value,
    label: t("editor.trick_number", { number: value + 1 }),
  }));
  const openings = OPENINGS.map((value) => ({ value, label: t(`opening.${value}`) }));
  const isFirst = tricks_played === 0;
  return [
    dropdown(
      "tricks_played",
      t("editor.tricks_played"),
      [{ value: undefined, label: t("editor.unknown") }, ...counts],
      tricks_played,
      (played) => {
        const later = {
          opening: undefined,
          trick: form.position.trick?.filter((/** @type {string} */ card) => card !== "??"),
        };
        form.set({ tricks_played: played, ...(played === 0 ? { augen: undefined } : later) });
      },
    ),
    isFirst &&
      dropdown(
        "opening",
        t("editor.opening"),
        [{ value: undefined, label: t("editor.opening.mine") }, ...openings],
        opening,
        (chosen) => form.set({ opening: chosen }),
      ),
    form.drawCards("trick", isFirst),
    !isFirst && form.drawBySide("augen", MOST_AUGEN),
  ];
}

/** @param {Form} form */
export function details(form) {
  const melds = form.names.map((name, seat) =>
    form.drawSwitches(
      "melds",
      t("editor.melds", { name }),
      SUITS.map((suit) => ({ entry: { seat, suit }, label: t("gaigel.control.meld.hint", { suit }) })),
    ),
  );
  return [form.drawTurnUp(), form.drawCards("gone"), ...form.drawSigns(), ...melds];
}
