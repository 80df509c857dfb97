/** The names and chat lines that this page has shown, so that they can be wiped once the server drops them. */

import { chatLine, nameOf } from "./session.js";

/** @typedef {import("./types.js").State} State */

export class Mentions {
  /** @type {Set<string>} */
  #shown = new Set();

  /**
   * @param {State} state
   * @param {import("../table/types.js").GameEvent[]} events
   */
  observe(state, events) {
    const inEvents = events.map((event) => (event.type === "chat" ? chatLine(event) : event.name));
    for (const words of [...wordsIn(state), ...inEvents]) if (words) this.#shown.add(words);
  }

  /**
   * All that was shown and is in the state no longer. It is handed out once.
   * @param {State} state
   */
  takeOutdated(state) {
    const current = wordsIn(state);
    const outdated = [...this.#shown].filter((words) => !current.includes(words));
    for (const words of outdated) this.#shown.delete(words);
    return outdated;
  }
}

/** @param {State} state */
function wordsIn({ table, chat, guests }) {
  const seated = table.seats.filter(({ kind }) => kind === "person");
  const people = [...seated, ...chat, ...(guests?.watching ?? []), ...(guests?.removed ?? [])];
  return [...people.map(nameOf), ...chat.map(chatLine)];
}

/**
 * Takes away each short message, and each dialog that does not follow the state, which has one of these words.
 * @param {string[]} outdated
 */
export function wipeOverlays(outdated) {
  for (const overlay of document.querySelectorAll(".toast, dialog:not([data-live])")) {
    if (!outdated.some((words) => overlay.textContent?.includes(words))) continue;
    if (overlay instanceof HTMLDialogElement) overlay.close();
    else overlay.remove();
  }
}
