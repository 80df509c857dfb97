/** Cards that move. Every function resolves when the movement ends, at once if motion is switched off. */

const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} frames
 * @param {number} duration in milliseconds
 * @param {number} [delay]
 */
export async function animate(element, frames, duration, delay = 0) {
  if (!element || duration === 0 || stillness.matches) return;
  const animation = element.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
  await new Promise((resolve) => {
    animation.onfinish = animation.oncancel = resolve;
  });
}

/**
 * The keyframe that lays one box over another.
 * @param {DOMRect} box
 * @param {DOMRect} target
 */
function onto(box, target) {
  const x = target.x + target.width / 2 - (box.x + box.width / 2);
  const y = target.y + target.height / 2 - (box.y + box.height / 2);
  const scale = Math.min(target.width / box.width, target.height / box.height, 1.5);
  return { translate: `${x}px ${y}px`, scale: Math.max(scale || 0, 0.3) };
}

/**
 * A card that has just been drawn in its new place comes from its old one.
 * @param {Element | null | undefined} element
 * @param {DOMRect | undefined} origin
 * @param {number} duration
 * @param {number} [delay]
 */
export async function arrive(element, origin, duration, delay = 0) {
  if (!element || !origin) return;
  const start = { ...onto(element.getBoundingClientRect(), origin), opacity: delay ? 0 : 1, offset: 0 };
  await animate(element, [start, { opacity: 1, offset: 0.1 }], duration, delay);
}

/**
 * A card goes to another place, before it is taken off the page.
 * @param {Element} element
 * @param {DOMRect | undefined} target
 * @param {number} duration
 */
export async function depart(element, target, duration) {
  if (!target) return;
  const end = { ...onto(element.getBoundingClientRect(), target), opacity: 0 };
  await animate(element, [{ opacity: 1, offset: 0.8 }, end], duration);
}

/**
 * Turns cards over together; `swap` changes their faces while they stand on edge.
 * @param {Element[]} elements
 * @param {() => void} swap
 * @param {number} duration
 */
export async function turnOver(elements, swap, duration) {
  const edge = [{ transform: "none" }, { transform: "scaleX(0)" }];
  await Promise.all(elements.map((element) => animate(element, edge, duration / 2)));
  swap();
  await Promise.all(elements.map((element) => animate(element, [...edge].reverse(), duration / 2)));
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} hurry
 * @returns {Promise<void>}
 */
export function pause(milliseconds, hurry) {
  return new Promise((resolve) => {
    if (milliseconds === 0) return resolve();
    setTimeout(resolve, milliseconds);
    hurry.addEventListener("abort", () => resolve());
  });
}

/**
 * Resolves once the next frame has been drawn.
 * @returns {Promise<void>}
 */
export function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
