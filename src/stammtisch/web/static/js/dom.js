/** Building and updating elements. Strings only ever become text, never markup. */

import { picture } from "./sprites.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An HTML element. An attribute such as `onclick` adds a listener; `false` and `null` leave one out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, name.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...present(children.flat()));
  return element;
}

/** @param {string} name a symbol in icons.svg */
export function icon(name) {
  return picture("/static/icons.svg", name, "icon");
}

/**
 * Text for screen readers only.
 * @param {string} text
 */
export function spoken(text) {
  return el("span", { class: "spoken" }, text);
}

/**
 * The element that a template promises.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function need(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} room what a page with a table shows now; the style sheets hide the rest */
export function enterRoom(room) {
  need("main").dataset.room = document.body.dataset.room = room;
}

/**
 * Gives `parent` these children, keeping the elements that are already there, so that neither the focus nor a
 * finger on a button is lost. Elements are matched by tag and `data-key`. A kept element keeps its listeners.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function morph(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = present(children.flat()).map((child) => {
    const wanted = typeof child === "string" ? document.createTextNode(child) : child;
    const index = spare.findIndex((node) => identity(node) === identity(wanted));
    return index < 0 ? wanted : update(spare.splice(index, 1)[0], wanted);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function update(node, wanted) {
  if (node.isEqualNode(wanted)) return node;
  if (node instanceof Element && wanted instanceof Element) {
    if (node instanceof HTMLDetailsElement) wanted.toggleAttribute("open", node.open); // that is the reader's choice
    for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of wanted.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morph(node, [...wanted.childNodes]);
  } else {
    node.nodeValue = wanted.nodeValue;
  }
  return node;
}
