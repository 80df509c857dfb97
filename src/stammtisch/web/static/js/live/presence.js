/** What keeps a table going: whom it waits for, the way back from a break, and a spectator's way to a seat. */

import { el } from "../dom.js";
import { listOf, t } from "../i18n.js";
import { takeSeat } from "./naming.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Whom the table waits for, in words, and the label of the button that goes on.
 * @param {Session} session
 */
export function holdUpOf({ state, names }) {
  const { held_up } = state.table;
  if (!held_up) return null;
  const { why, seats } = held_up;
  const absent = { names: listOf(seats.map((seat) => names[seat])) };
  return {
    title: t(why === "free" && seats.length > 1 ? "held_up.free.several" : `held_up.${why}`, absent),
    detail: t(`held_up.${why}.detail`),
    label: t(`held_up.${why}.go_on`),
  };
}

/** @param {Session} session */
export function goOn(session) {
  const holdUp = () => JSON.stringify(session.state.table.held_up);
  const seen = holdUp();
  return session.deliver({ type: "go_on" }, () => holdUp() === seen);
}

/**
 * The hold-up as a notice, with its button for those who are seated.
 * @param {Session} session
 */
export function drawHoldUp(session) {
  const holdUp = holdUpOf(session);
  if (!holdUp) return null;
  const seated = session.state.you.seat !== null;
  return drawNotice(
    "held-up",
    holdUp.title,
    holdUp.detail,
    seated && button("go_on", holdUp.label, () => goOn(session)),
  );
}

/**
 * For someone who holds no cards just now: why, and their way into the game if there is one.
 * @param {Session} session
 */
export function drawBench(session) {
  const { you } = session.state;
  if (session.onBreak) {
    const back = button("return", t("live.break.end"), () => takeBreak(session, false));
    return drawNotice("on-break", t("live.break"), t("live.break.detail"), back);
  }
  if (you.seat !== null) return null;
  if (you.removed) return drawNotice("watching", t("live.watching"), t("live.removed"), false);
  const sit = session.hasOpenSeat && button("sit", t("lobby.sit"), () => takeSeat(session));
  const later = session.state.table.seats.some((seat) => seat.vacated) ? "later" : "full";
  return drawNotice("watching", t("live.watching"), t(`live.watching.${sit ? "free" : later}`), sit);
}

/**
 * @param {Session} session
 * @param {boolean} on
 */
export function takeBreak(session, on) {
  const { seat } = session.state.you;
  const wanted = () => session.state.you.seat === seat && session.onBreak !== on;
  return session.deliver({ type: "stand_in", seat, on }, wanted);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} detail
 * @param {import("../dom.js").Child} way
 */
function drawNotice(name, title, detail, way) {
  const words = el("p", { role: "status" }, el("strong", {}, title), " ", el("span", {}, detail));
  return el("div", { class: `notice ${name}`, "data-key": name }, words, way);
}

/**
 * @param {string} action
 * @param {string} label
 * @param {() => unknown} onclick
 */
function button(action, label, onclick) {
  return el("button", { class: "button primary", "data-key": action, "data-action": action, onclick }, label);
}
