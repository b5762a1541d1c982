// The page where courses put it: translated, framed, in forced colours, printed and projected.
import assert from "node:assert/strict";
import { serve } from "./browser.mjs";
import { escapeRooms } from "./classes.mjs";
import { QUIZ_PATTERN, read, scenario, VALUES } from "./support.mjs";

/** Does what Chrome's translator does: it puts its own elements in place of each text node. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (node.parentElement.closest("font, script, textarea") || !node.parentElement.translate)
      continue;
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

const answers = (...all) => all.map((answer) => (tab) => tab.answer(answer));
const clicks = (...names) => names.map((name) => (tab) => tab.click(name));
const again = (tab) => tab.pause().then(() => tab.answer(""));
const check = (name) => (tab) => tab.fill("#run", read(`cases/${name}.txt`)).then(tab.verdict);
const TOURS = {
  "#/escape-room?mode=quiz": [
    ...answers(
      "A1",
      "",
      "B2",
      4,
      3,
      ...VALUES,
      0,
      ...VALUES,
      45,
      "none",
      QUIZ_PATTERN,
      "0:0:45",
      "dawn",
      "midnight",
      60,
    ),
    again,
  ],
  "#/lock?combination=mystery": [
    ...answers(9, "x", "y", 0, 0, 0),
    ...clicks("Give up", "Yes, show the numbers"),
    again,
    ...answers(0, 0, 0),
    again,
  ],
  "#/guess?mode=tournament": [
    ...clicks("Coach"),
    ...answers(2, 1, 5, 6, 7),
    ...clicks("Start over", "Cancel"),
    ...answers(...Array(8).fill(1)),
    again,
  ],
  "#/rocket": [
    ...clicks("Label the parts", "booster", "Show the formulas", "spacecraft", "tail"),
    (tab) => tab.fill("#size", "0"),
    (tab) => tab.fill("#size", "3"),
    (tab) => tab.fill("#boosters", "0"),
  ],
  "#/cipher": [
    (tab) => tab.fill("#message", "Zuyt é"),
    ...clicks("Crack", "Show spaces", "⇄ Swap", "Crack", "Clear", "Undo"),
    ...clicks("Decrypt"),
    (tab) => tab.fill("#key", "95"),
  ],
  "#/check": [
    "runs/guess-no-abs",
    "runs/rocket-off-by-one",
    "runs/tournament-typos",
    "runs/not-a-run",
    "transcripts/lock",
  ].map(check),
};

for (const [address, steps] of Object.entries(TOURS)) {
  scenario(
    `translated, ${address} keeps up with an untranslated twin`,
    async (tab) => {
      const twin = await tab.friend();
      await twin.page.setViewportSize(tab.page.viewportSize());
      for (const each of [tab, twin]) await each.loadDice().then(() => each.go(address));
      for (const step of steps) {
        await tab.page.evaluate(translate);
        await Promise.all([step(tab), step(twin)]);
        assert.equal(await tab.text("main"), await twin.text("main"));
      }
      assert((await tab.count(".rules font")) > 0);
      assert.equal(await tab.count(":is(pre, #result, .alphabets, .pattern, .offending) font"), 0);
    },
    { viewport: { width: 400, height: 800 } },
  );
}

scenario(
  "in a sandboxed frame it takes answers, and leaves the host page its focus",
  async (tab) => {
    const frame = `<iframe sandbox="allow-scripts allow-same-origin" width=760 height=480 src="/games#/lock"></iframe>`;
    const host = `<!doctype html><input autofocus><div style="height: 150vh"></div>${frame}`;
    const { origin } = await serve({ "/": host, "/games": read("../dist/index.html") });
    await tab.page.goto(origin);
    const game = tab.page.frameLocator("iframe");
    await game.locator("#answer").waitFor();
    await tab.drawn();
    assert.deepEqual(await tab.page.evaluate(() => [document.activeElement.tagName, scrollY]), [
      "INPUT",
      0,
    ]);
    await game.locator("#answer").click();
    await tab.page.keyboard.type("10\n20\n30");
    await game.getByRole("button", { name: "Enter" }).click();
    await game.locator("#transcript", { hasText: "Lock opens" }).waitFor();
    await game.locator("#combination").fill("1-2-3");
    await tab.page.keyboard.press("Enter");
    await game.locator(".plate", { hasText: "1-2-3" }).waitFor();
  },
  { mayThrow: true },
);

for (const allowsDownloads of [false, true]) {
  const sandbox = `allow-scripts allow-same-origin${allowsDownloads ? " allow-downloads" : ""}`;
  scenario(
    `in a frame with “${sandbox}”, no download fails without a word`,
    async (tab) => {
      const host = `<iframe sandbox="${sandbox}" width=1000 height=650 src="/games#/class"></iframe>`;
      const { origin } = await serve({ "/": host, "/games": read("../dist/index.html") });
      await tab.page.goto(origin);
      const frame = tab.page.frameLocator("iframe");
      const download = async (name, advice) => {
        const file = allowsDownloads && tab.page.waitForEvent("download");
        await frame.getByRole("button", { name, exact: true }).click();
        await tab.sees(frame.locator(".toast"), `blocks downloads. ${advice}`);
        await file;
      };
      await tab.sees(frame.locator(".frame-notice"), "may block downloads");
      await frame.locator("#submissions").setInputFiles(escapeRooms(1));
      await frame.locator('#marks[aria-busy="false"] tbody tr').waitFor();
      await download("Marks (CSV)", "Open this page in a tab of its own.");
      await frame.getByRole("link", { name: "Rocket", exact: true }).click();
      await download("Download picture", "Use Copy.");
    },
    { mayThrow: true },
  );
}

const style = (tab, selector, property) =>
  tab.page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);

scenario(
  "in forced colours, the chosen mode and the marked character stand out",
  async (tab) => {
    const standsOut = async (selector) =>
      assert.notEqual(
        await style(tab, selector, "backgroundColor"),
        await style(tab, "body", "backgroundColor"),
      );
    await tab.go("#/lock");
    await standsOut(".modes [aria-current]");
    await tab.go("#/cipher");
    await standsOut(".modes [aria-pressed=true]");
    await tab.go("#/check");
    await check("runs/rocket-off-by-one")(tab);
    await standsOut("mark");
  },
  { forcedColors: "active" },
);

scenario(
  "in print, the console is whole and black",
  async (tab) => {
    await tab.loadDice();
    await tab.go("#/guess?mode=tournament");
    await tab.answer(...Array(10).fill(1));
    await tab.page.emulateMedia({ media: "print" });
    assert(
      await tab.page.$eval(
        ".screen",
        (screen) => screen.offsetHeight >= screen.firstChild.offsetHeight,
      ),
    );
    assert.equal(await style(tab, "#transcript", "color"), "rgb(0, 0, 0)");
  },
  { colorScheme: "dark" },
);

scenario(
  "on a projector, the content grows with the screen",
  async (tab) => {
    await tab.go("#/guess");
    assert((await tab.page.locator("main").boundingBox()).width > 0.8 * 1920);
    await tab.sees("#answer");
  },
  { viewport: { width: 1920, height: 1080 } },
);
