// The records that were pasted or opened, each with all its games.

/** @import { FileGame } from "../types.js" */
/** @import { Address } from "./address.js" */
import { newId } from "./earlier.js";
import { sessionValue } from "./storage.js";

const MOST_FILES = 8;

/** @typedef {{id: string, games: FileGame[]}} GameFile */

/** The latest first. */
const files = sessionValue("files", /** @type {GameFile[]} */ ([]));

/** @param {FileGame[]} games */
export function keepFile(games) {
  const file = { id: newId(), games };
  files.set([file, ...files.get()].slice(0, MOST_FILES));
  return file;
}

/** @type {(address: Address) => GameFile | undefined} The file whose game an address shows. */
export const fileOf = ({ file }) => files.get().find(({ id }) => id === file);

export const latestFile = () => files.get().at(0);

/**
 * @param {GameFile} file
 * @param {number} index
 * @param {Address} rules for a game that cannot be read
 * @returns {Address}
 */
export function addressInFile(file, index, rules) {
  const { link = rules, start, moves, title, white, black, result, termination, text, exceedsLink } = file.games[index];
  return {
    ...link,
    mode: "review",
    file: file.id,
    game: String(index + 1),
    position: start ?? "",
    moves: moves ?? "",
    title: title ?? "",
    whiteName: white ?? "",
    blackName: black ?? "",
    result: result ?? "",
    termination: termination ?? "",
    record: text ?? "",
    exceedsLink: exceedsLink ? "yes" : "",
  };
}
