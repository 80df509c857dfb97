/** Opening a saved record. If the file does not say whose it is, the visitor is asked. */

import { ask } from "../api.js";
import { openDialog } from "../dialog.js";
import { el, need } from "../dom.js";
import { t } from "../i18n.js";
import { replayAddress } from "./links.js";

const chooser = /** @type {HTMLInputElement} */ (need('input[name="record"]'));
const refusal = need("#refusal");

/** @param {File} file */
async function open(file) {
  const limit = Number(chooser.dataset.kilobytes);
  if (file.size > 1000 * limit) throw new Error(t("error.record_too_large", { limit }));
  const { id, seat, players } = await ask("/api/replays", file);
  if (seat === null) askSeat(id, players);
  else location.assign(replayAddress(id, 1, seat));
}

/**
 * @param {string} id
 * @param {number} players
 */
function askSeat(id, players) {
  /**
   * @param {number | null} seat
   * @param {string} label
   */
  const answer = (seat, label) =>
    el("a", { class: "button", "data-seat": seat ?? "none", href: replayAddress(id, 1, seat, seat) }, label);
  openDialog(
    "which-seat",
    t("career.open.seat"),
    el("p", {}, t("career.open.seat.text")),
    Array.from({ length: players }, (_, seat) => answer(seat, t("replay.player", { number: seat + 1 }))),
    answer(null, t("career.open.seat.none")),
  );
}

chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  refusal.textContent = "";
  try {
    if (file) await open(file);
  } catch (error) {
    refusal.textContent = /** @type {Error} */ (error).message;
    refusal.scrollIntoView({ block: "nearest" });
  }
  chooser.value = ""; // so that the same file can be chosen again once it is mended
});
