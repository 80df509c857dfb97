/** Labelled form fields that report their value, with its type, when it changes. */

import { el } from "./dom.js";

/**
 * @template Value
 * @typedef {{value: Value, label: string, hint?: string}} Choice
 */

/**
 * A row of large radio buttons, or a column where they have hints.
 * @template Value
 * @param {string} name
 * @param {string} legend
 * @param {Choice<Value>[]} choices
 * @param {Value} current
 * @param {(value: Value) => unknown} onChange
 */
export function radios(name, legend, choices, current, onChange) {
  const labels = choices.map(({ value, label, hint }) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name,
        value: String(value),
        checked: value === current,
        onchange: () => onChange(value),
      }),
      el("span", {}, el("strong", {}, label), " ", hint && el("small", {}, hint)),
    ),
  );
  const layout = choices.some(({ hint }) => hint) ? "radios explained" : "radios";
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: layout }, labels));
}

/**
 * @template Value
 * @param {string} name
 * @param {string} label
 * @param {Choice<Value>[]} choices
 * @param {Value} current
 * @param {(value: Value) => unknown} onChange
 */
export function dropdown(name, label, choices, current, onChange) {
  const options = choices.map((choice) =>
    el("option", { value: String(choice.value), selected: choice.value === current }, choice.label),
  );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChange(choices[target.selectedIndex].value);
  return field(label, el("select", { name, onchange }, options));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(name, label, checked, onChange) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.checked);
  return el(
    "label",
    { class: "toggle" },
    el("span", {}, label),
    el("input", { type: "checkbox", role: "switch", name, checked, onchange }),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return el("label", { class: "field" }, el("span", {}, label), input);
}

/**
 * One line of text and the button that sends it.
 * @param {{name: string, label: string, button: string, value?: string}} wording
 * @param {(text: string, input: HTMLInputElement) => unknown} onSubmit
 */
export function lineForm({ name, label, button, value = "" }, onSubmit) {
  const autocomplete = name === "name" ? "nickname" : "off";
  const input = el("input", {
    type: "text",
    name,
    value,
    required: true,
    autocomplete,
    enterkeyhint: "send",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit(input.value, input);
  };
  // With the value in the key, a field is made anew when its value changes elsewhere, and keeps nothing deleted.
  return el(
    "form",
    { class: "line-form", "data-key": `${name} ${button} ${value}`, onsubmit },
    field(label, input),
    el("button", { class: "button primary" }, button),
  );
}
