/** The shapes that the table is given, and what a game's layout module provides. */

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./stage.js").Stage} Stage */

/** @typedef {{seat: number, card: string | null, face_down?: boolean}} PlayedCard */
/** @typedef {{type: string, [field: string]: any}} GameEvent */

/**
 * The fields of `View.to_dict()` that every game has.
 * @typedef {object} CommonView
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {number | null} seat
 * @property {number} players
 * @property {number} sides
 * @property {number} dealer
 * @property {number} forehand
 * @property {number | null} turn
 * @property {string | null} trump null before the cards are dealt
 * @property {string | null} turn_up
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[]} legal
 * @property {PlayedCard[]} trick
 * @property {{cards: PlayedCard[], winner: number} | null} last_trick
 * @property {number[]} tricks
 * @property {{seat: number, sign: string}[]} signs
 * @property {[number, string][]} history
 * @property {Record<string, any> | null} result
 */

/** @typedef {CommonView & Record<string, any>} View */

/**
 * One state of the table.
 * @typedef {object} Showing
 * @property {View} view
 * @property {string[]} names by seat
 * @property {number | null} [you] the seat that is called "you", if it is not the seat of the view
 * @property {GameEvent[]} [events] what led here from the state shown before; animated and announced
 * @property {Guide} [guide]
 * @property {Account | null} [account] once the deal is over
 * @property {GameEvent[]} [past] earlier events, which only fill the log
 * @property {(string | null)[]} [notes] by seat, a word under the name, such as "away"
 * @property {(string | null)[]} [bots] by seat, a name for the plate, with "Bot" under it
 * @property {string[][] | null} [hands] by seat; shows every hand face up
 * @property {string | null} [highlight] a move to point at
 * @property {Control[]} [extraControls] buttons besides the legal moves; they too arrive at `onMove`
 * @property {number} [at] the caller's own mark for this state
 * @property {{title: string, detail?: string}} [prompt] replaces the guide's
 */

/** @typedef {import("../i18n.js").Phrase} Phrase */
/** @typedef {{title: Phrase, counted: Phrase[], ending: Phrase[], chalked: Phrase[]}} Account */

/**
 * What the server tells a seat at a position.
 * @typedef {object} Guide
 * @property {{title: Phrase, detail?: Phrase, custom?: string}} [prompt]
 * @property {(Omit<Control, "label" | "hint" | "question"> & Unworded)[]} controls
 * @typedef {{label: Phrase, hint: Phrase, question?: {title: Phrase, text: Phrase, yes: Phrase}}} Unworded
 */

/**
 * A button for a move that is not a card.
 * @typedef {object} Control
 * @property {string} move
 * @property {string} label
 * @property {boolean} [legal] true if left out
 * @property {string} [hint] what it does or what it lacks, in a line
 * @property {number | "figure"} [slot]
 * @property {{title: string, text: string, yes: string}} [question] asked before the move is made
 * @property {string} [suit] shown beside the label
 * @property {"primary" | "grave" | "quiet"} [tone]
 */

/**
 * An event in words.
 * @typedef {object} Telling
 * @property {string} text for the log and screen readers
 * @property {string} [call] for the seat's speech bubble
 * @property {string[]} [cards] shown in the bubble
 * @property {"card" | "knock"} [sound] of the call, if not the usual one
 */

/**
 * What `games/NAME/layout.js` exports as `layout`.
 * @typedef {object} Layout
 * @property {string} pattern the game's own cards
 * @property {boolean} clockwise
 * @property {(knock: boolean) => number[]} packets cards to each seat, round by round; 0 is the turn-up
 * @property {(view: View) => View} [tidy] adjusts a view before it is drawn
 * @property {(scene: Scene) => Child[]} corner the turn-up and what lies with it
 * @property {(scene: Scene, seat: number) => Child[]} pile what lies before a seat
 * @property {(scene: Scene, seat: number) => Child[]} caption what stands under a seat's name
 * @property {(scene: Scene) => Child[]} panel the game's own display, above the hand
 * @property {boolean} timelessCalls its moves other than cards mean the same whenever they are made
 * @property {(view: View) => boolean} [movesInARun] the seat makes several moves with nobody in between
 * @property {(scene: Scene, event: GameEvent) => Telling | null} tell null leaves it to the shared wording
 * @property {Record<string, (stage: Stage, event: GameEvent) => Promise<void>>} steps animations by event type
 * @property {(scene: Scene, counted: Phrase[], reasons: Child) => Child[]} countUp
 * @property {(scene: Scene) => Child} [tip] under the count-up
 */

export {};
