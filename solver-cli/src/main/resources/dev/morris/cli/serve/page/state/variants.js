// Caches variants: those that the server offers, and each set of rules that the user has tried.

/** @import { Address } from "./address.js" */
/** @import { Variant } from "../types.js" */
import { fetchVariant, fetchVariants } from "../api.js";
import { link, rulesOf } from "./address.js";

/** @type {Variant[]} */
export let offered = [];

/** @type {Map<string, Variant>} */
const byLink = new Map();

/**
 * The variant that an address names, or the server's first if it names none. An unknown name or set of rules is looked
 * up through the API.
 * @param {Address} address
 */
export async function variantOf(address) {
  if (offered.length === 0) {
    offered = await fetchVariants();
    for (const variant of offered) byLink.set(link(variant.link), variant);
    byLink.set(link({}), offered[0]);
  }
  const key = link(rulesOf(address));
  const variant = byLink.get(key) ?? (await fetchVariant(address));
  byLink.set(key, variant);
  return variant;
}
