// A game is one thing: it keeps its rules, opponent, players, result and notes, wherever it goes.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const RESIGNED = '[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n[Termination "Black resigned"]\n\n1. b2 a1 1-0\n';
const WITH_NOTES =
  '[Event "Club"]\n[Site "Hall"]\n[White "Ann"]\n[Black "Bo"]\n\n1. a1 {my idea} b2 (1... c3) 2. c3 1-0\n';

browserTest("returns to an earlier game with its opponent and side", async (explorer) => {
  await explorer.open({ variant: "six", opponent: "hard", side: "black" });
  await explorer.clickPoints(await explorer.text(".moves b"));
  const played = explorer.address;
  for (const control of ["#new-game", "#opponent-easy", "#you-play-white"]) await explorer.click(control);
  assert.deepEqual(await explorer.texts(".earlier b"), ["Black against Hard · 3 plies · unfinished"]);
  await explorer.click("#earlier-0");
  assert.deepEqual(explorer.address, played);
});

browserTest("keeps branches with their game, where they push no other out", async (explorer) => {
  await explorer.open({ variant: "twelve" });
  await explorer.clickPoints("a7 b6 d7 g7");
  await explorer.click("#new-game");
  for (const point of "a1 d1 g1 b2 d2 f2 c3 d3 e3 a4 b4 c4".split(" ")) {
    await explorer.clickPoints(point);
    await explorer.click("#undo");
  }
  const rows = await explorer.texts(".earlier small");
  assert.equal(rows.filter((row) => row.startsWith("This game, from")).length, 11);
  assert.equal(rows.at(-1), "Twelve Men's Morris: 1. a7 b6 d7 g7");
  const stored = await explorer.page.evaluate(() => JSON.parse(localStorage.getItem("morris-games")).length);
  assert.equal(stored, 2);
});

browserTest("lists a game under the rules that it was played by, and none that nobody played", async (explorer) => {
  await explorer.open({});
  await explorer.clickPoints("a1 c3");
  for (const variant of ["three-no-diagonals", "nine-holes", "achi"]) await explorer.choose("#variant", variant);
  await explorer.click("#new-game");
  assert.deepEqual(await explorer.texts(".earlier small"), ["Three Men's Morris: 1. a1 c3"]);
  await explorer.clickPoints("a1 c3");
  await explorer.click("#new-game");
  for (const control of ["#opponent-easy", "#you-play-black", "#new-game", "#new-game"]) await explorer.click(control);
  await explorer.reload();
  assert.deepEqual(await explorer.texts(".earlier small"), ["Achi: 1. a1 c3", "Three Men's Morris: 1. a1 c3"]);
});

browserTest("tells late branches apart, and gives each its opponent, length and result", async (explorer) => {
  await explorer.open({ moves: "a1 a2 b2 c3 c1 a3 b2-b1", ply: 6 });
  await explorer.clickPoints("c1-c2");
  await explorer.click("#undo");
  await explorer.clickPoints("b2-b3");
  await explorer.click("#new-game");
  assert.deepEqual(
    (await explorer.texts(".earlier b")).map((row) => row.replace("Two players · 7 plies · ", "")),
    ["unfinished", "unfinished", "White won"],
  );
  assert.deepEqual((await explorer.texts(".earlier small")).slice(1), ["From 4. c1-c2", "From 4. b2-b1"]);
});

browserTest("saves a game against the computer with its players and its branches", async (explorer) => {
  await explorer.open({ opponent: "hard", side: "black" });
  await explorer.clickPoints("a1");
  await explorer.click("#undo");
  await explorer.clickPoints("c1");
  const saved = /\[White "Morris \(hard\)"\]\n\[Black "Player"\]\n\n1\. b2.* c1.* \(1\.\.\. a1\n2\. \w\d\)/s;
  assert.match(await explorer.savedRecord(), saved);
  await explorer.click("#tab-review");
  assert.deepEqual(await explorer.texts(".hand small"), ["Morris (hard)", "Player"]);
  assert.match(await explorer.savedRecord(), saved);
});

browserTest(
  "saves and copies a reviewed game with its notes, and its side lines as variations",
  async (explorer) => {
    await explorer.open({ mode: "review" });
    await explorer.review(WITH_NOTES);
    await explorer.click("#previous");
    await explorer.clickPoints("a3 a2");
    const saved = await explorer.savedRecord();
    for (const part of ['[Site "Hall"]', '[White "Ann"]', "{my idea}", "(1... c3)", "(2. a3 a2)", "\n1-0\n"]) {
      assert.ok(saved.includes(part), `${part} is not in ${saved}`);
    }
    assert.match(explorer.command(["review", "-", "--json"], saved), /"label":"2\. c3"/);
    await explorer.click("#back-to-the-game");
    await explorer.click("#copy-record");
    assert.equal(await explorer.page.evaluate(() => navigator.clipboard.readText()), saved);
    await explorer.click("#side-line-0");
    assert.equal(await explorer.men("black"), "a2 b2");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest("takes a record's players, notes and result along into Play", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review(WITH_NOTES);
  await explorer.click("#previous");
  await explorer.click("#play-on");
  await explorer.clickPoints("a3");
  assert.deepEqual(await explorer.texts(".hand small"), ["Ann", "Bo"]);
  assert.match(await explorer.savedRecord(), /Hall.*Ann.*\{my idea\}.*2\. a3 \(2\. c3\s+\{Result was 1-0\}\)\n\*/s);
});

browserTest("saves a file's review as the command line writes it, and names a game left out", async (explorer) => {
  const good = `${WITH_NOTES}\n${RESIGNED}`;
  await explorer.open({ mode: "review" });
  await explorer.upload("#record-file", "club.pgn", `${good}\n1. b2 b2 *\n`);
  assert.match(await explorer.text("#record-remark"), /all 3 games, but for what cannot be read: game 3\./);
  assert.equal(await explorer.savedRecord(), explorer.command(["review", "three", "-", "--out", "-"], good));
});

browserTest("links to the same resigned game, and says what a link cannot hold", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review(RESIGNED);
  assert.ok(await explorer.page.isHidden("#link-remark"));
  const other = await explorer.otherBrowser();
  await other.open(explorer.address);
  assert.match(await other.text("#summary"), /Black resigned/);
  assert.equal(await other.savedRecord(), await explorer.savedRecord());
  await explorer.click("#another-game");
  await explorer.review(WITH_NOTES);
  assert.match(await explorer.text("#link-remark"), /leaves out the notes/);
});

browserTest("goes Back to the first of two records as it was", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review(`${RESIGNED}\n${WITH_NOTES}`);
  const state = async () => [await explorer.text("#panel"), await explorer.savedRecord()];
  const first = await state();
  await explorer.click("#another-game");
  await explorer.review('[Event "X"]\n1. c3 *\n\n[Event "Y"]\n1. a1 *');
  await explorer.goBack();
  await explorer.goBack();
  await explorer.reload();
  assert.deepEqual(await state(), first);
});

browserTest("calls no move deciding whose player went on to win", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.review("1. a1 b2 Black resigns");
  assert.match(await explorer.text("#summary"), /^No move decided the game\. Black resigned/);
});
