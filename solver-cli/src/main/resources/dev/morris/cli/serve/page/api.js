// Calls the server's JSON API. The page gets all its rules and values from here.

/** @import { Address } from "./state/address.js" */
/** @import { Game, ProofStep, Puzzle, RecordFile, Review, Setup, Solve, Variant } from "./types.js" */
import { rulesOf } from "./state/address.js";

/** A little over a minute, the time within which the server answers or closes the connection. */
const TIMEOUT_MS = 65_000;

/** Asks for an answer from the values at hand, without waiting for a solve. */
const AT_ONCE = { wait: "no" };

/** The server rejected the request with a 4xx status, so retrying will not help. */
export class Refusal extends Error {}

/**
 * @param {string} endpoint
 * @param {Record<string, string | undefined>} parameters those without a value are left out
 * @param {Blob | string} [body]
 */
async function call(endpoint, parameters, body) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value) query.set(name, value);
  }
  const request = { method: body === undefined ? "GET" : "POST", body, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const { status, answer } = await fetch(`api/${endpoint}?${query}`, request)
    .then(async (response) => ({ status: response.status, answer: await response.json() }))
    .catch((cause) => {
      throw new Error("the server does not answer: is morris serve still running?", { cause });
    });
  if (status >= 400) throw new (status < 500 ? Refusal : Error)(answer.error);
  return answer;
}

/** @type {(address: Address) => Address} */
const gameOf = ({ variant, rules, position, moves }) => ({ variant, rules, position, moves });

/** @type {() => Promise<Variant[]>} */
export const fetchVariants = async () => (await call("variants", { all: "yes" })).variants;

/** @type {(address: Address) => Promise<Variant>} */
export const fetchVariant = async (address) => (await call("variants", rulesOf(address))).variants[0];

/**
 * @param {Blob | string} file
 * @param {string} name of the file, or empty
 * @returns {Promise<{variant: Variant, source: string}>} the source is the file as text
 */
export async function postRules(file, name) {
  const { variants, source } = await call("variants", { name }, file);
  return { variant: variants[0], source };
}

/** @type {(rules: Address) => Promise<Solve>} */
export const fetchSolve = (rules) => call("solve", rulesOf(rules));

/**
 * After a change of rules, which sets `was`, the server cuts the game at the first illegal move and does not refuse it.
 * @type {(address: Address, withChances?: boolean) => Promise<Game>}
 */
export const fetchGame = (address, withChances) =>
  call("game", {
    ...gameOf(address),
    ply: address.ply,
    cut: address.was && "yes",
    chances: withChances ? "yes" : "",
    ...AT_ONCE,
  });

/** @type {(rules: Address, position: string, move: string) => Promise<string | undefined>} Why a move is illegal. */
export const fetchObjection = async (rules, position, move) =>
  (await call("game", { ...rules, position, moves: move, cut: "yes", ...AT_ONCE })).cut?.reason;

/** @type {(address: Address, level: string) => Promise<string>} */
export const fetchChoice = async (address, level) =>
  (await call("choose", { ...gameOf(address), ply: address.ply, level, ...AT_ONCE })).move;

/** @type {(parameters: Address) => Promise<Setup>} */
export const fetchSetup = (parameters) => call("setup", { ...parameters, ...AT_ONCE });

/** @type {(address: Address) => Promise<Review>} */
export const fetchReview = (address) => call("review", gameOf(address));

/** @type {(rules: Address, record: string) => Promise<Review>} */
export const postReview = async (rules, record) => (await call("review", rulesOf(rules), record)).games[0];

/** @type {(address: Address, parameters: Record<string, string | undefined>) => Promise<string>} */
export const fetchRecord = async (address, parameters) =>
  (await call("record", { ...gameOf(address), ...parameters }, address.record ?? "")).text;

/** @type {(address: Address, file: Blob | string) => Promise<RecordFile>} */
export const postGames = (address, file) => call("games", rulesOf(address), file);

/** @type {(address: Address) => Promise<Puzzle[]>} */
export const fetchPuzzles = async (address) => (await call("puzzles", rulesOf(address))).puzzles;

/** @type {(address: Address) => Promise<ProofStep>} */
export const fetchProof = ({ moves, ply }) => call("proof", { moves, ply });
