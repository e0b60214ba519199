// Setting up a position. The API says which hands fit the men on the board, or why none do.

/** @import { Context, Scene, Setup, SetupChoice } from "../types.js" */
import { NO_GAME } from "../address.js";
import { fetchSetup } from "../api.js";
import { html } from "../dom.js";
import { button, card, choice, field, menu, note, toolbar } from "../panel/controls.js";
import { complain } from "../status.js";
import { capital, verdict } from "../words.js";

const COLOURS = { white: "White", black: "Black" };

/** What a click puts on a point. */
let brush = "white";

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function setupScene({ address, go, amend }) {
  // An arrangement may be no position yet, so the address lists its men instead of holding notation.
  const { variant, position, moves, ply, white, black, turn } = address;
  const setup = await fetchSetup({ variant, position, moves, ply, white, black, turn });
  const chosen =
    setup.choices.find((option) => address.hands === "empty" && isEnding(option)) ??
    setup.choices.find((option) => option.position === setup.position);
  const hands = chosen ? (isEnding(chosen) ? "empty" : "") : address.hands;
  const value = address.values !== "hidden" && chosen?.value;
  /** @param {string} notation */
  const take = (notation) => go({ ...NO_GAME, position: notation });
  /** @param {string} notation stays in its field if it is refused */
  const takeTyped = (notation) => fetchSetup({ variant, position: notation }).then(() => take(notation), complain);
  /** @param {{men?: Setup["men"], turn?: string}} change */
  const edit = (change) => {
    // Changed in place, so that a second click builds on the first even before the API has answered it.
    const { men } = Object.assign(setup, change);
    amend({ ...NO_GAME, white: men.white.join(" "), black: men.black.join(" "), turn: setup.turn, hands });
  };
  /** @param {string} colour */
  const dip = (colour) => {
    brush = colour;
    amend({});
  };
  const play = chosen !== undefined && (() => go({ ...NO_GAME, mode: "", position: chosen.position }));
  return {
    diagram: { ...setup, inHand: chosen?.inHand ?? { white: 0, black: 0 } },
    carries: { ...NO_GAME, position: chosen?.position },
    onPoint: (point) => edit({ men: painted(setup.men, point) }),
    headline: value ? verdict(value, setup.turn) : chosen ? "Set up a position" : "Not a position yet",
    prompt: chosen
      ? "Click a point to put a man there, and again to take him off."
      : "Add or remove men, or change the side to move.",
    panel: [
      card(
        [],
        choice("Place", { ...COLOURS, none: "Nothing" }, brush, dip),
        choice("To move", COLOURS, setup.turn, (side) => edit({ turn: side })),
        chosen && field("In hand", menu("Men in hand", setup.choices.map(handsOption), chosen.position, take)),
        field("Notation", notationInput(chosen?.position ?? "", takeTyped)),
        setup.problem && note(capital(setup.problem)),
      ),
      toolbar(
        button("Clear board", () => go(NO_GAME)),
        button("Play from here", play, { class: "primary" }),
      ),
    ],
  };
}

/**
 * @param {Setup["men"]} men
 * @param {string} point
 */
function painted(men, point) {
  /** @param {"white" | "black"} side */
  const after = (side) =>
    side === brush && !men[side].includes(point) ? [...men[side], point] : men[side].filter((man) => man !== point);
  return { white: after("white"), black: after("black") };
}

/** @type {(option: SetupChoice) => boolean} */
const isEnding = ({ inHand }) => inHand.white + inHand.black === 0;

/** @type {(option: SetupChoice) => [string, string]} */
const handsOption = ({ position, inHand }) => [position, `White ${inHand.white}, Black ${inHand.black}`];

/**
 * @param {string} value
 * @param {(notation: string) => void} onEnter
 */
function notationInput(value, onEnter) {
  return html("input", {
    id: "notation",
    type: "text",
    value,
    "aria-label": "Notation",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    onchange: (event) => onEnter(event.target.value),
  });
}
