/** What every page does: the language switch, the settings button, and installing to the home screen. */

import "./taps.js";
import { arrived, remember } from "./settings.js";
import { clearTrouble, loaded, showTrouble } from "./trouble.js";

/** @param {string} language */
async function switchLanguage(language) {
  await arrived;
  clearTrouble(switchLanguage);
  if (await remember({ language })) showTrouble(switchLanguage, () => switchLanguage(language));
}

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => switchLanguage(String(button.getAttribute("data-language"))));
}

document.querySelector('[data-action="preferences"]')?.addEventListener("click", async () => {
  const [{ openPreferences }, texts] = await loaded(
    Promise.all([import("./preferences.js"), import("./i18n.js")]),
  );
  await texts.ready;
  openPreferences();
});

if (location.protocol === "https:") navigator.serviceWorker?.register("/service-worker.js");
