/** The host's say over guests: removing one, sending a spectator away, and taking that back. */

import { confirmed } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { nameOf } from "./session.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").Guest} Guest */

/**
 * The guest is the one whom the host saw when tapping, whoever has their seat by the time of the answer.
 * @param {Session} session
 * @param {Guest} guest
 * @param {"remove" | "send_away"} way
 */
export async function removeGuest(session, guest, way) {
  const title = t(`lobby.${way}`, { name: nameOf(guest) });
  if (await confirmed({ title, text: t(`lobby.${way}.text`), yes: t(`lobby.${way}.yes`) })) {
    session.request({ type: "remove", guest: guest.guest });
  }
}

/**
 * The people without a seat, for the host. Others see only how many watch.
 * @param {Session} session
 */
export function drawGuests(session) {
  const { table, you, guests } = session.state;
  const count = table.spectators - (you.seat === null ? 1 : 0);
  const { watching = [], removed = [] } = guests ?? {};
  const all = new Map([...watching, ...removed].map((guest) => [guest.guest, guest]));
  const rows = [...all.values()].map((guest) =>
    drawGuest(session, guest, has(watching, guest), has(removed, guest)),
  );
  return [
    count > 0 && el("p", { class: "tip", "data-key": "watching" }, t("lobby.spectators", { count })),
    rows.length > 0 && el("ul", { class: "guests" }, rows),
  ];
}

/**
 * @param {Guest[]} guests
 * @param {Guest} one
 */
function has(guests, one) {
  return guests.some(({ guest }) => guest === one.guest);
}

/**
 * @param {Session} session
 * @param {Guest} guest
 * @param {boolean} watches
 * @param {boolean} isRemoved
 */
function drawGuest(session, guest, watches, isRemoved) {
  /**
   * @param {string} action
   * @param {() => unknown} onclick
   */
  const button = (action, onclick) =>
    el(
      "button",
      { class: "button", "data-key": action, "data-action": action, onclick },
      t(`lobby.${action}.yes`),
    );
  const facts = [watches && t("lobby.watches"), isRemoved && t("lobby.removed")].filter(Boolean);
  return el(
    "li",
    // A kept row keeps its listeners, and with them the name that it was made with.
    { "data-key": `${guest.guest} ${nameOf(guest)}` },
    el("span", { class: "who" }, el("strong", {}, nameOf(guest)), el("small", {}, facts.join(" · "))),
    el(
      "span",
      { class: "seat-actions", "data-key": "actions" },
      isRemoved && button("readmit", () => session.request({ type: "readmit", guest: guest.guest })),
      watches && button("send_away", () => removeGuest(session, guest, "send_away")),
    ),
  );
}
