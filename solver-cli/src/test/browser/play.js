// Playing on the board.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("wins a game of three from the centre, against Hard", async (explorer) => {
  await explorer.open({});
  assert.equal(await explorer.text("#headline"), "White wins in 9 plies");
  await explorer.click("#opponent-hard");
  await explorer.clickPoints("b2");
  for (const plies of [7, 5, 3, 1]) {
    assert.match(await explorer.text("#headline"), new RegExp(`^White wins in ${plies} pl`));
    await explorer.clickPoints(await explorer.text(".moves b"));
  }
  assert.equal(await explorer.text("#headline"), "White wins with three in a line");
  assert.equal((await explorer.texts(".mill")).length, 1);
});

browserTest("captures in six with a second click", async (explorer) => {
  await explorer.open({ variant: "six" });
  await explorer.clickPoints("a5 b4 c5 d2 e5");
  assert.match(await explorer.text("#prompt"), /choose the man to take/);
  assert.equal(await explorer.men("black"), "b4 d2");
  assert.equal((await explorer.texts(".badge")).length, 2);
  await explorer.clickPoints("d2");
  assert.equal(await explorer.men("white"), "a5 c5 e5");
  assert.equal(await explorer.men("black"), "b4");
  assert.equal(explorer.address.moves, "a5 b4 c5 d2 e5xd2");
});

browserTest("shows every move's value on the board and in the list, or hides them", async (explorer) => {
  const address = { variant: "six", position: "WBW/WWB/BWB./B../.W. w 0 0" };
  const { moves } = await explorer.api(`probe?${new URLSearchParams(address)}`);
  const values = moves.map(({ outcome, plies }) => outcome[0].toUpperCase() + (plies ?? ""));
  await explorer.open(address);
  assert.equal(values[0], "W119");
  assert.deepEqual(await explorer.texts(".moves .chip"), values);
  assert.deepEqual((await explorer.texts(".badge")).sort(), values.toSorted());
  await explorer.click("#values");
  assert.deepEqual(await explorer.texts(".badge, .chip, .arrow"), []);
  assert.deepEqual(await explorer.texts(".moves b"), moves.map(({ move }) => move).sort());
  assert.equal(await explorer.text("#headline"), "White to move");
  await explorer.click("#values");
  await explorer.click(".slide:has(.win)");
  assert.equal(explorer.address.moves, "c1-c2");
});

browserTest("plays by keyboard alone", async (explorer) => {
  await explorer.open({});
  await explorer.page.focus("#point-a3");
  await explorer.press("ArrowRight", "ArrowDown", "Enter", "ArrowLeft", "ArrowDown", "Space");
  assert.equal(explorer.address.moves, "b2 a1");
  await explorer.press("Tab", "ArrowLeft");
  assert.equal(await explorer.men("black"), "");
  await explorer.press("v");
  assert.equal(explorer.address.values, "hidden");
});

browserTest("hints, and takes back and redoes a whole turn against the computer", async (explorer) => {
  await explorer.open({ opponent: "easy", values: "hidden" });
  await explorer.click("#hint");
  await explorer.page.waitForSelector(".suggested");
  assert.equal(await explorer.text("#prompt"), "Hint: play b2.");
  await explorer.clickPoints("b2");
  const reply = await explorer.men("black");
  assert.match(reply, /^[a-c][1-3]$/);
  await explorer.click("#undo");
  assert.deepEqual(await explorer.texts(".man"), []);
  await explorer.click("#redo");
  assert.equal(await explorer.men("black"), reply);
});

browserTest("lets the computer open when the user plays Black", async (explorer) => {
  await explorer.open({ opponent: "hard" });
  await explorer.click("#you-play-black");
  assert.equal(await explorer.men("white"), "b2");
});

browserTest("draws by the third repetition", async (explorer) => {
  const moves = "c1-e1 d3-e3 e1-c1 e3-d3 c1-e1 d3-e3 e1-c1";
  await explorer.open({ variant: "six", position: "WW./.B./B.B./.../.W. w 0 0", moves });
  assert.match(await explorer.text("#panel"), /A third time draws/);
  await explorer.clickPoints("e3-d3");
  assert.equal(await explorer.text("#headline"), "Drawn by threefold repetition");
  await explorer.clickPoints("c1-e1");
  assert.equal(explorer.address.moves, `${moves} e3-d3`);
});

browserTest("switches the centre ban and flying, and keeps the moves that stay legal", async (explorer) => {
  await explorer.open({ moves: "b2" });
  await explorer.click("#centre-ban");
  assert.deepEqual(explorer.address, { variant: "three-no-centre" });
  assert.equal((await explorer.texts(".badge")).sort().join(" "), "D D D D L8 L8 L8 L8");
  await explorer.open({ variant: "six", position: "WW./.B./B.B./.../.W. w 0 0", moves: "c1-e1" });
  await explorer.click("#flying");
  await explorer.clickPoints("c4-a1");
  assert.equal(explorer.address.moves, "c1-e1 c4-a1");
});

browserTest("draws the board of every variant", async (explorer) => {
  const { variants } = await explorer.api("variants");
  assert.equal(variants.length, 11);
  for (const { name, points } of variants.filter((variant) => variant.name !== "nine")) {
    await explorer.open({ variant: name });
    assert.equal((await explorer.texts(".badge")).length, name === "three-no-centre" ? 8 : points.length);
  }
});
