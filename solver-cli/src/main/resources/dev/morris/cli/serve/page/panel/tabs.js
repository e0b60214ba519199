// The links to the modes.

/** @import { Context, Scene } from "../types.js" */
import { fill, html } from "../dom.js";
import { MODES } from "../modes/modes.js";
import { link } from "../state/address.js";
import { borrow, destination } from "../state/places.js";

/**
 * @param {Context} context
 * @param {Scene} scene
 */
export function showTabs({ address, open }, { carries }) {
  const tabs = MODES.map(({ name, label }) => {
    const isCurrent = name === address.mode;
    const target = isCurrent ? { address } : destination(name, address, carries);
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(target.borrows ? borrow(target.address) : target.address);
    };
    const href = link(target.address);
    return html("a", { id: `tab-${name || "play"}`, href, onclick, "aria-current": isCurrent && "page" }, label);
  });
  fill("tabs", ...tabs);
}
