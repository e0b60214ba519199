// Takes a game record, pasted or from a file, and has the API read it.

/** @import { Context, Review } from "../types.js" */
import { NO_GAME } from "../address.js";
import { postRecord } from "../api.js";
import { html } from "../dom.js";
import { button, card, field, menu, toolbar } from "../panel/controls.js";
import { complain } from "../status.js";

/** One element for good, so that what was pasted is still there to be mended. */
const pasted = html("textarea", {
  id: "record",
  rows: 9,
  "aria-label": "Game record",
  placeholder: "1. b2 a1\n2. …",
  spellcheck: "false",
});

/** The games of the record that was read last. */
let read = { variant: "", reviews: /** @type {Review[]} */ ([]) };

/** @param {Review} review */
function addressOf({ position, moves, title }) {
  return { ...NO_GAME, position, moves: moves.map(({ move }) => move).join(" "), title: title ?? "" };
}

/**
 * The game of the last record that the address shows, if it is one of them.
 * @param {Context} context
 */
export function reviewFromRecord({ address }) {
  if (read.variant !== address.variant) return undefined;
  return read.reviews.find((review) => {
    const { position, moves, title } = addressOf(review);
    return position === address.position && moves === address.moves && title === (address.title ?? "");
  });
}

/** @param {Context} context */
export function recordForm({ variant, go }) {
  /** @param {Blob | string} record a file goes as bytes, since the server knows its encodings */
  const submit = async (record) => {
    read = { variant: variant.name, reviews: await postRecord(variant.name, record) };
    go(addressOf(read.reviews[0]));
  };
  const file = html("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    if (file.files?.length) await submit(file.files[0]).catch(complain);
    file.value = "";
  });
  return card(
    ["Game record"],
    pasted,
    file,
    toolbar(
      button("Open a file", () => file.click()),
      button("Review", () => submit(pasted.value).catch(complain), { class: "primary" }),
    ),
  );
}

/**
 * A menu of the record's games, where it holds several.
 * @param {Context} context
 * @param {Review} shown
 */
export function gameMenu({ go }, shown) {
  const { reviews } = read;
  if (reviews.length < 2 || !reviews.includes(shown)) return null;
  /** @type {[string, string][]} */
  const options = reviews.map(({ title }, index) => [String(index), `${index + 1}. ${title ?? "Untitled"}`]);
  return field(
    "Game",
    menu("Game", options, String(reviews.indexOf(shown)), (index) => go(addressOf(reviews[Number(index)]))),
  );
}
