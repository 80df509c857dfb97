/** The palette of signs: Winken and Deuten. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { signPicture, tell } from "../table/telling.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../table/scene.js").Scene} scene
 * @param {() => import("../table/types.js").GameEvent[]} signsSeen
 */
export function openSigns(session, scene, signsSeen) {
  /** @param {string} name */
  const give = (name) => {
    dialog.close();
    session.request({ type: "sign", name });
  };
  const dialog = session.openLiveDialog("signs", t(`sign.${session.state.table.game}`), () => {
    const { table, claims } = session.state;
    const label = (/** @type {string} */ name) =>
      claims ? t("sign.have", { claim: claims[name] }) : t(`sign.${table.game}.${name}`);
    // The sign for the suit that is trumps may say the same as another.
    const labels = table.signs.map(label);
    const distinct = table.signs.filter((name, place) => labels.indexOf(label(name)) === place);
    const palette = distinct.map((name) =>
      el(
        "button",
        { "data-key": name, "data-sign": name, onclick: () => give(name) },
        signPicture(table.game, name),
        el("strong", {}, label(name)),
        el("small", {}, t(`sign.${table.game}.${name}.gesture`)),
      ),
    );
    const seen = new Set(signsSeen().map((event) => tell(scene, event).text));
    return [
      el("p", {}, t("sign.explained", { percent: Math.round(table.settings.catch_chance * 100) })),
      el("div", { class: "palette" }, palette),
      seen.size > 0 && [
        el("h3", {}, t("sign.seen")),
        el(
          "ul",
          {},
          [...seen].map((text) => el("li", {}, text)),
        ),
      ],
    ];
  });
}
