/** The form for a table's players, rules and settings, built from what the server says a game offers. */

import { confirmed } from "./dialog.js";
import { el } from "./dom.js";
import { dropdown, field, radios, toggle } from "./fields.js";
import { hasText, t } from "./i18n.js";

/** @typedef {import("./api.js").GameInfo} GameInfo */
/** @typedef {{options: Record<string, any>, settings: Record<string, any>, level?: string}} Choices */

export const TABLE_DEFAULTS = {
  signs: true,
  catch_chance: 1 / 3,
  counting_help: false,
  hints: false,
  umschlag: false,
};
const CATCH_CHANCES = [0, 1 / 6, 1 / 3, 1 / 2, 1];

/**
 * All options under a preset, for a number of players.
 * @param {GameInfo} info
 * @param {string} preset
 * @param {number} [players]
 * @returns {Record<string, any>}
 */
export function presetOptions(info, preset, players = info.options.players.default) {
  const defaults = Object.entries(info.options).map(([name, option]) => [name, option.default]);
  return { ...Object.fromEntries(defaults), ...info.presets[preset], players };
}

/**
 * The preset that these options amount to, if any.
 * @param {GameInfo} info
 * @param {Record<string, any>} options
 */
export function presetOf(info, options) {
  return Object.keys(info.presets).find((preset) =>
    Object.entries(presetOptions(info, preset, options.players)).every(
      ([name, value]) => options[name] === value,
    ),
  );
}

/**
 * "4 players · Standard".
 * @param {GameInfo} info
 * @param {Record<string, any>} options
 */
export function summary(info, options) {
  return `${t("choices.players", { count: options.players })} · ${t(`preset.${presetOf(info, options) ?? "own"}`)}`;
}

/**
 * How these options differ from the standard rules, if they do.
 * @param {GameInfo} info
 * @param {Record<string, any>} options
 */
export function drawHouseRules(info, options) {
  const changed = Object.keys(info.options).filter(
    (name) => name !== "players" && options[name] !== info.options[name].default,
  );
  const lines = changed.map((name) =>
    el("li", {}, `${t(`option.${name}`)}: ${valueLabel(name, options[name])}`),
  );
  return lines.length > 0 && el("ul", { class: "tip changed-rules", "data-key": "changed" }, lines);
}

/**
 * @param {string} name of an option
 * @param {unknown} value
 */
function valueLabel(name, value) {
  return hasText(`option.${name}.${value}`) ? t(`option.${name}.${value}`) : String(value);
}

/** @param {string} level */
export function levelName(level) {
  return hasText(`level.${level}`) ? t(`level.${level}`) : level;
}

/**
 * The address of the rules as this table plays them.
 * @param {string} game
 * @param {Record<string, any>} options
 */
export function rulesAddress(game, options) {
  return `/rules/${game}?${new URLSearchParams(options)}`;
}

/**
 * Fields that change `choices` in place.
 * @param {string} game
 * @param {GameInfo} info
 * @param {Choices} choices
 * @param {string[]} levels the bot levels to choose from; none leaves that question out
 */
export function choiceFields(game, info, choices, levels) {
  const presets = el("div");
  const houseRules = el("div", { class: "fields" });
  const drawPresets = () => {
    const offered = Object.keys(info.presets).map((value) => ({
      value,
      label: t(`preset.${value}`),
      hint: t(`${game}.preset.${value}`),
    }));
    const choose = async (/** @type {string | undefined} */ preset) => {
      const question = {
        title: t("choices.reset"),
        text: t("choices.reset.text"),
        yes: t(`preset.${preset}`),
      };
      if (!presetOf(info, choices.options) && !(await confirmed(question))) return drawPresets();
      choices.options = presetOptions(info, preset ?? info.first_preset, choices.options.players);
      drawHouseRules();
    };
    presets.replaceChildren(
      radios("preset", t("choices.rules"), offered, presetOf(info, choices.options), choose),
    );
  };
  const drawHouseRules = () => {
    const names = Object.keys(info.options).filter((name) => name !== "players");
    const change = (/** @type {string} */ name, /** @type {unknown} */ value) => {
      choices.options[name] = value;
      drawPresets();
    };
    houseRules.replaceChildren(
      ...names.map((name) =>
        optionField(name, info.options[name], choices.options[name], (value) => change(name, value)),
      ),
    );
  };
  drawPresets();
  drawHouseRules();
  const counts = [...(info.options.players.values ?? [])]
    .sort()
    .map((value) => ({ value, label: String(value) }));
  const strengths = levels.map((value) => ({ value, label: levelName(value) }));
  return [
    radios("players", t("option.players"), counts, choices.options.players, (count) => {
      choices.options.players = count;
    }),
    presets,
    levels.length > 0 &&
      radios("level", t("choices.level"), strengths, choices.level, (level) => {
        choices.level = level;
      }),
    el("details", {}, el("summary", {}, t("choices.house_rules")), houseRules),
    el(
      "details",
      {},
      el("summary", {}, t("choices.table")),
      el("div", { class: "fields" }, settingFields(game, choices.settings)),
    ),
  ];
}

/**
 * @param {string} name
 * @param {import("./api.js").Option} option
 * @param {any} current
 * @param {(value: any) => void} onChange
 */
export function optionField(name, { values, min, max }, current, onChange) {
  const label = t(`option.${name}`);
  if (values) {
    return dropdown(
      name,
      label,
      values.map((value) => ({ value, label: valueLabel(name, value) })),
      current,
      onChange,
    );
  }
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.valueAsNumber);
  // A wrong number inside a closed section would block the form without a word.
  const oninvalid = (/** @type {{target: Element}} */ { target }) =>
    target.closest("details")?.setAttribute("open", "");
  return field(
    label,
    el("input", { type: "number", name, min, max, value: current, required: true, oninput, oninvalid }),
  );
}

/**
 * The label of a table setting. Games that lack the custom have no text for it.
 * @param {string} game
 * @param {string} name
 */
export function settingLabel(game, name) {
  const key = [`${game}.setting.${name}`, `setting.${name}`].find(hasText);
  return key && t(key);
}

/**
 * @param {string} game
 * @param {Record<string, any>} settings
 */
function settingFields(game, settings) {
  return Object.keys(TABLE_DEFAULTS).map((name) => {
    const label = settingLabel(game, name);
    const change = (/** @type {unknown} */ value) => {
      settings[name] = value;
    };
    if (!label) return null;
    if (name !== "catch_chance") return toggle(name, label, settings[name], change);
    const chances = [...new Set([...CATCH_CHANCES, settings[name]])].sort();
    const offered = chances.map((value) => ({
      value,
      label: t("choices.percent", { percent: Math.round(value * 100) }),
    }));
    return dropdown(name, label, offered, settings[name], change);
  });
}
