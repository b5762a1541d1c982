import assert from "node:assert/strict";
import { FILE, read, scenario } from "./support.mjs";

const PICTURE = read("cases/rockets/size-3-boosters-1.txt");

scenario("fields and sliders draw the rocket, and a refusal leaves it", async (tab) => {
  await tab.go("#/rocket");
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/rocket.txt"));
  await tab.fill("#size", "3");
  await tab.page.getByLabel("Boosters slider").press("ArrowLeft");
  assert.deepEqual([await tab.value("#boosters"), await tab.text("pre#rocket")], ["1", PICTURE]);
  await tab.fill("#size", "51");
  assert.match(await tab.refusal(), /from 1 to 50/);
  assert.equal(await tab.text("pre#rocket"), PICTURE);
  assert.equal(await tab.copy("Copy link"), `${FILE}#/rocket?size=3&boosters=1`);
  assert.match(await tab.page.getAttribute("#rocket", "aria-label"), /size 3 with 1 booster/);
});

scenario(
  "labels and flames are never part of the picture",
  async (tab) => {
    await tab.go("#/rocket?size=3&boosters=1");
    await tab.click("Label the parts");
    assert.equal(await tab.text(".labels"), "spacecraftLEM adapterinstrument unit1 boostertail");
    await tab.page.clock.install();
    await tab.page.clock.pauseAt(Date.now() + 60_000);
    await tab.click("Launch");
    assert.equal(await tab.text(".countdown"), "3");
    await tab.page.clock.runFor(2200);
    assert.equal(await tab.text(".countdown"), "Lift-off!");
    assert(await tab.page.isVisible(".flying .flames"));
    assert.equal(await tab.text("pre#rocket"), PICTURE);
    assert.equal(await tab.copy("Copy picture"), PICTURE);
    assert.equal(await tab.download("Download picture"), PICTURE);
    await tab.page.clock.runFor(3000);
    assert.equal(await tab.count(".flames"), 0);
  },
  { reducedMotion: "no-preference" },
);

scenario(
  "any rocket fits its pad on a phone, and can be zoomed",
  async (tab) => {
    for (const query of [
      "size=1&boosters=0",
      "size=50&boosters=0",
      "size=1&boosters=50",
      "size=50&boosters=50",
    ]) {
      await tab.go(`#/rocket?${query}`);
      const [pad, rocket] = await Promise.all(
        [".sky", "#rocket"].map((it) => tab.page.locator(it).boundingBox()),
      );
      assert(rocket.y >= pad.y && rocket.height <= pad.height && rocket.width <= pad.width, query);
      assert(rocket.height > pad.height / 2 || rocket.width > pad.width / 2, query);
    }
    await tab.click("Zoom in");
    assert(await tab.page.$eval(".sky", (sky) => sky.scrollHeight > 50_000));
  },
  { viewport: { width: 320, height: 640 } },
);

scenario(
  "a dragged slider stays under the history's rate limit, and the address ends up right",
  async (tab) => {
    await tab.go("#/rocket");
    const changes = await tab.page.evaluate(async () => {
      let count = 0;
      const replace = history.replaceState.bind(history);
      history.replaceState = (...rest) => ++count && replace(...rest);
      const slider = document.querySelector("[type=range]");
      for (let step = 0; step <= 300; step++) {
        slider.value = step < 300 ? 1 + (step % 5) : 9;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await Promise.resolve();
      }
      return count;
    });
    assert(changes < 50, `${changes} changes`);
    await tab.page.waitForURL(/size=9&/);
  },
);
