/** The page that starts a slate, and lists the slates of this player. */

import { ask, askOffer, busyWith, goTo, insistOn } from "../api.js";
import { optionField } from "../choices.js";
import { el, need } from "../dom.js";
import { radios } from "../fields.js";
import { listRecent } from "../home/recent.js";
import { ready, t } from "../i18n.js";
import { nameFields, namesIn } from "./names.js";

await ready;

/** @typedef {{game: string, kind: string, options: Record<string, unknown>, asked: string[], sides: number[]}} Style */

const form = /** @type {HTMLFormElement} */ (need("#new-slate"));
/** @type {Style[]} */
const styles = JSON.parse(String(form.dataset.styles));
const offer = await askOffer();
const [sidesBox, namesBox, rulesBox] = [0, 1, 2].map(() => el("div", { class: "fields" }));

let style = styles[0];
/** @type {Record<string, unknown>} */
let options = {};

/** @param {Style} chosen */
function chooseStyle(chosen) {
  style = chosen;
  options = { ...style.options };
  const sides = style.sides.find((count) => count === namesIn(form).length) ?? style.sides[0];
  const counts = style.sides.map((value) => ({ value, label: String(value) }));
  sidesBox.hidden = counts.length < 2;
  sidesBox.replaceChildren(radios("sides", t("slate.sides"), counts, sides, drawNames));
  drawNames(sides);
  rulesBox.replaceChildren(
    ...style.asked.map((name) => {
      const option = offer.games[style.game].options[name];
      return optionField(name, option, option.default, (value) => (options[name] = value));
    }),
  );
}

/** @param {number} sides */
function drawNames(sides) {
  const typed = namesIn(form);
  namesBox.replaceChildren(...nameFields(Array.from({ length: sides }, (_, side) => typed[side] ?? "")));
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  busyWith(need(".primary", form), async () => {
    await goTo((await ask("/api/slates", { game: style.game, names: namesIn(form), options })).url);
  });
}

const offered = styles.map(({ game, kind }) => ({
  value: kind,
  label: offer.games[game].title,
  hint: t(`slate.style.${kind}`),
}));
form.prepend(
  radios("style", t("slate.style"), offered, style.kind, (kind) =>
    chooseStyle(styles.find((other) => other.kind === kind) ?? style),
  ),
  sidesBox,
  namesBox,
  rulesBox,
);
chooseStyle(style);
form.addEventListener("submit", start);
addEventListener("pageshow", (event) => event.persisted && location.reload());

listRecent(need("#my-slates"), offer, (await insistOn("/api/slates")).slates, () => t("slate.open"));
form.hidden = false;
