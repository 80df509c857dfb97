/** Who sits where, with the host's controls. Used in the lobby and during a match. */

import { levelName } from "../choices.js";
import { el, icon } from "../dom.js";
import { t } from "../i18n.js";
import { initial } from "../table/seats.js";
import { drawGuests, removeGuest } from "./guests.js";
import { nameForm, openRename } from "./naming.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * The form that a visitor needs first, if any: to sit down, or to give a name.
 * @param {Session} session
 */
export function drawArrival(session) {
  const { you } = session.state;
  if (you.seat !== null) return you.name === null && nameForm(session, "name", t("lobby.save_name"));
  if (you.removed) return el("p", { role: "status" }, t("live.removed"));
  if (session.hasOpenSeat) return nameForm(session, "sit", t("lobby.sit"));
  return el("p", {}, t("lobby.full"));
}

/** @param {Session} session */
export function drawSeating(session) {
  const { table, you } = session.state;
  const { notes } = session;
  const names = session.names.map((name, seat) =>
    seat === you.seat ? session.callOf(table.seats[seat]) : name,
  );
  const rows = table.seats.map(({ kind, host, level }, seat) => {
    const facts = [
      table.sides < table.seats.length && t("lobby.team", { number: (seat % table.sides) + 1 }),
      seat === you.seat && you.name !== null && t("table.you"),
      host && t("lobby.host"),
      kind === "bot" && !session.hosting && level && levelName(level),
      notes[seat],
    ];
    return el(
      "li",
      { "data-key": seat, "data-kind": kind, "data-side": seat % table.sides },
      el("span", { class: "mat", "aria-hidden": true }, kind === "free" ? "" : initial(names[seat])),
      el(
        "span",
        { class: "who" },
        el("strong", {}, names[seat]),
        el("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      el("span", { class: "seat-actions", "data-key": "actions" }, seatActions(session, seat)),
    );
  });
  return [el("ol", { class: "seating" }, rows), ...drawGuests(session)];
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function seatActions(session, seat) {
  const { table, you } = session.state;
  const { kind, present, stand_in } = table.seats[seat];
  const name = session.names[seat];
  const inLobby = table.phase === "lobby";
  /**
   * @param {string} action
   * @param {() => unknown} onclick
   */
  const button = (action, onclick) => {
    const label = t(`lobby.${action}`, { name, number: seat + 1 });
    const attributes = {
      class: "round",
      "data-key": action,
      "data-action": action,
      "aria-label": label,
      title: label,
    };
    return el("button", { ...attributes, onclick }, icon(action));
  };
  const remove = () => removeGuest(session, session.state.table.seats[seat], "remove");
  const swap = () => {
    const { length } = session.state.table.seats;
    session.request({ type: "swap", seats: [seat, (seat + 1) % length] });
  };
  return [
    session.hosting && kind !== "person" && botMenu(session, seat),
    !inLobby &&
      you.seat !== null &&
      kind === "person" &&
      !present &&
      !stand_in &&
      button("stand_in", () => session.request({ type: "stand_in", seat })),
    session.hosting && kind === "person" && seat !== you.seat && button("remove", remove),
    seat === you.seat && you.name !== null && button("rename", () => openRename(session)),
    inLobby && session.hosting && kind !== "free" && button("swap", swap),
    inLobby &&
      !session.hosting &&
      you.seat !== null &&
      kind === "free" &&
      button("move", () => session.request({ type: "sit", seat })),
  ];
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function botMenu(session, seat) {
  const { level, kind } = session.state.table.seats[seat];
  const onchange = async (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    await session.request({ type: "bot", seat, level: target.value || null });
    target.value = session.state.table.seats[seat].level ?? "";
  };
  return el(
    "select",
    { "aria-label": t("lobby.bot_for", { number: seat + 1 }), onchange },
    el(
      "option",
      { value: "", selected: kind === "free" },
      t(kind === "free" ? "lobby.add_bot" : "lobby.no_bot"),
    ),
    session.offer.levels.map((value) => el("option", { value, selected: value === level }, levelName(value))),
  );
}
