// Calls the server's JSON API. The page gets all its rules and values from here.

/** @import { Address } from "./state/address.js" */
/** @import { Game, ProofStep, Puzzle, RecordFile, Review, Setup, Variant } from "./types.js" */
import { rulesOf } from "./state/address.js";

/** A little over a minute, the time within which the server answers or closes the connection. */
const TIMEOUT_MS = 65_000;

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

/** @type {(file: File | string) => Promise<Variant>} */
export const postRules = async (file) =>
  (await call("variants", { name: typeof file === "string" ? "" : file.name }, file)).variants[0];

/**
 * After a change of rules, which sets `was`, the server cuts the game at the first illegal move and does not refuse it.
 * @type {(address: Address) => Promise<Game>}
 */
export const fetchGame = (address) => call("game", { ...gameOf(address), ply: address.ply, cut: address.was && "yes" });

/** @type {(rules: Address, position: string, move: string) => Promise<string | undefined>} Why a move is illegal. */
export const fetchObjection = async (rules, position, move) =>
  (await call("game", { ...rules, position, moves: move, cut: "yes" })).cut?.reason;

/** @type {(address: Address, level: string) => Promise<string>} */
export const fetchChoice = async (address, level) =>
  (await call("choose", { ...gameOf(address), ply: address.ply, level })).move;

/** @type {(parameters: Address) => Promise<Setup>} */
export const fetchSetup = (parameters) => call("setup", parameters);

/** @type {(address: Address, record?: string) => Promise<Review>} A record's tags can add remarks. */
export const fetchReview = async (address, record) =>
  record ? (await call("review", rulesOf(address), record)).games[0] : call("review", gameOf(address));

/** @type {(address: Address, file: Blob | string) => Promise<RecordFile>} */
export const postRecord = (address, file) => call("games", rulesOf(address), file);

/** @type {(address: Address) => Promise<Puzzle[]>} */
export const fetchPuzzles = async (address) => (await call("puzzles", rulesOf(address))).puzzles;

/** @type {(address: Address) => Promise<ProofStep>} */
export const fetchProof = ({ moves, ply }) => call("proof", { moves, ply });
