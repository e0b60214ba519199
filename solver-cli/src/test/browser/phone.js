// Small touch screens.
import assert from "node:assert/strict";
import { browserTest, phone } from "./explorer.js";

const PHONE = phone(320, 640);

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

for (const [width, height] of [
  [375, 553],
  [740, 360],
]) {
  browserTest(
    `shows the board and the prompt at ${width}×${height}, also after a tap on a mistake or a past move`,
    async (explorer) => {
      await explorer.open({ variant: "six", moves: "a5 b4 c5 d2" });
      await explorer.assertInView("#board", "#prompt");
      await explorer.after(explorer.page.tap("#point-e5"));
      await explorer.assertInView("#board", "#prompt", "#cancel");
      await explorer.after(explorer.page.tap("#ply-1"));
      await explorer.assertInView("#board");
      await explorer.after(explorer.page.tap("#tab-review"));
      await explorer.after(explorer.page.locator(".mistakes button").last().tap());
      await explorer.assertInView("#board");
      await explorer.click("#another-game");
      await explorer.review("a5 a5");
      await explorer.assertInView("#headline");
    },
    phone(width, height),
  );
}

browserTest(
  "fits the tabs in one row at every width, in a wide font",
  async (explorer) => {
    await explorer.open({});
    await explorer.page.$eval("body", (body) => (body.style.fontFamily = "DejaVu Sans, Verdana"));
    for (const width of [320, 340, 362, 370, 375, 381, 400, 540]) {
      await explorer.page.setViewportSize({ width, height: 553 });
      await explorer.assertInView("#tab-play", "#tab-proof");
      const tops = await explorer.page.$$eval("#tabs a", (tabs) => tabs.map((tab) => tab.offsetTop));
      assert.equal(new Set(tops).size, 1, `at ${width}`);
    }
  },
  phone(375, 553),
);

/** The height of an SVG text's letters on the screen. */
const fontPixels = (texts) =>
  texts.map((text) => parseFloat(globalThis.getComputedStyle(text).fontSize) * text.getScreenCTM().a);

browserTest(
  "has points to hit, and values and coordinates to read, on the triangular board",
  async (explorer) => {
    const { page } = explorer;
    await page.route("**/api/solve?*", (route) => route.fulfill({ json: { solving: false } }));
    await page.route("**/api/game?*", async (route) => {
      // Wide badges on every point, without the seconds that a solve takes.
      const game = await (await route.fetch()).json();
      const moves = game.moves.map((move) => ({ ...move, outcome: "loss", plies: 100 }));
      await route.fulfill({ json: { ...game, moves } });
    });
    await explorer.open({ variant: "six-triangle" });
    const widths = await page.$$eval(".point", (points) => points.map((point) => point.getBoundingClientRect().width));
    assert.ok(Math.min(...widths) >= 34, `a point is ${Math.min(...widths)} px wide`);
    assert.ok(Math.min(...(await page.$$eval(".badge text", fontPixels))) >= 11);
    assert.ok(Math.min(...(await page.$$eval(".coordinate", fontPixels))) >= 13);
    for (const point of ["d4", "e4", "f4", "h4"]) await explorer.after(page.tap(`#point-${point}`));
    assert.equal(await explorer.game(), "d4 e4 f4 h4");
  },
  phone(390, 720),
);

browserTest(
  "shows Review's paste box first, and then the players' names in full",
  async (explorer) => {
    await explorer.open({ mode: "review" });
    await explorer.assertInView("#record", "#review");
    await explorer.review('[Variant "six"]\n[White "Alexandra Richardson"]\n[Black "Bo"]\n1. a5');
    const isCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
    assert.deepEqual(await explorer.texts(".hand small"), ["Alexandra Richardson", "Bo"]);
    assert.equal(await explorer.page.$$eval(".hand small, .hand strong", isCut), false);
  },
  phone(390, 720),
);

browserTest(
  "keeps the Rules form in view through a change, with 'Working' and errors, and marks house rules in the menu",
  async (explorer) => {
    const { page } = explorer;
    await explorer.open({ moves: "b2" });
    await explorer.click("#open-rules");
    const release = await explorer.hold("**/api/game?*");
    await page.fill("#rule-men", "4");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#working");
    await explorer.assertInView("#working");
    await explorer.after(release());
    assert.ok(await page.isHidden("#working"));
    await explorer.choose("#rule-jumps", "yes");
    await explorer.assertInView("#rule-men", "#rule-jumps");
    assert.match(await explorer.text("#variant :checked"), /^House rules: /);
    await page.fill("#rule-men", "40");
    await explorer.press("Enter");
    explorer.claimRefusal(400);
    await explorer.assertInView("#rules-problem");
    await explorer.click("#discard-the-draft");
    await explorer.failOnce("game");
    await explorer.choose("#rule-jumps", "no");
    explorer.claimFailure();
    await explorer.assertInView("#retry");
  },
  phone(390, 720),
);

browserTest(
  "offers the game back, in view, after New game",
  async (explorer) => {
    await explorer.open({ moves: "a1 b2", opponent: "easy" });
    await explorer.click("#new-game");
    await explorer.click("#new-game");
    await explorer.assertInView("#back-to-the-last-game");
    await explorer.click("#back-to-the-last-game");
    assert.deepEqual(explorer.address, { variant: "three", moves: "a1 b2", opponent: "easy" });
    await explorer.click("#new-game");
    await explorer.clickPoints("b2");
    assert.ok(await explorer.page.isHidden("#back-to-the-last-game"));
  },
  phone(390, 720),
);
