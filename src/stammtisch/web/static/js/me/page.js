/** The page on which a player looks after their name, devices and data. */

import { ask, busyWith, insistOn } from "../api.js";
import { confirmed, toast } from "../dialog.js";
import { morph, need } from "../dom.js";
import { lineForm } from "../fields.js";
import { ready, t } from "../i18n.js";
import { adopt, player, settingsEvents } from "../settings.js";
import { openLinkCode, takeCodeFromAddress, useCode } from "./codes.js";
import { dayOf, drawDevices } from "./devices.js";
import { openRecoverySheet } from "./recovery.js";
import { dropUnsent } from "./unsent.js";
import { dropOldStorage } from "./upgrade.js";

await ready;

const codeForm = lineForm({ name: "code", label: t("me.code.label"), button: t("me.code.use") }, enterCode);
const codeField = /** @type {HTMLInputElement} */ (need("input", codeForm));
const codeRefusal = need("#code-refusal");

/** @type {number | null} when the recovery code was made */
let recovery = null;

async function refresh() {
  const me = await insistOn("/api/me");
  recovery = me.recovery;
  adopt(me);
  need("#devices").replaceChildren(...drawDevices(me.devices, refresh));
  need("#recovery-made").textContent = recovery ? t("me.recovery.made", { day: dayOf(recovery) }) : "";
  need('[data-action="recovery"]').textContent = t(recovery ? "me.recovery.replace" : "me.recovery.make");
  need(".me").hidden = false;
}

function drawName() {
  const wording = { name: "name", label: t("lobby.your_name"), button: t("lobby.save_name") };
  const form = lineForm({ ...wording, value: player.name ?? "" }, (name) =>
    busyWith(need("#name button"), async () => {
      adopt(await ask("/api/me", { name }, { repeatable: true }));
      toast(t("me.name.saved", { name: player.name }));
    }),
  );
  morph(need("#name"), form);
}

/** @param {string} code */
function enterCode(code) {
  codeRefusal.textContent = "";
  return busyWith(need("button", codeForm), async () => {
    try {
      const joined = await useCode(code);
      codeField.value = "";
      if (!joined) return;
    } catch (error) {
      codeField.value = code;
      codeRefusal.textContent = /** @type {Error} */ (error).message;
      return codeRefusal.scrollIntoView({ block: "center" });
    }
    await refresh();
    need("#joined").hidden = false;
    codeField.blur();
    scrollTo(0, 0);
  });
}

function followAddress() {
  const code = takeCodeFromAddress("link");
  if (code) enterCode(code);
  else if (location.hash === "#code") codeField.focus();
}

/**
 * @param {string} key of the question's texts
 * @param {string} [yes]
 */
function agreed(key, yes = t("me.delete.yes")) {
  return confirmed({ title: t(key), text: t(`${key}.text`), yes });
}

/** @type {Record<string, () => Promise<unknown>>} by the button's action */
const ACTIONS = {
  async link() {
    openLinkCode(t("me.link_code"), await ask("/api/me/link", {})).addEventListener("close", refresh);
  },

  async recovery() {
    if (recovery && !(await agreed("me.recovery.replace", t("me.recovery.replace.yes")))) return;
    openRecoverySheet(await ask("/api/me/recovery", {}));
    await refresh();
  },

  async forget() {
    if (!(await agreed("me.forget"))) return;
    dropOldStorage();
    await ask("/api/me", { settings: { nameDeleted: true } }, { repeatable: true });
    await ask("/api/forget", {}, { repeatable: true });
    await startAfresh("me.forget.done");
  },

  async delete() {
    if (!(await agreed("me.delete"))) return;
    dropOldStorage();
    dropUnsent();
    await ask("/api/me", undefined, { method: "DELETE" });
    await startAfresh("me.delete.done");
  },
};

/** @param {string} key of the text that says what is gone */
async function startAfresh(key) {
  need("#name").replaceChildren(); // with whatever was typed there and not saved
  need("#joined").hidden = true;
  await refresh();
  toast(t(key));
}

for (const [action, work] of Object.entries(ACTIONS)) {
  const button = need(`.me [data-action="${action}"]`);
  button.addEventListener("click", () => busyWith(button, work));
}
Object.assign(codeField, { autocapitalize: "characters", spellcheck: false });
codeRefusal.before(codeForm);
settingsEvents.addEventListener("change", drawName);
await refresh();
// Someone whom the server does not know yet has most likely come to type a code.
if (!need("#devices").firstChild) need("#name").before(need("#code"));
followAddress();
addEventListener("hashchange", followAddress);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
