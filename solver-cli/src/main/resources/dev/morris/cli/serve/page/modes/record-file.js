// The record that was pasted or opened, with all its games. It stays until another is read.

/** @import { Address } from "../state/address.js" */
/** @import { Context, FileGame } from "../types.js" */
import { postRecord } from "../api.js";
import { html } from "../dom.js";
import { button, card, field, fileButton, menu, note, toolbar } from "../panel/controls.js";
import { sessionValue } from "../state/storage.js";
import { variantOf } from "../state/variants.js";
import { busy, complain } from "../status.js";

/** Created once, so that pasted text survives a redraw and can be corrected after an error. */
const pasted = html("textarea", {
  id: "record",
  rows: 9,
  "aria-label": "Game record",
  placeholder: "1. b2 a1\n2. …",
  spellcheck: "false",
});

export const OTHER_VARIANT = "If it is a game of another variant, choose that in the menu and read it again.";

const games = sessionValue("record", /** @type {FileGame[]} */ ([]));

/**
 * @param {number} index
 * @param {Address} rules for a game that cannot be read
 * @returns {Address}
 */
function addressOf(index, rules) {
  const { link = rules, start, moves, title, white, black } = games.get()[index];
  const names = { title: title ?? "", whiteName: white ?? "", blackName: black ?? "" };
  return { ...link, mode: "review", game: String(index + 1), position: start ?? "", moves: moves ?? "", ...names };
}

/**
 * The game of the record that an address shows, if it is one of them.
 * @param {Address} address
 */
export function fileGameOf({ game, position = "", moves = "", title = "" }) {
  const entry = games.get()[Number(game) - 1];
  return entry && (entry.start ?? "") === position && (entry.moves ?? "") === moves && (entry.title ?? "") === title
    ? entry
    : undefined;
}

/**
 * @param {Context} context
 * @param {Address} rules for the games that name no variant
 * @param {Blob | string} record a file is sent as bytes, so that the server can detect its encoding
 */
async function read(context, rules, record) {
  const file = await postRecord(rules, record);
  const fitting = await Promise.all(file.fits.map((variant) => variantOf({ variant })));
  const fault = file.games.find(({ error }) => error)?.error;
  const readable = file.games.some(({ error }) => !error);
  const show = () => {
    games.set(file.games);
    context.open(addressOf(0, rules));
  };
  if (readable && fitting.length === 0) return show();
  /** @type {[string, string][]} */
  const options = fitting.map(({ name, title }) => [name, title]);
  complain(
    `${fault}. ${fitting.length > 0 ? "It fits other rules: choose its variant in this menu." : OTHER_VARIANT}`,
    fitting.length > 0 && menu("Read as", options, "", (variant) => busy(read(context, { variant }, record))),
    readable && button("Open as it is", show),
  );
}

/** @param {Context} context */
export function recordForm(context) {
  /** @param {Blob | string} record */
  const submit = (record) => busy(read(context, context.variant.link, record));
  return card(
    ["Game record"],
    pasted,
    toolbar(
      ...fileButton("Open a file", "record-file", submit),
      button("Review", () => submit(pasted.value), { class: "primary" }),
    ),
  );
}

/**
 * A menu of the record's games. There is none if the record has one game and that is in view.
 * @param {Context} context
 */
export function gameMenu({ address, variant, open }) {
  const [all, shown] = [games.get(), fileGameOf(address)];
  if (all.every((game) => game === shown)) return [];
  /** @type {[string, string][]} */
  const options = all.map((game, index) => [String(index), `${index + 1}. ${caption(game)}`]);
  const bad = all.filter(({ error }) => error).length;
  const chooser = menu("Game", options, shown ? String(all.indexOf(shown)) : "", (index) =>
    open(addressOf(Number(index), variant.link)),
  );
  return [field("Game", chooser), bad > 0 && note(`${bad} of the record's ${all.length} games cannot be read.`)];
}

/** @param {FileGame} game */
function caption({ error, title, white, black, moves }) {
  if (error) return "⚠ Cannot be read";
  const players = (white || black) && `${white ?? "?"} – ${black ?? "?"}`;
  return ([title, players].filter(Boolean).join(": ") || "Untitled") + (moves ? "" : " (no moves)");
}
