// The choice of variant. Two variants that differ in one rule are one entry and a switch.

/** @import { Context, Game, Variant } from "../types.js" */
import { NO_GAME, upTo } from "../address.js";
import { fill, html } from "../dom.js";
import { modeNamed } from "../modes/modes.js";
import { menu, note, toggle } from "./controls.js";

/**
 * @param {Context} context
 * @param {Variant[]} variants
 * @param {Game | undefined} game
 */
export function showRules({ address, variant, go }, variants, game) {
  const mode = modeNamed(address.mode);
  const leave = mode.variant ? { mode: "" } : {};
  const twin = variant.switch;
  const entries = variants.filter((entry) => !entry.switch?.on);
  const chooser = menu(
    "Variant",
    entries.map(({ name, title }) => [name, title]),
    twin?.on ? twin.variant : variant.name,
    (name) => go({ ...NO_GAME, ...leave, variant: name }),
  );
  const kept = mode.ownsGame ? NO_GAME : game && upTo(game, game.pliesKeptBySwitch);
  const flip = twin && toggle(twin.rule, twin.on, () => go({ ...kept, ...leave, variant: twin.variant }));
  fill("rules", html("div", {}, chooser, flip), note(variant.description));
}
