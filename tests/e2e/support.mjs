// Opens dist/index.html in Chromium, for the tests beside this file.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, launchWithProfile } from "./browser.mjs";
import { whatHides } from "./sight.mjs";

export const FILE = new URL("../../dist/index.html", import.meta.url).href;
export const PREFIX = "locks-and-rockets:";
export const VALUES = ["45", "23", "67", "12", "89", "34"];

export const QUIZ_PATTERN = "FIZZ 13, BUZZ 6 9 12 15 18, FIZZBUZZ 3";

export const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8");

/** Not the home page that the HTML arrives with. */
const LIVE_PAGE = "[data-visit] main h1";

const browser = await launch();
after(() => browser.close());

/** After each 16 ms of work, Yew puts the rest off to a timer with no delay. This lists those. */
function trackPutOffWork() {
  const { setTimeout } = window;
  window.putOff = new Set();
  window.setTimeout = (work, delay) => {
    if (delay !== 0) return setTimeout(work, delay);
    window.putOff.add(work);
    return setTimeout(() => window.putOff.delete(work) && work());
  };
}

/** A tab, with the steps that many tests take. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  async go(address, base = FILE) {
    // Only now, because a test's own clock replaces the timers.
    this.tracking ??= await this.page.addInitScript(trackPutOffWork).then(() => true);
    await this.page.goto("about:blank");
    await this.page.goto(base + address);
    await this.opened();
  }

  opened = () => this.page.waitForSelector(LIVE_PAGE).then(this.drawn);

  /** Does something that changes the address, and waits for the new page. */
  async navigate(step) {
    const old = await this.page.$("main");
    await step();
    await this.page.waitForFunction((main) => !main.isConnected, old);
    await this.opened();
  }

  async reload() {
    await this.page.reload();
    await this.opened();
  }

  text = (selector) => this.drawn().then(() => this.page.textContent(selector));
  value = (selector) => this.drawn().then(() => this.page.inputValue(selector));
  count = (selector) => this.drawn().then(() => this.page.locator(selector).count());
  fill = (selector, text) => this.page.fill(selector, text).then(this.drawn);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  click = (name) => this.button(name).click().then(this.drawn);
  follow = (name) =>
    this.navigate(() => this.page.getByRole("link", { name, exact: true }).click());
  hash = () => this.drawn().then(() => this.page.evaluate(() => location.hash));
  stored = () => this.drawn().then(() => this.page.evaluate(() => ({ ...localStorage })));
  refusal = async () => (await this.page.locator("[role=alert]").allTextContents()).join("");
  refused = () => this.page.locator("[role=alert]:not(:empty)").textContent();

  /** Resolves once Yew has drawn what has happened so far, and has run its effects. */
  drawn = () =>
    this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      do await new Promise((resolve) => setTimeout(resolve));
      while (window.putOff?.size);
    });

  /** Waits out the moment after a game's end in which Enter and Play again count as slips. */
  pause = () => this.page.waitForTimeout(550);

  verdict = async () => {
    await this.drawn();
    const box = await this.page.waitForSelector("#verdict[data-verdict]");
    return box.evaluate(({ dataset }) => [dataset.verdict, dataset.line ?? ""]);
  };

  figures = () => this.page.locator(".records dd").allTextContents();

  /**
   * Asserts that a person sees every match of a selector or a locator, or `text` in it, without
   * scrolling.
   */
  async sees(target, text) {
    const matches = typeof target === "string" ? this.page.locator(target) : target;
    await matches.filter({ hasText: text }).first().waitFor({ state: "attached" });
    await this.drawn();
    for (const match of await matches.filter({ hasText: text }).all()) {
      const obstacle = await match.evaluate(whatHides, text);
      assert(!obstacle, `${target} ${text ?? ""}: ${obstacle}`);
    }
  }

  /** Turns the mouse wheel over an element, and waits for the scrolling to end. */
  async wheel(selector, pixels) {
    await this.page.hover(selector);
    const watch = () => ({
      end: new Promise((resolve) => addEventListener("scrollend", () => resolve(), true)),
    });
    const scrolling = await this.page.evaluateHandle(watch);
    await this.page.mouse.wheel(0, pixels);
    await scrolling.evaluate(({ end }) => end);
  }

  /** Types wherever the focus is, which must be the answer field. On a phone it taps that first. */
  async answer(...answers) {
    await this.drawn();
    if (await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches))
      await this.page.tap(".answer-bar input");
    for (const answer of answers) {
      await this.page.keyboard.press("ControlOrMeta+a");
      await this.page.keyboard.insertText(String(answer));
      await this.page.keyboard.press("Enter");
    }
    await this.drawn();
  }

  async recall() {
    await this.answer(VALUES[(await this.text("[for=answer]")).match(/\d/)[0] - 1]);
  }

  /** Plays the quiz with key 3 as far as its pattern. */
  async reachPattern() {
    await this.answer("A1", "B2", 3, ...VALUES);
    await this.recall();
  }

  cell = (number) => this.page.locator(".pattern button").nth(number - 1);

  async copy(name) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click(name);
    const copied = () => this.page.evaluate(() => navigator.clipboard.readText());
    while ((await copied()) === "") await this.page.waitForTimeout(20);
    return copied();
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  openFile = (name, buffer) =>
    this.page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer });

  until = (selector, text) =>
    this.page.locator(selector, { hasText: text }).waitFor().then(this.drawn);

  /** Makes the browser's crypto give these values and then zeros. A die shows its lowest + value. */
  loadDice = (...values) =>
    this.page.addInitScript((queue) => {
      crypto.getRandomValues = (bytes) => bytes.fill(0).fill(queue.shift() ?? 0, 0, 1);
    }, values);

  secrets = (...secrets) => this.loadDice(...secrets.map((secret) => secret - 1));

  /** A tab in a profile of its own, as a friend has. */
  async friend() {
    const context = await this.page.context().browser().newContext();
    this.page.context().on("close", () => context.close());
    return new Tab(await context.newPage());
  }

  another = async () => new Tab(await this.page.context().newPage());
}

/** A test in one profile. For each of the `sittings`, the browser is started, and then closed. */
export function overSittings(name, ...sittings) {
  test(name, { timeout: 120_000 }, async (context) => {
    const profile = mkdtempSync(join(tmpdir(), "profile-"));
    context.after(() => rmSync(profile, { recursive: true }));
    for (const sitting of sittings) {
      const browser = await launchWithProfile(profile);
      browser.setDefaultTimeout(20_000);
      try {
        await sitting(new Tab(await browser.newPage()));
      } finally {
        await browser.close();
      }
    }
  });
}

/** A test in a fresh profile. It also fails if the page throws or logs an error. */
export function scenario(name, body, { mayThrow = false, ...options } = {}) {
  test(name, { timeout: 120_000 }, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(20_000);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on(
      "console",
      (line) => ["error", "warning"].includes(line.type()) && errors.push(line.text()),
    );
    try {
      await body(new Tab(await context.newPage()));
      if (!mayThrow) assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}
