import assert from "node:assert/strict";
import { serve } from "./browser.mjs";
import { read, scenario, VALUES } from "./support.mjs";

const release = read("../dist/index.html");
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const open = (tab, title) =>
  tab.navigate(() => tab.page.click(`.card:has(h2:text-is("${title}"))`));

/** Opens the release as far as the games' module. The result lets the rest arrive. */
async function arriveSlowly(tab, address = "") {
  const cut = release.indexOf('<data class="page-module"');
  let response;
  const answer = (held) => {
    response = held;
    held.write(release.slice(0, cut));
  };
  const { origin } = await serve({ "/": answer });
  await tab.page.goto(`${origin}/${address}`, { waitUntil: "commit" });
  await tab.page.waitForSelector("#loading", { state: "attached" });
  return () => response.end(release.slice(cut));
}

const isLive = (tab) => tab.page.waitForSelector("[data-visit]");

for (const options of [
  { ...PHONE, viewport: { width: 320, height: 568 } },
  PHONE,
  { viewport: { width: 1280, height: 800 } },
]) {
  scenario(
    `at ${options.viewport.width} px, every card is in sight before the games arrive, and nothing moves when they do`,
    async (tab) => {
      const places = () =>
        tab.page.$$eval(".site a, h1, .card, .card h2, .for-teachers a", (all) =>
          all.map((one) => [
            one.hash,
            one.getBoundingClientRect().toJSON(),
            one === document.activeElement,
          ]),
        );
      const finish = await arriveSlowly(tab);
      await tab.sees(".card, .doorway, .case, .planet");
      assert.equal(await tab.count(".card"), 7);
      await tab.page.focus(".launch-card");
      const before = await places();
      finish();
      await isLive(tab);
      assert.deepEqual(await places(), before);
    },
    options,
  );
}

scenario(
  "a tap before the games have arrived is honoured",
  async (tab) => {
    const finish = await arriveSlowly(tab);
    await tab.page.tap(".launch-card");
    await tab.sees("#loading");
    finish();
    await tab.sees("#signal");
  },
  PHONE,
);

scenario("so is a click that is half made when they arrive", async (tab) => {
  const finish = await arriveSlowly(tab);
  await tab.page.hover(".launch-card");
  await tab.page.mouse.down();
  finish();
  await tab.page.waitForSelector("#tools-module", { state: "attached" });
  await tab.page.waitForTimeout(500);
  await tab.page.mouse.up();
  await tab.sees("#signal");
});

scenario("another address never shows the home page", async (tab) => {
  const finish = await arriveSlowly(tab, "#/rocket");
  await tab.sees("#loading");
  assert.equal(await tab.count("main"), 0);
  finish();
  await tab.sees("#rocket");
});

scenario(
  "on a first visit each card opens what it promises, and later what was left",
  async (tab) => {
    await tab.go("#/");
    await open(tab, "Combination lock");
    assert.equal(await tab.text(".plate"), "0 to 39, ±3 fits");
    await tab.follow("Exact");
    await tab.follow("Locks & Rockets");
    await open(tab, "Combination lock");
    assert.equal(await tab.hash(), "#/lock?mode=exact&combination=mystery");
    await tab.follow("Locks & Rockets");
    await open(tab, "Guessing game");
    assert.equal(await tab.count(".scoreboard li"), 10);
    await tab.follow("Locks & Rockets");
    await open(tab, "Cipher");
    assert.equal(await tab.text("#result"), "");
    await tab.click("Crack");
    await tab.sees("#result", "You cracked it!");
  },
);

scenario(
  "records appear once they are earned, and move no card",
  async (tab) => {
    await tab.secrets(5);
    await tab.go("#/");
    const before = await tab.page.locator(".cards").boundingBox();
    assert.equal(await tab.count(".records"), 0);
    await tab.go("#/guess");
    await tab.answer(5);
    await tab.go("#/guess?challenge=1-3add172e9880");
    await tab.answer(1);
    await tab.go("#/");
    assert.deepEqual(await tab.page.locator(".records h2").allTextContents(), [
      "Guessing game records",
    ]);
    assert.deepEqual(await tab.page.locator(".cards").boundingBox(), before);
  },
  PHONE,
);

scenario(
  "a played room offers its quiz",
  async (tab) => {
    await tab.go("#/escape-room?values=6");
    await tab.answer("A1", "B2", ...VALUES);
    await tab.recall();
    await tab.sees(".answer-bar a, .answer-bar button");
    await tab.follow("The real test: the quiz");
    assert.equal(await tab.hash(), "#/escape-room?mode=quiz");
  },
  PHONE,
);

scenario("rulings are folded away, and are those of the game at hand", async (tab) => {
  for (const [address, has, lacks] of [
    ["#/lock", /-1 fits 2/, /challenge/],
    ["#/lock?mode=tolerant", /-1 fits 2/, /console/],
    ["#/guess?mode=classic", /repeated guess/, /tournament|warm/],
  ]) {
    await tab.go(address);
    assert(!(await tab.page.isVisible(".rules details li")));
    const hiding = (details) => getComputedStyle(details, "::details-content").contentVisibility;
    assert.equal(await tab.page.$eval(".rules details", hiding), "visible", "Select all is slow.");
    await tab.page.click("text=Our rulings");
    const rulings = await tab.page.innerText(".rules details");
    assert.match(rulings, has);
    assert.doesNotMatch(rulings, lacks);
  }
});
