// Exploring and playing: against a second player, or against the computer at one of its levels.

/** @import { Context, Game, RatedMove, Scene, Side } from "../types.js" */
import { NO_GAME, upTo } from "../address.js";
import { fetchChoice, fetchGame } from "../api.js";
import { preview } from "../board/board.js";
import { button, card, choice, note, shortcut, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { stepButtons } from "../panel/steps.js";
import { complain, say } from "../status.js";
import { capital, gameHeadline, inPlies, other } from "../words.js";

const OPPONENTS = { "": "Second player", easy: "Easy", medium: "Medium", hard: "Hard" };

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function playScene(context) {
  const { address, go, amend } = context;
  const game = await fetchGame(address);
  const level = address.opponent ?? "";
  const user = address.side === "black" ? "black" : "white";
  const showValues = address.values !== "hidden";
  // The computer waits while the user looks back through the game.
  const thinking = level !== "" && game.turn !== user && !game.result && game.ply === game.record.length;
  /** @type {((move: RatedMove) => void) | undefined} */
  const onMove = thinking || game.result ? undefined : ({ move }) => go({ ...upTo(game, game.ply, move), title: "" });
  return {
    diagram: game,
    game,
    showValues,
    onMove,
    headline: gameHeadline(game, showValues),
    prompt: thinking ? `${capital(level)} is thinking…` : game.result ? "The game is over." : undefined,
    players: level ? { [user]: "you", [other(user)]: level } : {},
    reply: thinking ? () => fetchChoice(address, level) : undefined,
    panel: [
      toolbar(
        ...stepButtons(context, game, ["Undo", "Redo"], level ? user : undefined),
        button("Hint", Boolean(onMove) && (() => hint(context, game).catch(complain)), shortcut("H")),
        button("New game", () => go(NO_GAME), { class: game.result !== null && "primary" }),
      ),
      opponentCard(context, level, user),
      !game.result && movesCard(game.moves, showValues, onMove, (values) => amend({ values })),
      game.record.length > 0 && card(["Game"], historyList(context, game), drawRuleNote(game)),
    ],
  };
}

/**
 * @param {Context} context
 * @param {string} level
 * @param {Side} user
 */
function opponentCard({ amend }, level, user) {
  return card(
    [],
    choice("Opponent", OPPONENTS, level, (opponent) => amend({ opponent })),
    level && choice("You play", { white: "White", black: "Black" }, user, (side) => amend({ side })),
  );
}

/** @param {Game} game */
function drawRuleNote({ result, pliesLeft, occurrences }) {
  if (result) return null;
  if (pliesLeft !== null) return note(`The game is drawn in ${inPlies(pliesLeft)} unless somebody wins.`);
  return occurrences > 1 ? note("This position has occurred before. A third time draws the game.") : null;
}

/**
 * @param {Context} context
 * @param {Game} game
 */
async function hint({ address }, game) {
  const asked = location.search;
  const best = await fetchChoice(address, "hard");
  if (asked !== location.search) return;
  preview(game.moves.find(({ move }) => move === best));
  say(`Hint: play ${best}.`);
}
