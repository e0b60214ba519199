// The shapes that the API answers with, and that the page's modules hand to each other.

/** @import { Address } from "./address.js" */

/**
 * @typedef {"white" | "black"} Side
 * @typedef {{outcome: "win" | "draw" | "loss", plies: number | null}} Value
 * @typedef {{move: string, from: string | null, to: string, capture: string | null}} Move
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
 * @property {number} pliesKeptBySwitch
 * @property {RatedMove[]} moves
 * @typedef {Diagram & Value & GameState} Game
 */

/**
 * @typedef {{position: string, inHand: Record<Side, number>, value: Value | null}} SetupChoice
 * @typedef {Omit<Diagram, "inHand"> & {position: string | null, choices: SetupChoice[], problem: string | null}} Setup
 * @typedef {{move: string, side: Side, label: string, mistake: boolean, slow: boolean}} Judgement
 * @typedef {Value & Judgement & {best: Value & {move: string}}} ReviewedMove
 * @typedef {{title?: string | null, position: string, moves: ReviewedMove[], summary: string, remarks: string[]}} Review
 * @typedef {{number: number, difficulty: string, position: string, plies: number, solution: string[]}} Puzzle
 * @typedef {{move: string, answer: string}} Branch
 * @typedef {{answers: number, replies: number, answer: string | null, branches: Branch[]}} ProofStep
 */

/**
 * What a mode wants on the screen.
 * @typedef {object} Scene
 * @property {Diagram} diagram
 * @property {Game} [game] the game that the diagram is from
 * @property {Address} [carries] what another mode needs in its address to take over this board
 * @property {boolean} [showValues]
 * @property {(move: RatedMove) => void} [onMove] absent while the user may not move
 * @property {(point: string) => void} [onPoint] takes the clicks on the board instead of `onMove`
 * @property {string} headline
 * @property {Value["outcome"]} [tone] colours the headline
 * @property {string} [prompt] by default, what to click next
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
 * @property {(change: Address) => void} amend changes the address in place
 */

export {};
