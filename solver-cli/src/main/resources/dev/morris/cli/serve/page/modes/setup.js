// Setting up a position. The API says which hands fit the men on the board, or why none do.

/** @import { Context, Scene, Setup, SetupChoice } from "../types.js" */
import { Refusal, fetchGame, fetchSetup } from "../api.js";
import { html } from "../dom.js";
import { button, card, choice, field, menu, note, textInput, toolbar } from "../panel/controls.js";
import { valuesSwitch } from "../panel/move-list.js";
import { shareCard } from "../panel/share.js";
import { NO_GAME } from "../state/address.js";
import { deriveRules } from "../state/own-rules.js";
import { boardOf, borrow, inPlay, playedGame } from "../state/places.js";
import { startingAt } from "../state/rules-text.js";
import { busy } from "../status.js";
import { capital, longValue, verdict } from "../words.js";

const COLOURS = { white: "White", black: "Black" };

/** What a click puts on a point. */
let brush = "white";

/** @typedef {{white: string, black: string, turn: string, hands: string}} Arrangement not always a valid position */

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function setupScene(context) {
  const { address, variant, go, amend, open } = context;
  const { arrangement, refusal } = await arrangementOf(context);
  const { white, black, turn, hands } = arrangement;
  // Men on points that this board lacks stay in the address, and reappear when the user returns to their board.
  const strays = pointsIn(`${white} ${black}`).filter((man) => !variant.points.some(({ name }) => name === man));
  const [whites, blacks] = [white, black].map((men) => pointsIn(men).filter((man) => !strays.includes(man)));
  const setup = await fetchSetup({ ...variant.link, white: whites.join(" "), black: blacks.join(" "), turn });
  const { choices } = setup;
  const chosen = choices.length === 1 ? choices[0] : choices.find((option) => handsOf(option) === hands);
  const showValues = address.values !== "hidden";
  /** @param {Partial<Arrangement>} change applied to `arrangement` at once, so a quick second click sees it */
  const edit = (change) => amend({ ...NO_GAME, ...Object.assign(arrangement, change) });
  /** @param {string} colour */
  const chooseBrush = (colour) => {
    brush = colour;
    amend({});
  };
  const notation = textInput({
    id: "notation",
    "aria-label": "Notation",
    value: refusal ? address.position : chosen?.position,
    oninput: () => (playButton.disabled = !notation.value.trim()),
    onchange: () => go({ ...NO_GAME, ...arrangement, position: notation.value.trim() }),
  });
  const playFromHere = async () => {
    const { position } = await fetchSetup({ ...variant.link, position: notation.value });
    open(inPlay({ ...variant.link, position: position ?? "" }));
  };
  const startRulesHere = async () => {
    const { link } = await deriveRules(variant, startingAt(notation.value.trim()));
    open(inPlay(link));
  };
  const playButton = button("Play from here", () => busy(playFromHere()), { class: "primary", disabled: !chosen });
  const played = playedGame();
  const value = chosen?.value;
  /** @param {string} label */
  const handsMenu = (label) =>
    menu(label, handsOptions(setup, showValues && !chosen), chosen ? handsOf(chosen) : "", (pair) =>
      edit({ hands: pair }),
    );
  return {
    ...status(setup, chosen, showValues),
    ...(refusal && { headline: "That is not a position", tone: "loss", prompt: refusal }),
    actions: [!chosen && !refusal && choices.length > 0 && handsMenu("Which hands")],
    diagram: { ...setup, inHand: chosen?.inHand ?? { white: 0, black: 0 } },
    carries: chosen && (white || black) ? { position: chosen.position } : undefined,
    keeps: { ...NO_GAME, ...arrangement },
    notice:
      strays.length > 0 ? [html("p", {}, `This board has no ${strays.join(", ")}, so some men are left out.`)] : [],
    onPoint: (point) => edit(painted(arrangement, point)),
    panel: [
      card(
        ["Position", valuesSwitch(showValues, (values) => amend({ values }))],
        choice("Place", { ...COLOURS, none: "Nothing" }, brush, chooseBrush),
        choice("To move", COLOURS, setup.turn, (side) => edit({ turn: side })),
        choices.length > 0 && field("In hand", handsMenu("Men in hand")),
        field("Notation", notation),
        setup.problem && note(capital(setup.problem)),
        chosen && !value && note(`This position has no value. This server has ${variant.shortfall ?? "none"}.`),
      ),
      toolbar(
        button("Clear board", () => go(NO_GAME)),
        played && button("Take from Play", () => open(borrow({ ...boardOf(played), mode: "setup" }))),
        button("Start the rules here", chosen !== undefined && (() => busy(startRulesHere()))),
        playButton,
      ),
      shareCard(variant, chosen?.position),
    ],
  };
}

/**
 * The arrangement in an address. The address lists the men, or gives a position or a game. If it does both, the listed
 * men are used only when the API refuses the position or game.
 * @param {Context} context
 * @returns {Promise<{arrangement: Arrangement, refusal?: string}>}
 */
async function arrangementOf({ address }) {
  const { white = "", black = "", turn = "white", hands = "" } = address;
  const listed = { white, black, turn, hands: hands === "empty" ? "0 0" : hands };
  if (!address.position && !address.moves) return { arrangement: listed };
  try {
    const game = await fetchGame(address);
    const men = { white: game.men.white.join(" "), black: game.men.black.join(" ") };
    return { arrangement: { ...men, turn: game.turn, hands: handsOf(game) } };
  } catch (error) {
    if (error instanceof Refusal) return { arrangement: listed, refusal: error.message };
    throw error;
  }
}

/**
 * @param {Setup} setup
 * @param {SetupChoice | undefined} chosen
 * @param {boolean} showValues
 */
function status({ choices, turn }, chosen, showValues) {
  if (chosen) {
    const headline = showValues && chosen.value ? verdict(chosen.value, turn) : "Set up a position";
    return { headline, prompt: "Choose a point to put a man there, and again to take him off." };
  }
  return choices.length > 0
    ? { headline: "How many men are in hand?", prompt: "Several hands fit these men." }
    : { headline: "Not a position yet", prompt: "Add or remove men, or change the side to move." };
}

/**
 * @param {Setup} setup
 * @param {boolean} withValues
 * @returns {[string, string][]}
 */
function handsOptions({ choices, turn }, withValues) {
  return choices.map(({ inHand, value }) => [
    handsOf({ inHand }),
    `White ${inHand.white}, Black ${inHand.black}` +
      (withValues && value ? `: ${longValue(value)} for ${capital(turn)}` : ""),
  ]);
}

/** @type {(men: string) => string[]} */
const pointsIn = (men) => men.toLowerCase().match(/[^\s,]+/g) ?? [];

/** @type {(option: Pick<SetupChoice, "inHand">) => string} */
const handsOf = ({ inHand }) => `${inHand.white} ${inHand.black}`;

/**
 * Both sides' men after a click on a point. The click puts a man of the brush's colour there, or removes it.
 * @param {Arrangement} arrangement
 * @param {string} point
 */
function painted(arrangement, point) {
  /** @param {"white" | "black"} side */
  const after = (side) => {
    const men = pointsIn(arrangement[side]);
    return (side === brush && !men.includes(point) ? [...men, point] : men.filter((man) => man !== point)).join(" ");
  };
  return { white: after("white"), black: after("black") };
}
