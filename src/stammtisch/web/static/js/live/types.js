/** A live table's state, as docs/protocol.md describes it. */

/** @typedef {{guest: string | null, name: string | null, number: number | null}} Guest */

/**
 * @typedef {object} Seat
 * @property {"person" | "bot" | "free"} kind
 * @property {string | null} guest
 * @property {string | null} name
 * @property {number | null} number
 * @property {string | null} level
 * @property {boolean} host
 * @property {boolean} present
 * @property {boolean} stand_in
 * @property {boolean} on_break
 * @property {boolean} vacated
 */

/**
 * @typedef {object} TableState
 * @property {string} id
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {Record<string, any>} settings
 * @property {"lobby" | "cut" | "play" | "between" | "over"} phase
 * @property {Seat[]} seats
 * @property {number} sides
 * @property {number} spectators
 * @property {string[]} signs
 * @property {number} match
 * @property {string | null} match_id
 * @property {string | null} retried
 * @property {{day: string, number: number} | null} daily
 * @property {number} deals_over
 * @property {boolean} hints
 * @property {any} sheet
 * @property {{winner: number | null, resigned: number | null} | null} outcome
 * @property {number[]} waiting_for
 * @property {{why: "away" | "free" | "host", seats: number[]} | null} held_up
 * @property {number | null} cutter
 * @property {number} dealer
 */

/** @typedef {{hash: string, size: number, salt: string | null, cards: string[] | null, cut: number | null}} Deck */

/**
 * @typedef {object} State
 * @property {TableState} table
 * @property {{seat: number | null, guest: string | null, name: string | null, host: boolean, may_resign: boolean, removed: boolean}} you
 * @property {{number: number, at: number, view: import("../table/types.js").View, may_hand_over: boolean, account: import("../table/types.js").Account | null} | null} deal
 * @property {import("../table/types.js").Guide["prompt"] | null} prompt
 * @property {import("../table/types.js").Guide["controls"]} controls
 * @property {Record<string, import("../i18n.js").Phrase> | null} claims
 * @property {Deck | null} deck
 * @property {(Guest & {seat: number | null, text: string})[]} chat
 * @property {{watching: Guest[], removed: Guest[]} | null} guests
 */

export {};
