/** Tells the style sheets how much room the table and its trick have. iOS 15 has no container queries. */

const USUAL_TEXT_PX = 18;
const WIDE = 1.25;
const LONG_PHONE = 0.52;
const LOW_PX = 560;
const TALL_TRICK = 0.62;

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} trick
 */
export function followShape(box, trick) {
  const page = document.documentElement;
  function measure() {
    const { offsetWidth: width, offsetHeight: height } = box;
    if (height === 0) return;
    const text = Math.max(1, Number.parseFloat(getComputedStyle(page).fontSize) / USUAL_TEXT_PX);
    const ratio = width / height;
    page.dataset.shape = ratio <= WIDE ? "upright" : height <= LOW_PX * text ? "low" : "large";
    page.toggleAttribute("data-short", ratio <= WIDE && ratio > LONG_PHONE);
    box.style.setProperty("--text", String(text));
    setHundredths(box);
    measureTrick();
  }
  function measureTrick() {
    setHundredths(trick);
    trick.toggleAttribute("data-tall", trick.offsetWidth < TALL_TRICK * trick.offsetHeight);
  }
  new ResizeObserver(measure).observe(box);
  new ResizeObserver(measureTrick).observe(trick);
  return measure;
}

/** @param {HTMLElement} element */
function setHundredths(element) {
  element.style.setProperty("--w", `${element.offsetWidth / 100}px`);
  element.style.setProperty("--h", `${element.offsetHeight / 100}px`);
}
