/** The palette of signs: Winken and Deuten. */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { signPicture, tell } from "../table/telling.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../table/scene.js").Scene} scene
 */
export function openSigns(session, scene) {
  const { game, signs, settings } = session.state.table;
  /** @param {string} name */
  const give = (name) => {
    dialog.close();
    session.request({ type: "sign", name });
  };
  const palette = signs.map((name) =>
    el(
      "button",
      { "data-sign": name, onclick: () => give(name) },
      signPicture(game, name),
      el("strong", {}, t(`sign.${game}.${name}`)),
      el("small", {}, t(`sign.${game}.${name}.gesture`)),
    ),
  );
  const seen = scene.view.signs.map((sign) => el("li", {}, tell(scene, { type: "signed", ...sign }).text));
  const dialog = openDialog(
    "signs",
    t(`sign.${game}`),
    el("p", {}, t("sign.explained", { percent: Math.round(settings.catch_chance * 100) })),
    el("div", { class: "palette" }, palette),
    seen.length > 0 && [el("h3", {}, t("sign.seen")), el("ul", {}, seen)],
  );
}
