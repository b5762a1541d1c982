// dist/index.html as a file: its size, where it runs, and what it may do.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "./browser.mjs";
import { FILE, read, scenario } from "./support.mjs";

const release = read("../dist/index.html");

test("no accident has made the release larger than 1,500 kB gzipped", () => {
  const bytes = gzipSync(release).length;
  assert(bytes <= 1_500_000, `${bytes} bytes`);
});

scenario("it runs under a sub-path and asks for nothing else", async (tab) => {
  const { origin, requests } = await serve({ "/course/games/": release });
  await tab.go("", `${origin}/course/games/?fbclid=1`);
  for (const name of ["Escape", "Guess", "Rocket", "Cipher", "Test", "Console run"])
    await tab.follow(name);
  await tab.fill("#run", read("cases/transcripts/lock.txt"));
  assert.deepEqual(await tab.verdict(), ["follows", ""]);
  await tab.follow("Lock");
  await tab.answer(14, 20, 30, 13, 17, 31);
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/lock.txt"));
  assert.equal(
    await tab.copy("Copy link"),
    `${origin}/course/games/#/lock?mode=stepwise&combination=10-20-30`,
  );
  assert.deepEqual(requests, ["/course/games/?fbclid=1"]);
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
      "Write and test",
    ]) {
      await tab.navigate(() => tab.page.click(`.card:has(h2:text-is("${title}"))`));
      assert.equal(await tab.text("h1"), title);
      assert.equal(await tab.page.title(), `${title} · Locks & Rockets`);
      assert.match(await tab.text(".rules"), /Our rulings/);
      await tab.navigate(() => tab.page.goBack());
    }
    await tab.navigate(() => tab.page.goForward());
    assert.equal(await tab.text("h1"), "Write and test");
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
    assert(!(await page.isVisible("#loading")));
  },
  { javaScriptEnabled: false },
);

scenario("without WebAssembly it says why", async (tab) => {
  await tab.page.addInitScript(() => delete window.WebAssembly);
  await tab.page.goto(FILE);
  assert.match(await tab.refused(), /need WebAssembly/);
});

scenario("minifying has changed no style", async (tab) => {
  await tab.go("");
  const sources = [read("../style.css"), read("../src/tools.css")];
  const [shipped, written] = await tab.page.evaluate((texts) => {
    // Values with a variable in them are kept as written, so only their necessary spaces count.
    const plain = ({ cssText }) =>
      cssText.replace(/\s+/g, " ").replace(/ ?([,/*]) ?|(\() | (\))/g, "$1$2$3");
    const parsed = texts.map((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
    return [document.styleSheets, parsed].map((sheets) =>
      [...sheets].flatMap((sheet) => [...sheet.cssRules].map(plain)),
    );
  }, sources);
  assert.deepEqual(shipped, written);
});

const inside = (id) => release.indexOf(`<data class="${id}"`) + 1000;

scenario(
  "it says that it is loading, and the games start before the checker has arrived",
  async (tab) => {
    const { promise, resolve } = withResolvers();
    const { origin } = await serve({ "/": resolve });
    const committed = tab.page.goto(`${origin}/#/lock`, { waitUntil: "commit" });
    const response = await promise;
    response.write(release.slice(0, inside("page-module")));
    await committed;
    await tab.until("[role=status]", "Loading");
    response.write(release.slice(inside("page-module"), inside("tools-module")));
    await tab.page.waitForSelector("#answer");
    await tab.answer(10, 20, 30);
    const run = await tab.text("#transcript");
    await tab.page.getByRole("link", { name: "Test", exact: true }).click();
    await tab.until("[role=status]", "Loading this page");
    response.end(release.slice(inside("tools-module")));
    await tab.page.waitForSelector("#source");
    await tab.follow("Console run");
    await tab.fill("#run", run);
    assert.deepEqual(await tab.verdict(), ["follows", ""]);
  },
);

function withResolvers() {
  let resolve;
  const promise = new Promise((resolver) => {
    resolve = resolver;
  });
  return { promise, resolve };
}

for (const [module, shown, headings] of [
  ["page-module", "[role=status]", 0],
  ["tools-module", "#rocket", 1],
]) {
  for (const ending of ["end", "destroy"]) {
    scenario(
      `a download that stops in the ${module} (${ending}) says so, and reloads to the same address`,
      async (tab) => {
        let visits = 0;
        const first = withResolvers();
        const answer = (response) => {
          if (visits++ > 0) return response.end(release);
          response.write(release.slice(0, inside(module)), () => first.resolve(response));
        };
        const { origin } = await serve({ "/": answer });
        await tab.page.goto(`${origin}/#/rocket?size=3&boosters=1`, { waitUntil: "commit" });
        // A broken connection takes with it what the browser has not read yet.
        await tab.page.waitForSelector(shown);
        (await first.promise)[ending]();
        assert.match(await tab.refused(), /download broke off/);
        assert.equal(await tab.count("h1"), headings);
        await Promise.all([tab.page.waitForEvent("load"), tab.button("Reload").click()]);
        assert.deepEqual([await tab.value("#size"), await tab.refusal()], ["3", ""]);
      },
      { mayThrow: true },
    );
  }
}

scenario(
  "Trunk's build of index.html plays and checks",
  async (tab) => {
    const folder = new URL("../../target/trunk/", import.meta.url);
    const files = readdirSync(folder).map((name) => [
      `/${name}`,
      readFileSync(new URL(name, folder)),
    ]);
    const { origin } = await serve(Object.fromEntries(files));
    await tab.go("#/lock", `${origin}/index.html`);
    await tab.answer(10, 20, 30);
    const run = await tab.text("#transcript");
    await tab.follow("Test");
    await tab.follow("Console run");
    await tab.fill("#run", run);
    assert.deepEqual(await tab.verdict(), ["follows", ""]);
  },
  { mayThrow: true },
);
