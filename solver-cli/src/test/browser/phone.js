// A narrow touch screen.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

browserTest(
  "plays by touch, and no mode is wider than the screen",
  async (explorer) => {
    await explorer.open({ variant: "six" });
    await explorer.after(explorer.page.tap("#point-a5"));
    assert.equal(await explorer.men("white"), "a5");
    for (const mode of ["review", "setup", "play", "puzzles", "proof"]) {
      await explorer.after(explorer.page.tap(`#tab-${mode}`));
      assert.equal(await explorer.page.$eval("html", (root) => root.scrollWidth), PHONE.viewport.width, mode);
    }
  },
  PHONE,
);
