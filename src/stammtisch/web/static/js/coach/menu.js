/** A replay's menu: another deal or seat, the link, and saving. */

import { ask } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { el, icon } from "../dom.js";
import { dropdown } from "../fields.js";
import { t } from "../i18n.js";
import { drawLink } from "../live/invite.js";
import { openPreferences } from "../preferences.js";
import { replayAddress } from "./links.js";

/**
 * @param {{match: string, deal: number, names: string[], position: number, you: number | null, me: number | null}} place
 * @param {import("./types.js").Replay} replay
 */
export function openMenu({ match, deal, names, position, you, me }, { title, deals, seat }) {
  const numbered = Array.from({ length: deals }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
  const seats = names.map((name, value) => ({
    value,
    label: value === you ? t("replay.you", { name }) : name,
  }));
  /**
   * @param {string} action
   * @param {string} path
   */
  const save = (action, path) =>
    el(
      "a",
      {
        href: `/api/replays/${path}/record${you === null ? "" : `?seat=${you}`}`,
        download: true,
        "data-action": action,
      },
      icon("save"),
      t(`replay.${action}`),
    );
  const share = () =>
    openLink(`/api/replays/${match}/${deal}/link?seat=${seat}&position=${position}`).catch((error) =>
      toast(error.message),
    );
  openDialog(
    "menu",
    `${title} · ${t("replay.deal", { number: deal })}`,
    deals > 1 &&
      dropdown("deal", t("replay.which_deal"), numbered, deal, (other) =>
        location.assign(replayAddress(match, other, seat, me)),
      ),
    dropdown("seat", t("replay.which_seat"), seats, seat, (other) =>
      location.replace(`${replayAddress(match, deal, other, me)}#${position}`),
    ),
    el(
      "div",
      { class: "menu-items" },
      el("button", { "data-action": "share", onclick: share }, icon("people"), t("replay.share")),
      save("save_deal", `${match}/${deal}`),
      deals > 1 && save("save_match", match),
      el("a", { href: "/record" }, icon("review"), t("career.title")),
      el("button", { onclick: () => openPreferences() }, icon("settings"), t("menu.settings")),
      el("a", { href: "/" }, icon("home"), t("live.home")),
    ),
    document.querySelector("footer .legal")?.cloneNode(true),
  );
}

/** @param {string} path */
async function openLink(path) {
  const { link, qr, local_only } = await ask(path);
  openDialog(
    "share",
    t("replay.share"),
    drawLink({ localOnly: local_only }, link, qr, t("replay.share.text")),
  );
}
