/** What every page does: the language switch, the settings button, and installing to the home screen. */

import { switchLanguage } from "./settings.js";

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => switchLanguage(String(button.getAttribute("data-language"))));
}

document.querySelector('[data-action="preferences"]')?.addEventListener("click", async () => {
  (await import("./preferences.js")).openPreferences();
});

if (location.protocol === "https:") navigator.serviceWorker?.register("/service-worker.js");
