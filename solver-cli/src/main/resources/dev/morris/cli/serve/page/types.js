// The types of the API's answers, and of the objects that the page's modules pass to each other.

/** @import { Child } from "./dom.js" */
/** @import { Address } from "./state/address.js" */

/**
 * @typedef {"white" | "black"} Side
 * @typedef {{outcome: "win" | "draw" | "loss" | null, plies: number | null}} Value a null outcome means unrated
 * @typedef {{move: string, from: string | null, to: string | null, captures: string[]}} Move `to` is null for a pass
 * @typedef {Move & Value & {chance?: number | null}} RatedMove
 * @typedef {Move & {side: Side}} PlayedMove
 * @typedef {{name: string, file: number, rank: number}} Point
 */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {{rule: string, on: boolean, variant: string} | null} switch the variant that differs in one rule
 * @property {Point[]} points
 * @property {[string, string][]} lines
 * @property {string[][]} mills
 * @property {{variant: string, rules: string}} link how an address names it
 * @property {Record<string, string>} definition the value of each key of a rules file
 * @property {string} text the rules file
 * @property {boolean} hasValues
 * @property {string | null} shortfall in words, what the server has if it lacks the whole table
 * @property {boolean} [solving] set by the page, while the values are on their way
 * @typedef {{solving?: boolean, problem?: string | null}} Solve
 */

/**
 * @typedef {object} Diagram
 * @property {Side} turn
 * @property {Record<Side, string[]>} men
 * @property {Record<Side, number>} inHand
 * @property {string[][]} mills
 */

/**
 * @typedef {object} GameState
 * @property {string} position
 * @property {PlayedMove[]} record every move, also those after `ply`
 * @property {number} ply
 * @property {{winner: Side | null, text: string} | null} result
 * @property {{winner: Side | null, text: string} | null} end the result after all the moves
 * @property {number | null} pliesLeft
 * @property {number | null} quietPliesLeft
 * @property {number | null} [horizon] how many of the opponent's moves the chances cover
 * @property {number} occurrences
 * @property {string | null} start null for the variant's start
 * @property {{plies: number, reason: string} | null} cut how many plies these rules cut from the game, and why
 * @property {RatedMove[]} moves
 * @typedef {Diagram & Value & GameState} Game
 */

/**
 * @typedef {{position: string, inHand: Record<Side, number>, value: Value | null}} SetupChoice
 * @typedef {Omit<Diagram, "inHand"> & {position: string | null, choices: SetupChoice[], problem: string | null}} Setup
 * @typedef {{move: string, ply: number, side: Side, label: string, mistake: boolean, slow: boolean}} Judgement
 * @typedef {{refutation: string[] | null, why: string | null}} Refutation
 * @typedef {Value & Judgement & Refutation & {best: (Value & {move: string}) | null}} ReviewedMove
 * @typedef {{moves: ReviewedMove[], summary: string, remarks: string[]}} Review
 * @typedef {{number: number, difficulty: string, position: string, plies: number, solution: string[]}} Puzzle
 * @typedef {{move: string, answer: string}} Branch
 * @typedef {{answers: number, replies: number, answer: string | null, branches: Branch[]}} ProofStep
 */

/**
 * A game of a record. One that cannot be read has only its `error`.
 * @typedef {object} FileGame
 * @property {string | null} error
 * @property {string | null} [title]
 * @property {string | null} [white]
 * @property {string | null} [black]
 * @property {string | null} [result]
 * @property {string | null} [termination]
 * @property {boolean} [exceedsLink]
 * @property {Variant["link"]} [link]
 * @property {string | null} [start]
 * @property {string} [moves]
 * @property {string} [text]
 * @typedef {{games: FileGame[], fits: string[]}} RecordFile
 */

/**
 * What a mode asks the page to show.
 * @typedef {object} Scene
 * @property {Diagram} diagram
 * @property {Game} [game] the game that the diagram is from
 * @property {Address} [carries] the address keys that let another mode show this board
 * @property {Address} [keeps] the address keys to set when the rules change; if absent, the mode starts afresh
 * @property {boolean} [fixedRules] whether the rules cannot be changed here
 * @property {boolean} [formFirst] whether the panel matters, and the board does not
 * @property {boolean} [showValues]
 * @property {Move} [suggested] a move to highlight on the board
 * @property {(move: RatedMove) => void} [onMove] absent while the user may not move
 * @property {(point: string) => void} [onPoint] takes the clicks on the board instead of `onMove`
 * @property {string} headline
 * @property {"win" | "loss"} [tone] colours the headline
 * @property {string} [prompt] by default, what to choose next
 * @property {Child[]} [actions] buttons shown beside the prompt
 * @property {string} [countdown] the moves left before a limit draws the game
 * @property {Child[]} [notice] what a change of rules has cut
 * @property {Partial<Record<Side, string>>} [players]
 * @property {(Node | false)[]} panel
 * @property {() => Promise<string>} [reply] gives the computer's move, which the page then plays
 */

/**
 * What a mode gets to build its scene: the address, its variant, and functions that change the address.
 * @typedef {object} Context
 * @property {Address} address
 * @property {Variant} variant
 * @property {boolean} withChances whether to ask for them; a scene is first shown without
 * @property {(change: Address, reveal?: boolean) => void} go merges a change into the address, as a new history entry,
 *   and by default brings a changed board into view
 * @property {(change: Address) => void} play as `go`, for a move; ignored while another scene is loading
 * @property {(change: Address, reveal?: boolean) => void} amend as `go`, but replaces the current history entry
 * @property {(address: Address, reveal?: boolean) => void} open visits a whole new address, keeping only `values`
 */

export {};
