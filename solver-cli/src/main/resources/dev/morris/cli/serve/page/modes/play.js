// Exploring and playing: against a second player, or against the computer.

/** @import { Address } from "../state/address.js" */
/** @import { Context, Game, RatedMove, Scene, Side, Variant } from "../types.js" */
import { fetchChoice, fetchGame } from "../api.js";
import { suggest } from "../board/board.js";
import { html } from "../dom.js";
import { button, card, choice, field, note, shortcut, toolbar } from "../panel/controls.js";
import { earlierCard } from "../panel/earlier.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { shareCard } from "../panel/share.js";
import { stepButtons } from "../panel/steps.js";
import { NO_GAME, link, rulesOf, upTo, wholeGame } from "../state/address.js";
import { earlierGames, keepBranch, newId } from "../state/earlier.js";
import { exceedsLink, gameIn, opponentOf, recordOf, userOf } from "../state/game.js";
import { busy, working } from "../status.js";
import { capital, gameHeadline, longChance, other } from "../words.js";
import { showRefutation } from "./refutation.js";
import { acrossRules } from "./rule-change.js";

const STRONGEST = 10;
const DEFAULT_STRENGTH = "5";

/** A limit is counted down from so many moves a side. */
const COUNTDOWN_MOVES = 10;

/** @type {(level: string) => boolean} */
const isStrength = (level) => /^\d+$/.test(level);

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function playScene(context) {
  const { address, variant, go, play, amend } = context;
  const game = await fetchGame(address, context.withChances);
  const whole = gameIn({ ...address, ...upTo(game, game.record.length) });
  keep(context, game, whole);
  const [level, opponent, user] = [address.opponent?.toLowerCase() ?? "", opponentOf(address), userOf(address)];
  const showValues = address.values !== "hidden";
  const computersTurn = level !== "" && game.turn !== user && !game.result;
  // The computer waits if its move would discard later moves: those that were undone, or cut by a change of rules.
  const waits = computersTurn && (game.ply < game.record.length || game.cut !== null);
  const thinks = computersTurn && !waits;
  /** @type {((move: RatedMove) => void) | undefined} */
  const onMove =
    thinks || game.result
      ? undefined
      : ({ move }) => play({ ...upTo(game, game.ply, move), id: address.id ?? newId() });
  const doing = waits ? "waits, since its move would replace the later ones." : "is thinking…";
  const left = address.id ?? address.left;
  const players = level ? { [user]: "you", [other(user)]: opponent } : {};
  return {
    ...(await acrossRules(context, game)),
    diagram: game,
    game,
    carries: wholeGame(game),
    showValues,
    onMove,
    headline: gameHeadline(game, showValues),
    prompt: computersTurn ? `${capital(opponent)} ${doing}` : game.result ? "The game is over." : undefined,
    countdown: countdown(game, variant),
    actions: [
      waits && button("Let it move", () => go(upTo(game, game.ply)), { class: "primary" }),
      showValues && !thinks && (await mistakeButton(context, game, level ? user : undefined)),
      lastGameButton(context),
    ],
    players: { white: address.whiteName, black: address.blackName, ...players },
    reply: thinks ? () => choose(context, game, level) : undefined,
    panel: [
      toolbar(
        ...stepButtons(context, game, { labels: ["Undo", "Redo"], side: level ? user : undefined }),
        button("Hint", Boolean(onMove) && (() => busy(working(hint(context, game, showValues)))), shortcut("H")),
        button("New game", () => go({ ...NO_GAME, left }), { class: game.result !== null && "primary" }),
      ),
      opponentCard(context, level, user),
      !game.outcome && variant.shortfall !== null && shortfallCard(variant.shortfall, level),
      !game.result && movesCard(game, showValues, onMove, (values) => amend({ values })),
      game.record.length > 0 && card(["Game"], historyList(context, game), repetitionNote(game)),
      earlierCard(context, whole),
      shareCard(variant, game.position, {
        fetchText: () => recordOf(whole),
        linkLacks: address.record && exceedsLink(whole) ? "the notes and side lines" : undefined,
      }),
    ],
  };
}

/**
 * Remembers a game that somebody has played, unless it is only being looked at under other rules.
 * @param {Context} context
 * @param {Game} game
 * @param {Address} whole
 */
function keep({ address, variant }, game, whole) {
  if (!address.id || game.record.length === 0 || (address.was && address.was !== link(rulesOf(address)))) return;
  const result = !game.end ? "unfinished" : game.end.winner ? `${capital(game.end.winner)} won` : "drawn";
  keepBranch({ address: whole, variant: variant.title, first: game.record[0].side, result });
}

/**
 * Offers the game that New game put away, until a move is made in the new one.
 * @param {Context} context
 */
function lastGameButton({ address: { id, left }, open }) {
  const last = !id && left && earlierGames().find(([branch]) => branch.address.id === left)?.[0];
  return last && button("Back to the last game", () => open(last.address));
}

/**
 * Offers the refutation of a person's last move, if that made the outcome worse.
 * @param {Context} context
 * @param {Game} game
 * @param {Side | undefined} user the only person, if there is only one
 */
async function mistakeButton(context, game, user) {
  const ply = game.record.findLastIndex(({ side }, index) => index < game.ply && side === (user ?? side));
  if (ply < 0 || !game.outcome) return undefined;
  const { outcome, moves } = await fetchGame({ ...context.variant.link, ...upTo(game, ply) });
  const played = moves.find(({ move }) => move === game.record[ply].move);
  if (!outcome || !played?.outcome || played.outcome === outcome) return undefined;
  return button(`Why is ${played.move} a mistake?`, () => showRefutation(context, game, ply, played.move), {
    id: "why",
  });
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
 * @param {Game} game
 * @param {Variant} variant
 */
function countdown({ result, turn, pliesLeft, quietPliesLeft }, { definition }) {
  const moves = Math.ceil((pliesLeft ?? Infinity) / 2);
  const hasNotBegun = pliesLeft === quietPliesLeft && pliesLeft === 2 * Number(definition["quiet-limit"]);
  if (result || hasNotBegun || moves > COUNTDOWN_MOVES) return undefined;
  const need = pliesLeft === quietPliesLeft ? "a man is placed or taken" : "somebody wins";
  return `${capital(turn)} has ${moves} ${moves === 1 ? "move" : "moves"} left. Then it is a draw, unless ${need}.`;
}

/** @param {Game} game */
function repetitionNote({ result, pliesLeft, occurrences }) {
  const repeats = !result && pliesLeft === null && occurrences > 1;
  return repeats && note("This position has occurred before. A third time draws the game.");
}

/**
 * In a draw, the hint is the move with the best chance.
 * @param {Context} context
 * @param {Game} game
 * @param {boolean} showValues
 */
async function hint(context, game, showValues) {
  const asked = location.search;
  const graded = game.outcome === "draw" && (await fetchGame(context.address, true).catch(() => undefined));
  const best = graded ? graded.moves[0].move : await choose(context, game, "hard");
  const move = game.moves.find((legal) => legal.move === best);
  const chance = graded && showValues ? ` It keeps the draw, with ${longChance(graded.moves[0])}.` : "";
  const doubt = game.outcome ? "" : " It comes from a search, and may not be the best.";
  if (move && asked === location.search) suggest(move, `Hint: play ${best}.${chance}${doubt}`);
}
