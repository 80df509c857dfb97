/** The page of one slate: follows it live, and lets its owner write. */

import { openDialog, toast } from "../dialog.js";
import { el, morph, need } from "../dom.js";
import { ready, t } from "../i18n.js";
import { Connection } from "../live/connection.js";
import { drawLink } from "../live/invite.js";
import { drawSheet } from "../slate/slate.js";
import { drawDesk, lastEntry } from "./desk.js";

await ready;

/** @typedef {import("../live/connection.js").Message} Message */

const id = String(need("main").dataset.slate);
const [status, board, desk] = [need("#status"), need(".chalkboard"), need("#desk")];
const connection = new Connection(`slate/${id}`, receive);

/** @type {Message} */
let welcome;
/** @type {import("./types.js").Slate | undefined} */
let drawn;
let lastRefusal = "";

/** @param {Message} message */
function receive(message) {
  if (message.type === "error") lastRefusal = t(message.code, message.arguments);
  else if (message.type === "lost" && message.final) showGone(lastRefusal);
  else if (message.type === "lost") status.textContent = `${lastRefusal} ${t("live.reconnecting")}`.trim();
  else if (message.state) {
    if (message.type === "welcome") welcome = message;
    status.textContent = lastRefusal = "";
    if (message.state.slate) show(message.state.slate);
    else showGone(t("slate.deleted"));
  }
}

/** @param {import("./types.js").Slate} slate */
function show(slate) {
  // A phone that wakes up reconnects, and must keep what has been typed.
  if (slate.revision === drawn?.revision) return;
  const chalk = drawSheet(slate.sheet, slate.names);
  board.replaceChildren(chalk);
  if (drawn) need("#standing").textContent = `${lastEntry(slate)} ${chalk.getAttribute("aria-label")}`;
  const sameQuestion = slate.match === drawn?.match && slate.deals === drawn.deals;
  drawn = slate;

  /** @type {import("./types.js").Change} */
  const change = async (message) => {
    if (!connection.isOpen) toast(t("slate.pending"));
    // Once the revision has moved on, the change is either written or out of date, and the slate shows which.
    const answer = await connection.deliver(
      message.type === "delete" ? message : { ...message, at: slate.revision },
      () => drawn === slate,
    );
    if (answer?.type !== "error" || answer.code === "error.double_tap") return true;
    toast(t(answer.code, answer.arguments));
    return false;
  };
  const hadFocus = desk.contains(document.activeElement);
  const typed = sameQuestion ? fields().map((field) => field.value) : [];
  const unfolded = sameQuestion && desk.querySelector("details[open]");
  setDesk(drawDesk(slate, welcome.state.owner ? change : null, share));
  typeAgain(typed);
  if (unfolded) desk.querySelector("details")?.setAttribute("open", "");
  if (hadFocus) desk.focus({ preventScroll: true });
}

function fields() {
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...desk.querySelectorAll("input, select"),
  ]);
}

/** @param {string[]} values for the desk's first fields */
function typeAgain(values) {
  for (const [index, field] of fields().slice(0, values.length).entries()) {
    field.value = values[index];
    field.dispatchEvent(new Event("change"));
  }
}

/** @param {string} why */
function showGone(why) {
  status.textContent = "";
  board.replaceChildren();
  need("#standing").textContent = why;
  setDesk([el("p", {}, why), el("a", { class: "button primary", href: "/slate" }, t("slate.new"))]);
}

/** @param {import("../dom.js").Child[]} content */
function setDesk(content) {
  // Emptied first: kept buttons would still answer for the revision before.
  desk.replaceChildren();
  morph(desk, content);
  desk.hidden = false;
}

function share() {
  const visit = { localOnly: welcome.local_only };
  openDialog(
    "share",
    t("slate.share"),
    drawLink(visit, welcome.link, `/slate/${id}/qr.svg`, t("slate.share.text")),
  );
}

desk.tabIndex = -1;
