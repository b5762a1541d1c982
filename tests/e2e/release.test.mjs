// dist/index.html as a file: its size, where it runs, and what it may do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "./browser.mjs";
import { FILE, read, scenario } from "./support.mjs";

const release = read("../dist/index.html");

test("the release is within its budget of 160 kB gzipped", () => {
  const bytes = gzipSync(release).length;
  assert(bytes <= 160_000, `${bytes} bytes`);
});

scenario("it runs under a sub-path and asks for nothing else", async (tab) => {
  const { origin, requests } = await serve({ "/course/games/": release });
  await tab.go("", `${origin}/course/games/`);
  for (const name of ["Escape", "Guess", "Rocket", "Cipher", "Check", "Lock"])
    await tab.follow(name);
  await tab.answer(14, 20, 30, 13, 17, 31);
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/lock.txt"));
  assert.equal(
    await tab.copy("Copy link"),
    `${origin}/course/games/#/lock?mode=stepwise&combination=10-20-30`,
  );
  assert.deepEqual(requests, ["/course/games/"]);
});

scenario(
  "it runs offline from a file, and its home page leads everywhere",
  async (tab) => {
    await tab.go("");
    for (const title of [
      "Escape room",
      "Combination lock",
      "Guessing game",
      "Rocket",
      "Cipher",
      "Check my program",
    ]) {
      await tab.navigate(() => tab.page.click(`.card:has(h2:text-is("${title}"))`));
      assert.equal(await tab.text("h1"), title);
      assert.equal(await tab.page.title(), `${title} · Locks & Rockets`);
      assert.match(await tab.text(".rules"), /Our rulings/);
      await tab.navigate(() => tab.page.goBack());
    }
    await tab.navigate(() => tab.page.goForward());
    assert.equal(await tab.text("h1"), "Check my program");
  },
  { offline: true },
);

scenario(
  "its policy allows no network and no other script",
  async (tab) => {
    const { origin, requests } = await serve({ "/": release });
    await tab.go("", `${origin}/`);
    const outcome = await tab.page.evaluate(async () => {
      document.body.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }),
      );
      return [window.ran, await fetch("/more").catch(() => "refused")];
    });
    assert.deepEqual([outcome, requests], [[undefined, "refused"], ["/"]]);
  },
  { mayThrow: true },
);

scenario(
  "without JavaScript it shows its header and says why",
  async ({ page }) => {
    await page.goto(FILE);
    assert(await page.isVisible("header"));
    assert.match(await page.innerText("body"), /need JavaScript/);
  },
  { javaScriptEnabled: false },
);

scenario("without WebAssembly it says why", async (tab) => {
  await tab.page.addInitScript(() => delete window.WebAssembly);
  await tab.page.goto(FILE);
  assert.match(await tab.refused(), /need WebAssembly/);
});

scenario("a download that was cut short says so", async (tab) => {
  const { origin } = await serve({ "/": release.slice(0, 100_000) });
  await tab.page.goto(origin);
  assert.match(await tab.refused(), /incomplete/);
});
