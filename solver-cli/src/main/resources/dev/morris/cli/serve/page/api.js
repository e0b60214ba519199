// The server's JSON API. All that the page knows of rules and values comes through here.

/** @import { Address } from "./address.js" */
/** @import { Game, ProofStep, Puzzle, Review, Setup, Variant } from "./types.js" */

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
  const response = await fetch(`api/${endpoint}?${query}`, body === undefined ? {} : { method: "POST", body }).catch(
    (cause) => {
      throw new Error("the server does not answer: is morris serve still running?", { cause });
    },
  );
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @type {(variant?: string) => Promise<Variant[]>} */
export const fetchVariants = async (variant) => (await call("variants", { variant })).variants;

/** @type {(address: Address) => Promise<Game>} */
export const fetchGame = ({ variant, position, moves, ply }) => call("game", { variant, position, moves, ply });

/** @type {(address: Address, level: string) => Promise<string>} */
export const fetchChoice = async ({ variant, position, moves, ply }, level) =>
  (await call("choose", { variant, position, moves, ply, level })).move;

/** @type {(parameters: Record<string, string | undefined>) => Promise<Setup>} */
export const fetchSetup = (parameters) => call("setup", parameters);

/** @type {(address: Address) => Promise<Review>} */
export const fetchReview = ({ variant, position, moves }) => call("review", { variant, position, moves });

/** @type {(variant: string, record: Blob | string) => Promise<Review[]>} */
export const postRecord = async (variant, record) => (await call("review", { variant }, record)).games;

/** @type {(variant: string) => Promise<Puzzle[]>} */
export const fetchPuzzles = async (variant) => (await call("puzzles", { variant })).puzzles;

/** @type {(address: Address) => Promise<ProofStep>} */
export const fetchProof = ({ moves, ply }) => call("proof", { moves, ply });
