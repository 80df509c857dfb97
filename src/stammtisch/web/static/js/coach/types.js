/** What the coach's routes answer, as docs/coach.md describes it. */

/** @typedef {import("../i18n.js").Phrase} Phrase */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {import("../table/types.js").View} view
 * @property {import("../table/types.js").Guide["controls"]} controls
 * @property {string[][]} hands
 * @property {import("../table/types.js").GameEvent[]} events those since the frame before
 * @property {{seat: number, move: string, name: Phrase} | null} next
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {string} title
 * @property {number} deals
 * @property {number} seat
 * @property {number | null} own_seat
 * @property {(string | null)[]} names
 * @property {(string | null)[]} levels
 * @property {string | null} table
 * @property {Frame[]} frames
 * @property {import("../table/types.js").Account} account
 */

/**
 * @typedef {object} Decision
 * @property {number} step
 * @property {string} move
 * @property {string} best
 * @property {number} loss
 * @property {string} verdict
 * @property {Phrase} reason
 * @property {Phrase | null} objection
 * @property {Phrase} move_name
 * @property {Phrase} best_name
 */

/**
 * @typedef {object} Review
 * @property {string} contest
 * @property {number} mean_loss
 * @property {{step: number, chance: number}[]} chances one for each frame
 * @property {Decision[]} decisions
 */

/** @typedef {{id: string, seat: number, updated: number, deals: number, first_deal: number | null, outcome: string, unreviewed: number[]}} Played */

/**
 * @typedef {object} Career one game's part of a player's record
 * @property {string} game
 * @property {string} title
 * @property {number} matches
 * @property {number} wins
 * @property {number} deals
 * @property {Record<string, number>} feats
 * @property {Record<string, {dealt: number, expected: number, variance: number}>} luck
 * @property {{updated: number, decisions: number, mean_loss: number}[]} losses
 * @property {Played[]} latest
 * @property {Strength} strength
 */

/**
 * @typedef {object} Strength
 * @property {number} deals
 * @property {number} decisions
 * @property {{low: number, estimate: number, high: number} | null} band
 * @property {Record<string, number>} costs
 */

/**
 * @typedef {object} Analysis
 * @property {number} seat
 * @property {string} contest
 * @property {{move: string, name: Phrase, chance: number, error: number, reason: Phrase, is_best: boolean}[]} choices
 * @property {Phrase | null} margin
 * @property {{seat: number, cards: Record<string, number>}[]} holdings
 * @property {Record<string, number>} [open] each move's chance as the cards really lie
 */

export {};
