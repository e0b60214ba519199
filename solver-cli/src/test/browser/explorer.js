// Runs the jar's server and a headless Chromium, and gives each test a page to use as a person would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const JAR = fileURLToPath(new URL("../../../target/morris.jar", import.meta.url));
const MORRIS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", JAR];

let folder;
let server;
let origin;
let browser;

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "morris-"));
  const table = join(folder, "nine.morris");
  execFileSync("java", [...MORRIS, "solve", "nine", "--max-men", "3", "--out", table]);
  server = spawn("java", [...MORRIS, "serve", "--port", "0", "--table", table], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert.ok(greeting, "the server did not start");
  origin = greeting.match(/http:\S+/)[0];
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  if (server?.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true });
});

class Explorer {
  problems = [];
  others = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
    page.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(origin) || this.problems.push(request.url()),
    );
  }

  async reset() {
    for (const tab of this.page.context().pages()) if (tab !== this.page) await tab.close();
    for (const other of this.others.splice(0)) await other.close();
    await this.page.unrouteAll();
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    // Or a test that opens this same address would only reload it, and find its history entry.
    await this.page.evaluate(() => globalThis.history.replaceState(null, "", "?reset"));
    this.problems.length = 0;
  }

  /** Waits for an action, and then until the page has nothing more to do. */
  async after(action) {
    await action;
    await this.page.waitForSelector("main[aria-busy=false]", { state: "attached" });
  }

  open(address) {
    return this.after(this.page.goto(`${origin}?${new URLSearchParams(address)}`));
  }

  click(selector) {
    return this.after(this.page.click(selector));
  }

  /** Clicks each point that a text names: "a1-a3xc4" is three clicks. */
  async clickPoints(text) {
    for (const point of text.match(/[a-w]\d+/g)) await this.click(`#point-${point}`);
  }

  async reload() {
    await this.after(this.page.reload());
  }

  /** The page hears of the step only after the browser has reported it. */
  async goBack() {
    const heard = await this.page.evaluateHandle(() => ({
      popstate: new Promise((resolve) => globalThis.addEventListener("popstate", resolve)),
    }));
    await this.page.goBack();
    await this.after(heard.evaluate(({ popstate }) => popstate.then(() => {})));
  }

  choose(selector, option) {
    return this.after(this.page.selectOption(selector, option));
  }

  /** Two clicks that the browser counts as a pair, with the page's answer to the first between them. */
  async doubleClick(selector) {
    const { mouse } = this.page;
    await this.page.hover(selector);
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await this.after(mouse.up({ clickCount }));
    }
  }

  /** Opens a text as a file, in a file field. */
  upload(selector, name, text, encoding = "utf8") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) };
    return this.after(this.page.setInputFiles(selector, file));
  }

  async review(record) {
    await this.page.fill("#record", record);
    await this.click("#review");
  }

  /** The name and the text of the file that a click saves. */
  async download(selector) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(selector)]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }

  /** Lets the next request to an endpoint fail, as if the network had. */
  failOnce(endpoint) {
    return this.page.route(`**/api/${endpoint}?*`, (route) => route.abort(), { times: 1 });
  }

  /** Delays the answer to the next request that matches, until the returned function is called. */
  async hold(pattern) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(pattern, (route) => released.then(() => route.continue()), { times: 1 });
    return release;
  }

  /** The moves in the list of the game, those to redo included. */
  async game() {
    return (await this.texts(".history button")).join(" ");
  }

  /** The same browser's second tab. */
  async newTab() {
    const tab = new Explorer(await this.page.context().newPage());
    tab.problems = this.problems;
    return tab;
  }

  /** A browser that shares nothing with this one. It closes with the test. */
  async otherBrowser() {
    const other = new Explorer(await (await browser.newContext()).newPage());
    other.problems = this.problems;
    this.others.push(other.page.context());
    return other;
  }

  /** What `morris` prints for this input. */
  command(args, input) {
    return execFileSync("java", [...MORRIS, ...args], { input, encoding: "utf8" });
  }

  /** The text of the record that Save gives. */
  async savedRecord() {
    return (await this.download("#save-record"))[1];
  }

  focused() {
    return this.page.evaluate(() => globalThis.document.activeElement.id || globalThis.document.activeElement.tagName);
  }

  async assertInView(...selectors) {
    const { width, height } = this.page.viewportSize();
    for (const selector of selectors) {
      const box = await this.page.locator(selector).boundingBox();
      const fits = box.x >= 0 && box.y >= -1 && box.x + box.width <= width && box.y + box.height <= height + 1;
      assert.ok(fits, `${selector} is at ${JSON.stringify(box)}`);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.after(this.page.keyboard.press(key));
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  async men(side) {
    const points = await this.page.$$eval(`.man.${side}`, (men) => men.map((man) => man.dataset.man));
    return points.sort().join(" ");
  }

  get address() {
    return Object.fromEntries(new URL(this.page.url()).searchParams);
  }

  async api(path) {
    return (await fetch(`${origin}api/${path}`)).json();
  }

  /** The browser logs each refusal by the API as an error; a test that provokes one has to claim it. */
  claimRefusal(status) {
    assert.match(this.problems.shift() ?? "no refusal", new RegExp(`status of ${status}`));
  }

  claimFailure() {
    assert.match(this.problems.shift() ?? "no failure", /ERR_FAILED/);
  }
}

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  colorScheme: "dark",
});

/** One for each kind of device. A new browser window costs more than most tests do. */
const explorers = new Map();

/** A test with empty storage. An error in the console, or a request to another origin, fails it. */
export function browserTest(name, body, { viewport = { width: 900, height: 640 }, ...device } = {}) {
  test(name, async () => {
    const kind = JSON.stringify(device);
    if (!explorers.has(kind)) explorers.set(kind, new Explorer(await (await browser.newContext(device)).newPage()));
    const explorer = explorers.get(kind);
    await explorer.page.setViewportSize(viewport);
    try {
      await body(explorer);
      assert.deepEqual(explorer.problems, []);
    } finally {
      await explorer.reset();
    }
  });
}
