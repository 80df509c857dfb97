/** A line chart that stretches to its box. */

import { el } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {number[]} heights from 0 to 1, spread evenly from left to right
 * @param {(string | undefined)[]} marks for each height, the class of a dot on it
 * @param {string} label for screen readers
 */
export function drawChart(heights, marks, label) {
  const across = (/** @type {number} */ index) => (heights.length > 1 ? index / (heights.length - 1) : 0.5);
  const points = heights.map((height, index) => `${across(index).toFixed(4)} ${(1 - height).toFixed(4)}`);
  const line = `M${points.join("L")}`;
  const chart = shape("svg", {
    class: "chart",
    viewBox: "0 0 1 1",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  chart.append(
    shape("path", { class: "area", d: `${line}V1H${across(0)}z` }),
    shape("path", { class: "half", d: "M0 .5H1" }),
    shape("path", { class: "line", d: line }),
    // A line of no length with round ends stays a circle, however the chart is stretched.
    ...points.flatMap((point, index) =>
      marks[index] ? [shape("path", { class: `dot ${marks[index]}`, d: `M${point}h0` })] : [],
    ),
  );
  return chart;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * A chart with the values of its top and bottom edges beside it.
 * @param {SVGElement} chart
 * @param {string[]} scale from the top down
 */
export function withScale(chart, scale) {
  return el(
    "div",
    { class: "scaled-chart" },
    el(
      "div",
      { class: "scale", "aria-hidden": true },
      scale.map((value) => el("span", {}, value)),
    ),
    chart,
  );
}
