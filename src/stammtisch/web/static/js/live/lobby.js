/** The lobby: people sit down, and the host sets the rules and starts. */

import {
  choiceFields,
  drawHouseRules,
  rulesAddress,
  settingLabel,
  summary,
  TABLE_DEFAULTS,
} from "../choices.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { settings as own, remember } from "../settings.js";
import { drawChat } from "./chat.js";
import { drawInvitation } from "./invite.js";
import { leave } from "./menu.js";
import { drawHoldUp } from "./presence.js";
import { drawArrival, drawSeating } from "./seating.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../dom.js").Child} Child */

/** @param {Session} session */
export function drawLobby(session) {
  const { you } = session.state;
  const arrival = drawArrival(session);
  const gathering = [
    section("seats", ...drawSeating(session), drawStart(session)),
    section("invite", drawInvitation(session)),
  ];
  return [
    drawHoldUp(session),
    arrival && section("arrival", arrival),
    // The host's first job is to hand the link on.
    ...(session.hosting && !session.cameAsGuest ? gathering.reverse() : gathering),
    section("rules", ...drawRules(session)),
    (you.seat !== null || you.name !== null || !(arrival instanceof HTMLFormElement)) &&
      section("chat", ...drawChat(session)),
  ];
}

/**
 * @param {string} name
 * @param {Child[]} content
 */
function section(name, ...content) {
  return el(
    "section",
    { class: `paper ${name}`, "data-key": name },
    el("h2", {}, t(`lobby.title.${name}`)),
    content,
  );
}

/** @param {Session} session */
function drawStart(session) {
  const { you } = session.state;
  const start = () => session.request({ type: "start" });
  const note = session.hosting ? session.hasFreeSeat && "lobby.bots_fill" : "lobby.host_starts";
  return el(
    "div",
    { class: "fields" },
    note && el("p", { class: "tip" }, t(note)),
    el(
      "div",
      { class: "button-row" },
      you.seat !== null &&
        el(
          "button",
          { class: "button", "data-key": "leave", "data-action": "leave", onclick: () => leave(session) },
          t("menu.leave"),
        ),
      session.hosting &&
        el(
          "button",
          { class: "button primary", "data-key": "start", "data-action": "start", onclick: start },
          t("lobby.start"),
        ),
    ),
  );
}

/** @param {Session} session */
function drawRules(session) {
  const { game, options, settings } = session.state.table;
  const customs = Object.keys(TABLE_DEFAULTS).filter((name) => settings[name] === true);
  const labels = customs.map((name) => settingLabel(game, name)).filter(Boolean);
  return [
    el("p", { class: "summary" }, el("strong", {}, summary(session.info, options))),
    drawHouseRules(session.info, options),
    el(
      "ul",
      {},
      labels.map((label) => el("li", {}, label)),
    ),
    el(
      "div",
      { class: "button-row" },
      el("a", { class: "button", href: rulesAddress(game, options) }, t("menu.rules")),
      session.hosting &&
        el(
          "button",
          { class: "button", "data-action": "configure", onclick: () => configure(session) },
          t("lobby.configure"),
        ),
    ),
  ];
}

/** @param {Session} session */
function configure(session) {
  const { game, options, settings } = session.state.table;
  const choices = structuredClone({ options, settings });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!(await session.request({ type: "configure", ...choices }))) return;
    dialog.close();
    remember({ lastTable: { ...own.lastTable, [game]: { ...own.lastTable[game], ...choices } } });
  };
  const dialog = openDialog(
    "configure",
    t("lobby.configure"),
    el(
      "form",
      { class: "fields", onsubmit },
      choiceFields(game, session.info, choices, []),
      el("div", { class: "dialog-foot" }, el("button", { class: "button primary" }, t("lobby.apply"))),
    ),
  );
}
