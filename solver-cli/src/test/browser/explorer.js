// Runs the jar's server and a headless Chromium, and gives each test a page to use as a person would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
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

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
    page.on("request", (request) => request.url().startsWith(origin) || this.problems.push(request.url()));
  }

  /** Waits for an action, and then until the page has nothing more to do. */
  async after(action) {
    await action;
    await this.page.waitForSelector("main[aria-busy=false]");
  }

  open(address) {
    return this.after(this.page.goto(`${origin}?${new URLSearchParams(address)}`));
  }

  click(selector) {
    return this.after(this.page.click(selector));
  }

  /** Clicks each point that a text names: "a1-a3xc4" is three clicks. */
  async clickPoints(text) {
    for (const point of text.match(/[a-g][1-7]/g)) await this.click(`#point-${point}`);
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
}

/** A test in a fresh browser context. An error in the console, or a request to another origin, fails it. */
export function browserTest(name, body, contextOptions = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 900, height: 640 }, ...contextOptions });
    try {
      const explorer = new Explorer(await context.newPage());
      await body(explorer);
      assert.deepEqual(explorer.problems, []);
    } finally {
      await context.close();
    }
  });
}
