import assert from "node:assert/strict";
import { FILE, read, scenario } from "./support.mjs";

const PICTURE = read("cases/rockets/size-3-boosters-1.txt");

scenario("fields and sliders draw the rocket, and a refusal leaves it", async (tab) => {
  await tab.go("#/rocket");
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/rocket.txt"));
  await tab.fill("#size", "3");
  await tab.page.getByLabel("Boosters slider").press("ArrowLeft");
  await tab.drawn();
  assert.deepEqual([await tab.value("#boosters"), await tab.text("pre#rocket")], ["1", PICTURE]);
  await tab.fill("#size", "51");
  assert.match(await tab.refusal(), /from 1 to 50/);
  assert.equal(await tab.text("pre#rocket"), PICTURE);
  await tab.click("Copy picture");
  await tab.until(".toast", "nothing to copy");
  await tab.fill("#size", "3");
  assert.equal(await tab.copy("Copy link"), `${FILE}#/rocket?size=3&boosters=1`);
  assert.match(await tab.page.getAttribute("#rocket", "aria-label"), /size 3 with 1 booster/);
});

scenario(
  "labels and flames are never part of the picture",
  async (tab) => {
    await tab.go("#/rocket?size=3&boosters=1");
    await tab.click("Label the parts");
    assert.equal(await tab.text(".labels"), "spacecraftLEM adapterinstrument unit1 boostertail");
    await tab.click("Launch");
    await tab.until(".countdown", /^[123]$/);
    await tab.page.waitForSelector(".flying .flames");
    assert.equal(await tab.text(".countdown"), "Lift-off!");
    assert.equal(await tab.text("pre#rocket"), PICTURE);
    assert.equal(await tab.copy("Copy picture"), PICTURE);
    assert.equal(await tab.download("Download picture"), PICTURE);
    await tab.page.waitForSelector(".flames", { state: "detached" });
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
    const noseIsInSight = await tab.page.$eval("#rocket", (rocket) => {
      const [nose, at] = [new Range(), rocket.textContent.indexOf("**")];
      nose.setStart(rocket.firstChild, at);
      nose.setEnd(rocket.firstChild, at + 2);
      const { x, y } = nose.getBoundingClientRect();
      return document.elementFromPoint(x + 2, y + 8) === rocket;
    });
    assert(noseIsInSight);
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

scenario(
  "the console never wraps a rocket",
  async (tab) => {
    await tab.go("#/rocket?size=20&boosters=0");
    await tab.page.click(".console summary");
    const rows = await tab.page.$eval("#transcript", (run) => [
      Math.round(run.offsetHeight / Number.parseFloat(getComputedStyle(run).lineHeight)),
      run.textContent.trimEnd().split("\n").length,
    ]);
    assert.equal(rows[0], rows[1]);
  },
  { viewport: { width: 320, height: 568 } },
);

scenario("a part shows its counts at two sizes, and its formulas on request", async (tab) => {
  const counts = (table) =>
    tab.page.$$eval(`.counts >> nth=0 >> table >> nth=${table} >> tbody tr`, (rows) =>
      rows.map((row) =>
        [...row.cells]
          .slice(0, -1)
          .map((cell) => cell.textContent)
          .join(" "),
      ),
    );
  await tab.go("#/rocket?size=1");
  await tab.click("spacecraft");
  assert.deepEqual(await counts(0), ["0 4 0 0", "1 3 1 1"]);
  assert.deepEqual(await counts(1), ["0 6 0 0", "1 5 1 1", "2 4 2 2", "3 3 3 3"]);
  assert.equal(await tab.count(".formulas"), 0);
  await tab.click("Show the formulas");
  assert.match(
    await tab.text(".formulas"),
    /below 2 \* size:\n {2}print " ", 2 \* size \+ 2 - i times/,
  );
  await tab.click("tail");
  assert.deepEqual([await tab.count(".formulas"), await tab.text(".chosen")], [0, "tail"]);
});
