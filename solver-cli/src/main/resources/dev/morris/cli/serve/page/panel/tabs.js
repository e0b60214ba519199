// The links to the modes.

/** @import { Context, Scene } from "../types.js" */
import { NO_GAME, link } from "../address.js";
import { fill, html } from "../dom.js";
import { MODES, modeNamed } from "../modes/modes.js";

/**
 * @param {Context} context
 * @param {Scene} scene
 */
export function showTabs({ address, go }, { carries }) {
  const current = modeNamed(address.mode);
  const tabs = MODES.map((mode) => {
    const change = { ...(mode.ownsGame ? NO_GAME : carries), mode: mode.name };
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(change);
    };
    const href = link({ ...address, ...change });
    return html(
      "a",
      { id: `tab-${mode.name || "play"}`, href, onclick, "aria-current": mode === current && "page" },
      mode.label,
    );
  });
  fill("tabs", ...tabs);
}
