// Lists what is off the screen, overlaps, is cut off or is too small to touch. In a dialog, only the last two apply.
({ mayScroll }) => {
  const PARTS = `.trump:not(:empty), .tool, .corner > *, .last-trick, .player, .pile > *, .played, .deck .card:last-child,
    .prompt, .control, .score, .figure, .hand .card, .wall svg`;
  const TARGETS = "button, select, summary, input, a:not(p a, li a, td a)";
  const SLACK = 1;
  const faults = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const visible = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const describe = (element) => `${element.getAttribute("class") ?? element.localName} "${element.textContent}"`;

  for (const target of visible(TARGETS)) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`${describe(target)} is ${width} x ${height}`);
  }
  for (const choice of visible(".radios span")) {
    if (choice.scrollWidth > choice.clientWidth) faults.push(`${describe(choice)} is cut off`);
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const body of visible(".dialog-body")) {
    if (body.scrollWidth > body.clientWidth) faults.push("the dialog scrolls sideways");
  }
  if (dialog || visible(".table").length === 0) return faults;

  if (page.scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = visible(PARTS).map((element) => ({ element, box: element.getBoundingClientRect() }));
  parts.forEach(({ element, box }, index) => {
    const beyond = !mayScroll && (box.top < -SLACK || box.bottom > innerHeight + SLACK);
    if (box.left < -SLACK || box.right > innerWidth + SLACK || beyond) {
      faults.push(`${describe(element)} is off the screen`);
    }
    if (element.matches(".played") && box.width < 40) faults.push(`a card of the trick is only ${box.width} wide`);
    if (element.matches(".prompt, .control, .figure, .tool") && element.scrollWidth > element.clientWidth) {
      faults.push(`${describe(element)} is cut off`);
    }
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const fanned = element.closest(".hand") && other.element.closest(".hand");
      const scrolledAway = mayScroll && [element, other.element].filter((one) => one.closest(".dock")).length === 1;
      if (!scrolledAway && across > SLACK && down > SLACK && !fanned) faults.push(`${describe(element)} covers ${describe(other.element)}`);
    }
  });
  return faults;
}
