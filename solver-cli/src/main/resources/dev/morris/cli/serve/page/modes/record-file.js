// Reads a record that is pasted or opened, lists its games, and writes their review.

/** @import { SharedRecord } from "../panel/share.js" */
/** @import { Address } from "../state/address.js" */
/** @import { Context, FileGame } from "../types.js" */
import { postGames } from "../api.js";
import { html } from "../dom.js";
import { button, card, field, fileButton, menu, note, toolbar } from "../panel/controls.js";
import { sameRules } from "../state/address.js";
import { addressInFile, fileOf, keepFile, latestFile } from "../state/files.js";
import { exceedsLink, recordOf } from "../state/game.js";
import { variantOf } from "../state/variants.js";
import { busy, complain, working } from "../status.js";

/** Created once, so that pasted text survives a redraw and can be corrected after an error. */
const pasted = html("textarea", {
  id: "record",
  rows: 9,
  "aria-label": "Game record",
  placeholder: "1. b2 a1\n2. …",
  spellcheck: "false",
});

export const OTHER_VARIANT = "If it is a game of another variant, choose that in the menu and read it again.";

/**
 * @param {Context} context
 * @param {Address} rules for the games that name no variant
 * @param {Blob | string} record a file is sent as bytes, so that the server can detect its encoding
 */
async function read(context, rules, record) {
  const file = await postGames(rules, record);
  const fitting = await Promise.all(file.fits.map((variant) => variantOf({ variant })));
  const fault = file.games.find(({ error }) => error)?.error;
  const readable = file.games.some(({ error }) => !error);
  const show = () => context.open(addressInFile(keepFile(file.games), 0, rules));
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
  const submit = (record) => busy(working(read(context, context.variant.link, record)));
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
 * A menu of the games of the file in view or, if the game is from none, of the latest file. A file of one game needs
 * none while that is in view.
 * @param {Context} context
 */
export function gameMenu({ address, variant, open }) {
  const file = address.game ? fileOf(address) : latestFile();
  if (!file || (address.game && file.games.length === 1)) return [];
  /** @type {[string, string][]} */
  const options = file.games.map((game, index) => [String(index + 1), `${index + 1}. ${caption(game)}`]);
  const bad = file.games.filter(({ error }) => error).length;
  const chooser = menu("Game", options, address.game ?? "", (game) =>
    open(addressInFile(file, Number(game) - 1, variant.link)),
  );
  return [field("Game", chooser), bad > 0 && note(`${bad} of the record's ${options.length} games cannot be read.`)];
}

/**
 * What Review copies and saves: every game of the file in view, annotated.
 * @param {Context} context
 * @param {Address} shown the game in view
 * @returns {SharedRecord}
 */
export function reviewedFile({ variant }, shown) {
  const file = fileOf(shown);
  const all = file?.games.map((_, index) => addressInFile(file, index, variant.link)) ?? [shown];
  const games = all.map((game) => (game.game === shown.game ? shown : game));
  const bad = games.filter((_, index) => file?.games[index].error);
  const fetchText = async () => {
    const texts = [];
    for (const game of games.filter((each) => !bad.includes(each))) {
      texts.push(await recordOf(game, variant.hasValues || !sameRules(game, shown)));
    }
    return texts.join("\n");
  };
  const leftOut = bad.length > 0 ? `, but for what cannot be read: game ${bad.map(({ game }) => game).join(", ")}` : "";
  const lacks = [exceedsLink(shown) && "the notes, side lines and other tags", games.length > 1 && "the other games"];
  return {
    fetchText,
    remark: games.length > 1 ? `The record is the review of all ${games.length} games${leftOut}.` : undefined,
    linkLacks: lacks.filter(Boolean).join(", and "),
  };
}

/** @param {FileGame} game */
function caption({ error, title, white, black, moves }) {
  if (error) return "⚠ Cannot be read";
  const players = (white || black) && `${white ?? "?"} – ${black ?? "?"}`;
  return ([title, players].filter(Boolean).join(": ") || "Untitled") + (moves ? "" : " (no moves)");
}
