/** A slate for real cards, as the server sends it. */

/** @typedef {{ways: (string | null)[], points: number[]}} Entry by side */

/**
 * @typedef {object} Question
 * @property {"loser" | "winner" | "augen" | "points"} ask
 * @property {string[]} ways
 * @property {Record<string, number>[]} [marks] by side, what each way would draw
 * @property {number} [most] the largest number to enter
 */

/**
 * @typedef {object} Slate
 * @property {string} game
 * @property {string[]} names
 * @property {number} revision
 * @property {number} match
 * @property {number[]} wins
 * @property {import("../slate/slate.js").Sheet} sheet
 * @property {number} deals
 * @property {Entry | null} last
 * @property {Question | null} question null once the match is over
 */

/** @typedef {(change: import("../live/connection.js").Message) => Promise<boolean>} Change true if it was made */

export {};
