// Page-wide input handling: keyboard shortcuts, double-clicks, and delaying redraws during a click.

const PRESS_ENDS = ["pointerup", "pointercancel", "contextmenu", "keydown"];

/** @type {Promise<unknown>} */
let press = Promise.resolve();

/**
 * Resolves when no button is being pressed. A redraw waits for this, because a button that is replaced between press
 * and release gets no click.
 */
export const clickFinished = () => press;

/** Resolves when no text is being typed into the panel, which a redraw would wipe. */
export function typingFinished() {
  const field = document.querySelector("#panel input[type=text]:focus");
  return new Promise((resolve) => (field ? field.addEventListener("blur", resolve) : resolve(undefined)));
}

export function listenForInput() {
  addEventListener("keydown", pressShortcut);
  addEventListener("click", dropSecondClick, { capture: true });
  addEventListener("pointerdown", holdRedraws);
}

/** @param {PointerEvent} event */
function holdRedraws({ target }) {
  if (!(target instanceof Element && target.closest("button, a, input, .badge"))) return;
  press = new Promise((resolve) => {
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      // The click comes after the release.
      setTimeout(resolve);
    };
    for (const end of PRESS_ENDS) addEventListener(end, release, { signal: listening.signal });
  });
}

/**
 * Clicks the control whose aria-keyshortcuts attribute names the key.
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("textarea, select, input, #rules *");
  if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
}

/**
 * Ignores the second click of a double-click on a move. It would act on the position after that move.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const moves = event.target instanceof Element && event.target.closest("#board, #offers, .moves");
  if (moves && event.detail > 1) event.stopPropagation();
}
