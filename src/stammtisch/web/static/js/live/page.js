/** The page of a live table: connects, then shows the lobby or the game. */

import { askOffer } from "../api.js";
import { openDialog } from "../dialog.js";
import { el, enterRoom, morph, need } from "../dom.js";
import { ready, t } from "../i18n.js";
import { takeCodeFromAddress, useCode } from "../me/codes.js";
import { wasRefused } from "../requests.js";
import { settings } from "../settings.js";
import { clearTrouble, showTrouble } from "../trouble.js";
import { Connection } from "./connection.js";
import { drawLobby } from "./lobby.js";
import { Play } from "./play.js";
import { Session } from "./session.js";

await ready;

const status = need("#status");
const offer = await askOffer();
const connection = new Connection(String(need("#table").dataset.table), receive);

/** @type {{session: Session, play: Play} | undefined} */
let visit;
let lastRefusal = "";

/** @param {import("./connection.js").Message} message */
function receive(message) {
  switch (message.type) {
    case "preparing":
      clearTrouble(connection);
      return setStatus(t("live.preparing"));
    case "error":
      lastRefusal = t(message.code, message.arguments);
      return setStatus(lastRefusal);
    case "lost":
      if (message.final) return showClosed();
      if (!visit) showTrouble(connection, () => location.reload(), lastRefusal);
      return setStatus(`${lastRefusal} ${t("live.reconnecting")}`);
    case "welcome":
    case "update":
      return follow(message);
  }
}

/** @param {import("./connection.js").Message} message */
function follow(message) {
  const welcome = message.type === "welcome";
  if (!visit) {
    const session = new Session(connection, offer, message);
    visit = { session, play: new Play(session, need("#table")) };
    document.title = `${session.info.title} · Stammtisch`;
    need("h1").textContent = session.info.title;
  }
  const { session, play } = visit;
  session.update(message.state);
  const inLobby = session.state.table.phase === "lobby";
  morph(need("#lobby"), inLobby ? drawLobby(session) : []);
  enterRoom(inLobby ? "lobby" : "table");
  play.follow(message.events, welcome);
  // A table that could not save has moved on, so it can again.
  lastRefusal = "";
  setStatus("");
  if (!welcome) return;
  clearTrouble(connection);
  claimFromAddress();
  // Among people the speed is the table's. Alone, it is one's own, wherever that was set.
  const { table, you } = session.state;
  if (you.seat !== null && session.people.length === 1 && table.settings.speed !== settings.speed) {
    connection.send({ type: "speed", speed: settings.speed });
  }
}

function showClosed() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.querySelector(".toast")?.remove();
  clearTrouble(connection);
  enterRoom("closed");
  setStatus("");
  need("#closed p").textContent = lastRefusal || t("error.no_such_table");
}

function claimFromAddress() {
  const code = takeCodeFromAddress("claim");
  if (code) claim(code);
}

/** @param {string} code from "play on another device too" */
async function claim(code) {
  try {
    await useCode(code);
  } catch (failure) {
    const again = () => {
      dialog.close();
      claim(code);
    };
    const dialog = openDialog(
      "claim",
      t("start.sorry"),
      el("p", {}, /** @type {Error} */ (failure).message),
      !wasRefused(failure) && el("button", { class: "button primary", onclick: again }, t("trouble.again")),
    );
  }
}

/** @param {string} text */
function setStatus(text) {
  status.textContent = text.trim();
}

addEventListener("hashchange", claimFromAddress);
