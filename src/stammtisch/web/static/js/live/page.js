/** The page of a live table: connects, then shows the lobby or the game. */

import { askOffer } from "../api.js";
import { toast } from "../dialog.js";
import { morph, need } from "../dom.js";
import { t } from "../i18n.js";
import { Connection } from "./connection.js";
import { drawLobby } from "./lobby.js";
import { Play } from "./play.js";
import { Session } from "./session.js";

const main = need("main");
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
      return setStatus(t("live.preparing"));
    case "error":
      lastRefusal = t(message.code, message.arguments);
      return setStatus(lastRefusal);
    case "lost":
      if (message.final) main.dataset.room = "waiting";
      return setStatus(message.final ? lastRefusal : `${lastRefusal} ${t("live.reconnecting")}`);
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
  main.dataset.room = inLobby ? "lobby" : "table";
  play.follow(message.events, welcome);
  if (!welcome) return;
  lastRefusal = "";
  setStatus("");
  claimSeat();
}

/** Takes over the seat whose transfer link opened this page. */
async function claimSeat() {
  const code = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (!code || !visit) return;
  history.replaceState(null, "", location.pathname);
  if (await visit.session.request({ type: "claim", code })) toast(t("live.claimed"));
}

/** @param {string} text */
function setStatus(text) {
  status.textContent = text.trim();
}

addEventListener("hashchange", claimSeat);
