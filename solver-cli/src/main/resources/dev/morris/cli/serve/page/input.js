// What holds for keys and clicks all over the page.

const PRESS_ENDS = ["pointerup", "pointercancel", "contextmenu", "keydown"];

/** @type {Promise<unknown>} */
let press = Promise.resolve();

/** A button that is replaced between its press and its release gets no click, so a redraw waits for this. */
export const clickFinished = () => press;

export function listenForInput() {
  addEventListener("keydown", pressShortcut);
  addEventListener("click", dropSecondClick, { capture: true });
  addEventListener("pointerdown", holdRedraws);
}

/** @param {PointerEvent} event */
function holdRedraws({ target }) {
  if (!(target instanceof Element && target.closest("button, a"))) return;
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
 * A key presses the control that names it in aria-keyshortcuts.
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("textarea, select, input");
  if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
}

/**
 * The second click of a double-click would act on the position that the first has made.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const moves = event.target instanceof Element && event.target.closest("#board, #offers, .moves");
  if (moves && event.detail > 1) event.stopPropagation();
}
