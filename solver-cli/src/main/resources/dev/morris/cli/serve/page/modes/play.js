// Exploring and playing: against a second player, or against the computer.

/** @import { Context, Game, RatedMove, Scene, Side } from "../types.js" */
import { fetchChoice, fetchGame, fetchVariant } from "../api.js";
import { suggest } from "../board/board.js";
import { html } from "../dom.js";
import { button, card, choice, field, note, shortcut, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { shareCard } from "../panel/share.js";
import { stepButtons } from "../panel/steps.js";
import { NO_GAME, upTo, wholeGame } from "../state/address.js";
import { keepGame } from "../state/earlier.js";
import { busy } from "../status.js";
import { capital, gameHeadline, inPlies, other } from "../words.js";
import { acrossRules } from "./rule-change.js";

const STRONGEST = 10;
const DEFAULT_STRENGTH = "5";

/** @type {(level: string) => boolean} */
const isStrength = (level) => /^\d+$/.test(level);

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function playScene(context) {
  const { address, variant, go, play, amend } = context;
  const game = await fetchGame(address);
  const level = address.opponent?.toLowerCase() ?? "";
  const opponent = isStrength(level) ? `strength ${level}` : level;
  const user = address.side === "black" ? "black" : "white";
  const showValues = address.values !== "hidden";
  const computersTurn = level !== "" && game.turn !== user && !game.result;
  // The computer waits if its move would discard later moves: those that were undone, or cut by a change of rules.
  const waits = computersTurn && (game.ply < game.record.length || game.cut !== null);
  const thinks = computersTurn && !waits;
  /** @type {((move: RatedMove) => void) | undefined} */
  const onMove = thinks || game.result ? undefined : ({ move }) => play(upTo(game, game.ply, move));
  // Fetch the variant again, as the server may learn that it cannot solve the rules only when it tries.
  const shortfall = game.outcome ? null : (variant.shortfall ?? (await fetchVariant(address)).shortfall);
  const doing = waits ? "waits, since its move would replace the later ones." : "is thinking…";
  return {
    ...(await acrossRules(context, game)),
    diagram: game,
    game,
    carries: wholeGame(game),
    showValues,
    onMove,
    headline: gameHeadline(game, showValues),
    prompt: computersTurn ? `${capital(opponent)} ${doing}` : game.result ? "The game is over." : undefined,
    actions: [waits && button("Let it move", () => go(upTo(game, game.ply)), { class: "primary" })],
    players: level ? { [user]: "you", [other(user)]: opponent } : {},
    reply: thinks ? () => choose(context, game, level) : undefined,
    panel: [
      toolbar(
        ...stepButtons(context, game, ["Undo", "Redo"], level ? user : undefined),
        button("Hint", Boolean(onMove) && (() => busy(hint(context, game))), shortcut("H")),
        button("New game", () => go(NO_GAME), { class: game.result !== null && "primary" }),
      ),
      opponentCard(context, level, user),
      shortfall !== null && shortfallCard(shortfall, level),
      !game.result && movesCard(game.moves, showValues, onMove, (values) => amend({ values })),
      game.record.length > 0 && card(["Game"], historyList(context, game), drawRuleNote(game)),
      earlierCard(context, game),
      shareCard(variant, game.position, game.text),
    ],
  };
}

/**
 * Fetches the computer's move. Hard needs values, so in an unrated position it plays at the highest strength.
 * @param {Context} context
 * @param {Game} game
 * @param {string} level
 */
function choose({ variant }, game, level) {
  const usableLevel = level === "hard" && !game.outcome ? String(STRONGEST) : level;
  return fetchChoice({ ...variant.link, ...wholeGame(game) }, usableLevel);
}

/**
 * @param {Context} context
 * @param {string} level
 * @param {Side} user
 */
function opponentCard({ amend }, level, user) {
  const kinds = { "": "Human", easy: "Easy", medium: "Medium", hard: "Hard", dial: "Dial" };
  const strength = isStrength(level) ? level : DEFAULT_STRENGTH;
  const reading = html("output", {}, strength);
  const dial = html("input", {
    id: "strength",
    type: "range",
    min: 1,
    max: STRONGEST,
    value: strength,
    "aria-label": "Strength",
    oninput: ({ target }) => (reading.value = target.value),
    onchange: ({ target }) => amend({ opponent: target.value }),
  });
  /** @param {string} kind */
  const onKind = (kind) => amend({ opponent: kind === "dial" ? strength : kind });
  return card(
    [],
    choice("Opponent", kinds, isStrength(level) ? "dial" : level, onKind),
    isStrength(level) && field("Strength", html("div", { class: "dial" }, dial, reading)),
    level && choice("You play", { white: "White", black: "Black" }, user, (side) => amend({ side })),
  );
}

/**
 * @param {string} shortfall
 * @param {string} level
 */
function shortfallCard(shortfall, level) {
  const hard = level === "hard" ? ` Where there is no value, Hard plays as strength ${STRONGEST}, and can err.` : "";
  const text = `This server has ${shortfall}. The whole game can be played all the same.${hard}`;
  return card([], html("p", { id: "shortfall", class: "note" }, text));
}

/**
 * @param {Context} context
 * @param {Game} game
 */
function earlierCard({ variant, go }, game) {
  const { position, moves } = upTo(game, game.record.length);
  const rows = keepGame({ title: variant.title, address: { ...variant.link, position, moves } }).map(
    ({ title, address }, index) => {
      const onclick = () => go({ ...NO_GAME, ...address });
      const label = [html("b", {}, address.moves || address.position), html("small", {}, title)];
      return html("li", {}, html("button", { id: `earlier-${index}`, onclick }, ...label));
    },
  );
  return rows.length > 0 && card(["Earlier games"], html("ol", { class: "earlier" }, ...rows));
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
async function hint(context, game) {
  const asked = location.search;
  const best = await choose(context, game, "hard");
  const move = game.moves.find((legal) => legal.move === best);
  const words = `Hint: play ${best}.${game.outcome ? "" : " It comes from a search, and may not be the best."}`;
  if (move && asked === location.search) suggest(move, words);
}
