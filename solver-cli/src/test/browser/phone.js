// Small touch screens.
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

const screen = (width, height) => ({ ...PHONE, viewport: { width, height } });

async function assertInView({ page }, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(fits, `${selector} is at ${JSON.stringify(box)}`);
  }
}

for (const [width, height] of [
  [375, 553],
  [740, 360],
]) {
  browserTest(
    `shows the board and the prompt at ${width}×${height}, also after a tap on a mistake or a past move`,
    async (explorer) => {
      await explorer.open({ variant: "six", moves: "a5 b4 c5 d2" });
      await assertInView(explorer, "#board", "#prompt");
      await explorer.after(explorer.page.tap("#point-e5"));
      await assertInView(explorer, "#board", "#prompt", "#cancel");
      await explorer.after(explorer.page.tap("#ply-1"));
      await assertInView(explorer, "#board");
      await explorer.after(explorer.page.tap("#tab-review"));
      await explorer.after(explorer.page.locator(".mistakes button").last().tap());
      await assertInView(explorer, "#board");
      await explorer.click("#another-game");
      await explorer.review("a5 a5");
      await assertInView(explorer, "#headline");
    },
    screen(width, height),
  );
}

browserTest(
  "fits the tabs in one row at every width, in a wide font",
  async (explorer) => {
    await explorer.open({});
    await explorer.page.$eval("body", (body) => (body.style.fontFamily = "DejaVu Sans, Verdana"));
    for (const width of [320, 340, 362, 370, 375, 381, 400, 540]) {
      await explorer.page.setViewportSize({ width, height: 553 });
      await assertInView(explorer, "#tab-play", "#tab-proof");
      const tops = await explorer.page.$$eval("#tabs a", (tabs) => tabs.map((tab) => tab.offsetTop));
      assert.equal(new Set(tops).size, 1, `at ${width}`);
    }
  },
  screen(375, 553),
);
