// Reviewing a record.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Club</b> night";

browserTest("reviews a pasted record, whose title holds markup", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.page.fill("#record", `[Event "${MARKUP}"]\n\n1. a1 b3 2. c2`);
  await explorer.click("#review");
  await explorer.page.waitForSelector(".graph");
  assert.equal(await explorer.text("#title"), MARKUP);
  await explorer.after(explorer.page.reload());
  assert.equal(await explorer.text("#title"), MARKUP);
  assert.deepEqual(await explorer.texts("#panel img, #title b"), []);

  await explorer.click("#mistake-1");
  assert.equal(await explorer.men("white"), "");
  await explorer.click("#next");
  assert.equal(await explorer.men("white"), "a1");
  await explorer.click(".graph g:has(title:text-matches('c2'))");
  assert.equal(await explorer.men("black"), "b3");
});

browserTest("opens a UTF-16 file of two games", async (explorer) => {
  const text = '\ufeff[Event "Café"]\r\n1. b2 a1 *\r\n\r\n[Event "Return"]\r\n1. c3 b2 *\r\n';
  await explorer.open({ mode: "review" });
  await explorer.upload("#record-file", "games.txt", text, "utf16le");
  assert.equal(await explorer.text("#title"), "Café");
  await explorer.after(explorer.page.selectOption("#game", { index: 1 }));
  assert.equal(await explorer.men("white"), "c3");
});

browserTest("keeps a refused record there to be mended", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.page.fill("#record", "b2 b2");
  await explorer.click("#review");
  await explorer.page.waitForSelector("#status[data-tone=loss]");
  assert.match(await explorer.text("#prompt"), /line 1.*b2/);
  assert.equal(await explorer.page.inputValue("#record"), "b2 b2");
});

const TWO_GAMES = '[Event "First"]\n1. a1 b2 2. c3 *\n\n[Event "Second"]\n1. b2 a1 *\n';

browserTest("tries a better move in a side line, and keeps the game and the file's menu", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review(TWO_GAMES);
  await explorer.click("#mistake-1");
  assert.match(await explorer.text("#prompt"), /^1\. a1 is a mistake: a draw, where b2 is a win in 9 plies\./);
  await explorer.clickPoints("b2 c1");
  await explorer.reload();
  assert.deepEqual([await explorer.men("white"), await explorer.men("black")], ["b2", "c1"]);
  assert.equal(await explorer.text("#prompt"), "A side line: b2 c1.");
  assert.deepEqual(await explorer.texts("#game option"), ["1. First", "2. Second"]);
  await explorer.click("#back-to-the-game");
  await explorer.click("#next");
  assert.equal(await explorer.men("white"), "a1");
  await explorer.click("#try-b2");
  assert.equal(await explorer.men("white"), "b2");
  assert.match(await explorer.game(), /^a1\? b2 c3/);
});

browserTest("keeps the file and the game in Play apart", async (explorer) => {
  await explorer.open({ moves: "c3 a1" });
  await explorer.click("#tab-review");
  assert.match(await explorer.game(), /^c3\? a1/);
  await explorer.click("#another-game");
  await explorer.review(TWO_GAMES);
  await explorer.click("#tab-play");
  assert.equal(await explorer.game(), "c3 a1");
  await explorer.click("#tab-review");
  assert.equal(await explorer.text("#title"), "First");
  await explorer.click("#review-the-game-you-played");
  assert.match(await explorer.game(), /^c3\? a1/);
  await explorer.choose("#game", { index: 2 });
  assert.equal(await explorer.text("#title"), "Second");
});

browserTest("lists every game of a file with a forfeit and an illegal game, with the players", async (explorer) => {
  const games = ['[White "Ann"]\n[Black "Bo"]\n\n1-0', '[Event "Bad"]\n1. b2 b2 *', '[White "<b>Cy</b>"]\n1. b2 a1 *'];
  await explorer.open({ mode: "review" });
  await explorer.upload("#record-file", "club.pgn", games.join("\n\n"));
  const captions = ["1. Ann – Bo (no moves)", "2. ⚠ Cannot be read", "3. <b>Cy</b> – ?"];
  assert.deepEqual(await explorer.texts("#game option"), captions);
  assert.deepEqual(await explorer.texts(".hand small"), ["Ann", "Bo"]);
  assert.match(await explorer.text("#panel"), /gives the result as 1-0/);
  await explorer.choose("#game", { index: 1 });
  assert.match(await explorer.text("#prompt"), /game 2.*b2 is occupied/);
  await explorer.choose("#game", { index: 2 });
  assert.deepEqual(await explorer.texts(".hand small"), ["<b>Cy</b>"]);
});

browserTest("follows a record's tag to its variant, and without one points to the menu", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review("1. a5 b4");
  assert.match(await explorer.text("#prompt"), /choose its variant in this menu/);
  await explorer.choose("#read-as", "six");
  assert.equal(await explorer.men("white"), "a5");
  await explorer.open({ mode: "review" });
  await explorer.review('[Variant "six"]\n1. a5 b4');
  assert.equal(await explorer.page.inputValue("#variant"), "six");
  assert.equal(await explorer.text("#headline"), "White wins in 27 plies");
});

browserTest("rates the moves that a partial table holds, and shows a game that has no table", async (explorer) => {
  const position = "WW./.B./B../.B..B./..B/W../..B w 0 0";
  await explorer.open({ mode: "review", variant: "nine", position, moves: "b2-g7xd6 c5-d5 a7-a1", ply: 1 });
  assert.match(await explorer.text("#prompt"), /unrated|before it/);
  assert.equal((await explorer.texts(".graph g")).length, 2);
  await explorer.open({ mode: "review", variant: "twelve", moves: "a7 b6" });
  assert.match(await explorer.text("#panel"), /No move is rated/);
  assert.equal(await explorer.game(), "a7 b6");
});
