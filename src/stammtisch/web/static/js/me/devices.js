/** The list of a player's devices. */

import { ask, busyWith } from "../api.js";
import { confirmed } from "../dialog.js";
import { el } from "../dom.js";
import { language, t } from "../i18n.js";

/** @typedef {{id: string, label: string | null, added: number, seen: number, this: boolean, made_recovery: boolean}} Device */

const DAY = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} seconds */
export function dayOf(seconds) {
  return DAY.format(seconds * 1000);
}

/**
 * @param {Device[]} devices
 * @param {() => Promise<unknown>} onRemoved
 */
export function drawDevices(devices, onRemoved) {
  return devices.map((device) => {
    const label = device.label || t("me.device.unknown");
    const facts = [
      device.this ? t("me.device.this") : t("me.device.seen", { day: dayOf(device.seen) }),
      t("me.device.added", { day: MOMENT.format(device.added * 1000) }),
    ];
    const button = el("button", { class: "button", "data-action": "remove" }, t("me.device.remove"));
    button.addEventListener("click", () =>
      busyWith(button, async () => (await remove(device, label)) && onRemoved()),
    );
    return el(
      "li",
      { "data-this": device.this },
      el("span", {}, el("strong", {}, label), ...facts.map((fact) => el("small", {}, fact))),
      devices.length > 1 && button,
    );
  });
}

/**
 * @param {Device} device
 * @param {string} label
 */
async function remove(device, label) {
  const consequences = [
    t(device.this ? "me.device.remove.this" : "me.device.remove.other"),
    device.made_recovery ? t("me.device.remove.recovery") : "",
  ];
  const title = t("me.device.remove.title", { label });
  if (!(await confirmed({ title, text: consequences.join(" "), yes: t("me.device.remove") }))) return false;
  await ask(`/api/me/devices/${device.id}`, undefined, { method: "DELETE" });
  return true;
}
