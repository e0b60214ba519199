// The types of the API's answers, and of the objects that the page's modules pass to each other.

/** @import { Child } from "./dom.js" */
/** @import { Address } from "./state/address.js" */

/**
 * @typedef {"white" | "black"} Side
 * @typedef {{outcome: "win" | "draw" | "loss" | null, plies: number | null}} Value a null outcome means unrated
 * @typedef {{move: string, from: string | null, to: string | null, captures: string[]}} Move `to` is null for a pass
 * @typedef {Move & Value} RatedMove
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
 * @property {number | null} pliesLeft
 * @property {number} occurrences
 * @property {string | null} start null for the empty board
 * @property {string} text the record, to save
 * @property {{plies: number, reason: string} | null} cut how many plies these rules cut from the game, and why
 * @property {RatedMove[]} moves
 * @typedef {Diagram & Value & GameState} Game
 */

/**
 * @typedef {{position: string, inHand: Record<Side, number>, value: Value | null}} SetupChoice
 * @typedef {Omit<Diagram, "inHand"> & {position: string | null, choices: SetupChoice[], problem: string | null}} Setup
 * @typedef {{move: string, ply: number, side: Side, label: string, mistake: boolean, slow: boolean}} Judgement
 * @typedef {Value & Judgement & {best: (Value & {move: string}) | null}} ReviewedMove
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
 * @property {boolean} [showValues]
 * @property {Move} [suggested] a move to highlight on the board
 * @property {(move: RatedMove) => void} [onMove] absent while the user may not move
 * @property {(point: string) => void} [onPoint] takes the clicks on the board instead of `onMove`
 * @property {string} headline
 * @property {"win" | "loss"} [tone] colours the headline
 * @property {string} [prompt] by default, what to click next
 * @property {Child[]} [actions] buttons shown beside the prompt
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
 * @property {(change: Address) => void} go merges a change into the address, as a new history entry
 * @property {(change: Address) => void} play as `go`, for a move; ignored while another scene is loading
 * @property {(change: Address) => void} amend as `go`, but replaces the current history entry
 * @property {(address: Address) => void} open visits a whole new address, keeping only `values`
 */

export {};
