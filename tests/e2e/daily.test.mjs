import assert from "node:assert/strict";
import { keyOf, launch, openLock, setCourse, stageOf, swipe } from "./launch.mjs";
import { overSittings, PREFIX, read, scenario } from "./support.mjs";

/** The clock runs on from this local time. */
const at = (tab, time) => tab.page.clock.setSystemTime(new Date(time));
const DAY = "2027-01-05T12:00";

for (const [width, height, colorScheme] of [
  [320, 568, "light"],
  [360, 640, "light"],
  [360, 640, "dark"],
]) {
  scenario(
    `${width}×${height}, ${colorScheme}: a launch is played by touch alone, all on the first screen`,
    async (tab) => {
      const inSight = async (selector) => {
        await tab.sees(`.strip li, .news, ${selector}`);
        const state = () => [scrollY, document.activeElement.matches("[type=text]")];
        assert.deepEqual(await tab.page.evaluate(state), [0, false], "A keyboard would come up.");
      };
      const tap = (target) => target.tap().then(tab.drawn);
      await at(tab, DAY);
      await tab.go("#/");
      await tab.navigate(() => tab.page.tap(".launch-card"));
      await inSight("#signal, .reading, [type=range], #key, #key + button");
      assert.equal(await tab.count("#crack"), 0);

      const key = await keyOf(tab);
      await swipe(tab, ".slide", 100, 0);
      assert.equal(await tab.value("#key"), "5");
      const slider = tab.page.locator("[type=range]");
      const track = await slider.boundingBox();
      await slider.tap({ position: { x: (track.width * key) / 95, y: track.height / 2 } });
      const missing = key - Number(await tab.value("#key"));
      for (let taps = 0; taps < Math.abs(missing); taps++)
        await tap(tab.button(missing > 0 ? "One key up" : "One key down"));
      await tab.sees(".reading", "its digits add up to");
      await tap(tab.button("Enter"));

      await openLock(tab, async (number, position) => {
        await inSight(".clues li, .wheel, .plate, #answer + button");
        const dial = `.wheel >> nth=${position}`;
        const shown = async () => Number(await tab.page.getAttribute(dial, "aria-valuenow")) || 20;
        const distance = number - (await shown());
        if (Math.abs(distance) > 2) await swipe(tab, dial, 0, distance * -9);
        await tap(tab.page.locator(dial));
        while ((await shown()) !== number)
          await tap(tab.page.locator(`${dial} >> .${number > (await shown()) ? "up" : "down"}`));
        if (position === 2) await tap(tab.button("Enter"));
      });
      await setCourse(tab, async (number) => {
        await inSight(".number-line button, .planet");
        await tap(tab.button(String(number)));
      });
      await inSight("#rocket, .debrief dd, .headline, .answer-bar button");
      assert.equal(await tab.count(".strip .open:nth-child(-n + 2)"), 2);

      const back = tab.page.getByRole("link", { name: "The day before" });
      const place = await back.boundingBox();
      await tab.navigate(() => back.tap());
      await inSight("#key, .days strong");
      assert.deepEqual(await back.boundingBox(), place);
    },
    { viewport: { width, height }, hasTouch: true, isMobile: true, colorScheme },
  );
}

scenario("by keyboard, and its result spoils nothing", async (tab) => {
  await at(tab, DAY);
  await tab.go("#/daily");
  const [signal, key] = [await tab.text("#signal"), await keyOf(tab)];
  await tab.answer("x");
  assert.match(await tab.refusal(), /not a number.*A key is/);
  await tab.answer(key + 1);
  await tab.sees(".news", `Key ${key + 1} does not make it read`);
  await tab.page.keyboard.press("ArrowDown");
  await tab.drawn();
  assert.deepEqual([await tab.value("#key"), await tab.text("#signal")], [String(key), signal]);
  await tab.page.keyboard.press("Enter");
  await tab.drawn();
  await openLock(tab);
  await setCourse(tab);
  assert.equal(await stageOf(tab), "launched");
  const boosters = await tab.count(".strip .open");
  assert.match(
    await tab.page.getAttribute("#rocket", "aria-label"),
    RegExp(`${boosters} boosters`),
  );
  await tab.page.keyboard.press("Tab");
  assert.equal(await tab.text(":focus"), "Copy result");
  assert.match(
    await tab.copy("Copy result"),
    /^Locks & Rockets: Launch day 2027-01-05\n🚀🔥+ [23] of 3 boosters\n📡 2 tries\n🔒 [123] attempts?\n🎯 [✅❌]{3}\nfile:\S+#\/daily\?date=2027-01-05$/u,
  );

  const friend = await tab.friend();
  await at(friend, "2031-06-01T09:00");
  await friend.go("#/daily?date=2027-01-05");
  assert.equal(await friend.text("#signal"), signal);
});

