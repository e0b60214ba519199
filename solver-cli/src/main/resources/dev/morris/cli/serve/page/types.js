// The shapes that the API answers with, and that the page's modules hand to each other.

/** @import { Child } from "./dom.js" */
/** @import { Address } from "./state/address.js" */

/**
 * @typedef {"white" | "black"} Side
 * @typedef {{outcome: "win" | "draw" | "loss" | null, plies: number | null}} Value without an outcome, unrated
 * @typedef {{move: string, from: string | null, to: string | null, captures: string[]}} Move a pass goes nowhere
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
 * @property {string | null} shortfall what the server has in place of a whole table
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
 * @property {{plies: number, reason: string} | null} cut what these rules leave out of the game that was asked for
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
 * What a mode wants on the screen.
 * @typedef {object} Scene
 * @property {Diagram} diagram
 * @property {Game} [game] the game that the diagram is from
 * @property {Address} [carries] what another mode needs in its address to take over this board
 * @property {Address} [keeps] what a change of rules does to the address; without it, the mode starts afresh
 * @property {boolean} [showValues]
 * @property {Move} [suggested] to point out on the board
 * @property {(move: RatedMove) => void} [onMove] absent while the user may not move
 * @property {(point: string) => void} [onPoint] takes the clicks on the board instead of `onMove`
 * @property {string} headline
 * @property {"win" | "loss"} [tone] colours the headline
 * @property {string} [prompt] by default, what to click next
 * @property {Child[]} [actions] buttons for what the prompt speaks of
 * @property {Child[]} [notice] what a change of rules has cut
 * @property {Partial<Record<Side, string>>} [players]
 * @property {(Node | false)[]} panel
 * @property {() => Promise<string>} [reply] gives the move that the page is to make by itself
 */

/**
 * What a mode is given.
 * @typedef {object} Context
 * @property {Address} address
 * @property {Variant} variant
 * @property {(change: Address) => void} go visits a new address
 * @property {(change: Address) => void} play as `go`, for a move: it is dropped if the board is about to change
 * @property {(change: Address) => void} amend changes the address in place
 * @property {(address: Address) => void} open visits an address that owes nothing to this one
 */

export {};
