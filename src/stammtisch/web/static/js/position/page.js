/** The position editor. The address always holds the position, so a reload loses nothing and a link shares it. */

import { ask, askOffer, busyWith, goTo } from "../api.js";
import { drawAnalysis, fillWith } from "../coach/analysis.js";
import { openDialog, toast } from "../dialog.js";
import { el, morph, need } from "../dom.js";
import { nameCardsBy, ready, t } from "../i18n.js";
import { drawLink } from "../live/invite.js";
import { settings } from "../settings.js";
import { loaded } from "../trouble.js";
import { Form } from "./form.js";

await ready;

const LINK_VERSION = "1";
const pack = JSON.parse(String(need("#pack").textContent));
const [offer, fields] = await Promise.all([askOffer(), loaded(import(`../games/${pack.game}/editor.js`))]);
const box = need("#editor");
const form = new Form(pack, offer.games[pack.game], { game: pack.game }, changed);
nameCardsBy(pack.pattern);

function fragment() {
  return new URLSearchParams({ v: LINK_VERSION, position: JSON.stringify(form.position) }).toString();
}

function changed() {
  history.replaceState(null, "", `#${fragment()}`);
  draw();
}

function draw() {
  // A kept field keeps its listener, so each is known by its name and by the size of the table.
  const keyed = (/** @type {(HTMLElement | false | undefined)[]} */ parts) =>
    parts.map((part) => {
      const name = part && (part.dataset.key ?? part.querySelector("[name]")?.getAttribute("name"));
      if (part)
        part.dataset.key = `${name} ${form.players} ${form.position.tricks_played === 0 && name === "trick"}`;
      return part;
    });
  const more = el("details", { class: "more" }, el("summary", {}, t("editor.more")));
  more.append(el("div", { class: "fields" }, keyed(fields.details(form))));
  morph(
    box,
    form.drawTable(),
    keyed([form.drawTrump(), form.drawCards("hand"), ...fields.essentials(form)]),
    more,
    el(
      "div",
      { class: "form-foot button-row" },
      el("button", { class: "button primary" }, t("editor.analyse")),
    ),
  );
}

function analyse() {
  const { position, names } = form;
  const found = el("div");
  openDialog("compare", t("editor.result"), found);
  /**
   * @param {string} name
   * @param {() => Promise<unknown>} work
   */
  const action = (name, work) => {
    /** @type {HTMLElement} */
    const button = el("button", {
      class: "button",
      "data-action": name,
      onclick: () => busyWith(button, work),
    });
    button.append(t(`editor.${name}`));
    return button;
  };
  const play = async () => goTo((await ask("/api/positions/table", { position, speed: settings.speed })).url);
  fillWith(found, async () => {
    const analysis = await ask("/api/positions/analysis", { position });
    found.after(el("div", { class: "dialog-foot" }, action("play", play), action("share", share)));
    const guessed = el("p", { class: "tip" }, t("editor.guessed"));
    return el("div", { class: "fields" }, drawAnalysis(analysis, { pattern: pack.pattern, names }), guessed);
  });
}

async function share() {
  const { link, qr, local_only } = await ask(`/api/positions/${pack.game}/link`, { fragment: fragment() });
  openDialog(
    "share",
    t("editor.share"),
    drawLink({ localOnly: local_only }, link, qr, t("editor.share.text")),
  );
}

function openLink() {
  const linked = new URLSearchParams(location.hash.slice(1));
  try {
    if (linked.has("v") && linked.get("v") !== LINK_VERSION) throw new RangeError();
    form.position = { ...JSON.parse(linked.get("position") ?? "{}"), game: pack.game };
    box.replaceChildren();
    draw();
  } catch {
    toast(t("editor.bad_link"));
    form.position = { game: pack.game };
    draw();
  }
}

box.addEventListener("submit", (event) => {
  event.preventDefault();
  analyse();
});
addEventListener("hashchange", openLink);
openLink();
box.ariaBusy = null;