overSittings(
  "midnight takes no game away, and the streak counts only each day's own",
  async (tab) => {
    await at(tab, "2027-01-05T23:58");
    await tab.go("#/daily");
    await tab.answer(await keyOf(tab));
    await at(tab, "2027-01-06T00:01");
    await tab.reload();
    assert.deepEqual([await tab.hash(), await stageOf(tab)], ["#/daily?date=2027-01-05", "lock"]);
  },
  async (tab) => {
    await at(tab, "2027-01-06T08:00");
    await tab.go("#/");
    assert.match(await tab.text(".challenges"), /Finish yesterday's launch/);
    await tab.go("#/daily");
    await launch(tab);
    assert.equal(await tab.hash(), "#/daily");
    await tab.follow("Finish yesterday's launch");
    await openLock(tab);
    await setCourse(tab);
    await tab.sees(".news", "2 days in a row");

    await tab.go("#/daily?date=2027-01-04");
    assert.match(await tab.text("#daily"), /does not count for your streak/);
    await launch(tab);
    await tab.go("#/");
    await tab.sees(".launch-card", "2 in a row");
    await at(tab, "2027-01-08T00:01");
    await tab.go("#/daily?date=2027-01-07");
    await launch(tab);
    assert.deepEqual(await tab.figures(), ["0", "2"]);
  },
);

scenario(
  "a launch that is open at midnight still counts, and the tab learns the new day",
  async (tab) => {
    await at(tab, "2027-01-05T23:59");
    await tab.go("#/daily");
    await at(tab, "2027-01-06T00:01");
    await launch(tab);
    assert.deepEqual(await tab.figures(), ["1", "1"]);
    await at(tab, "2027-01-07T08:00");
    await tab.page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
    await tab.until(".records dd >> nth=0", "0");
    await tab.follow("Today's launch");
    assert.equal(await stageOf(tab), "cipher");
  },
);

scenario(
  "today is the player's own, and a later day is refused",
  async (tab) => {
    await at(tab, "2027-01-05T12:00Z");
    await tab.go("#/daily?date=2027-01-06");
    await tab.sees(".days", "Today");
    await tab.go("#/daily?date=2027-01-07");
    assert.match(await tab.refusal(), /2027-01-07 has not come yet/);
    assert.equal(await tab.count("#signal"), 0);
    await tab.follow("Play today's launch");
    await tab.follow("The day before");
    assert.equal(await tab.hash(), "#/daily?date=2027-01-05");
  },
  { timezoneId: "Pacific/Auckland" },
);

scenario(
  "another one is rolled by the browser's crypto, is saved, and earns no streak",
  async (tab) => {
    await tab.loadDice(30);
    await tab.go("#/daily?date=2026-12-01");
    await launch(tab);
    await tab.pause();
    await tab.navigate(() => tab.click("Another one"));
    assert.deepEqual([await tab.hash(), await keyOf(tab)], ["#/daily?date=practice", 8 + 30]);
    await tab.answer(38);
    await tab.reload();
    await openLock(tab);
    await setCourse(tab);
    assert.deepEqual(await tab.figures(), []);
    await tab.pause();
    await tab.answer("");
    assert.equal(await stageOf(tab), "cipher");
  },
);

scenario("stored launches open", async (tab) => {
  await tab.go("#/");
  for (const row of read("formats/launch.tsv").split("\n")) {
    const [kind, address, stored, shows] = row.split("\t");
    if (kind !== "game") continue;
    await tab.page.evaluate((entry) => localStorage.setItem(...entry), [PREFIX + address, stored]);
    await tab.go(address);
    assert((await tab.text("#transcript")).includes(shows), address);
  }
});

scenario(
  "each stage has its moment, and then the rocket flies",
  async (tab) => {
    await tab.go("#/daily?date=practice");
    await launch(tab);
    await tab.reload();
    assert.equal(await tab.count(".milestone"), 0);
    await tab.sees("#rocket");
    await tab.click("Another one");
    await tab.answer(await keyOf(tab));
    assert.match(await tab.text(".milestone"), /It reads!1 try★ Within par: a booster/);
    await tab.page.waitForSelector(".milestone", { state: "hidden" });
    await openLock(tab);
    await setCourse(tab);
    await tab.page.waitForSelector(".craft.flying", { state: "attached" });
  },
  { reducedMotion: "no-preference" },
);
