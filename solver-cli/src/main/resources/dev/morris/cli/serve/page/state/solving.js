// The server solves new rules in the background. Until it has, the page treats them as rules without values.

/** @import { Variant } from "../types.js" */
import { fetchSolve } from "../api.js";
import { link } from "./address.js";

/** @type {Map<string, string>} Why a solve failed, by its rules. A reload tries again. */
const failures = new Map();

/**
 * Has the server solve a variant if need be, and returns the variant as it stands for now.
 * @param {Variant} variant
 * @returns {Promise<Variant>}
 */
export async function withValuesAtHand(variant) {
  const key = link(variant.link);
  const { solving, problem } = failures.has(key) ? { problem: failures.get(key) } : await fetchSolve(variant.link);
  if (problem) failures.set(key, problem);
  if (!solving && !problem) return variant;
  const shortfall = problem
    ? `no values, as it could not solve these rules: ${problem}`
    : "no values yet. It is solving these rules, and they will appear by themselves";
  return { ...variant, hasValues: false, shortfall, solving };
}
