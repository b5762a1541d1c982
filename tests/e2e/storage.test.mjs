import assert from "node:assert/strict";
import { PREFIX, read, scenario } from "./support.mjs";

scenario("a game survives a reload, another page and another mode", async (tab) => {
  await tab.go("#/guess?mode=tournament");
  await tab.answer(4, 7);
  const run = await tab.text("#transcript");
  await tab.reload();
  for (const name of ["Hints", "Rocket", "Guess"]) await tab.follow(name);
  assert.equal(await tab.text("#transcript"), run);
});

scenario("starting over asks first", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(777);
  await tab.button("Start over").dblclick();
  assert.match(await tab.text("#transcript"), /777/);
  await tab.click("Start over");
  await tab.click("Yes, discard this game");
  await tab.reload();
  assert.equal(await tab.text("#transcript"), "Enter first number:\n");
});

scenario("two tabs add to one set of records, which can be cleared", async (tab) => {
  const other = await tab.another();
  await Promise.all([tab.secrets(1), other.secrets(1)]);
  await tab.go("#/guess?mode=classic");
  await other.go("#/guess?mode=hints");
  await tab.answer(1);
  await other.until(".records dd >> nth=0", "1");
  await other.answer(1);
  await tab.until(".records dd >> nth=0", "2");
  await tab.go("#/");
  assert.deepEqual(await tab.figures(), ["2", "2", "2"]);
  await tab.click("Clear records");
  await tab.click("Yes, clear them");
  await tab.reload();
  assert.deepEqual(await tab.figures(), []);
});

scenario("everything that any version stored opens", async (tab) => {
  await tab.go("#/");
  const rows = (version) => read(`formats/v${version}.tsv`).trim().split("\n").slice(1);
  for (const row of [...rows(1), ...rows(2)]) {
    const [kind, address, stored, shows] = row.split("\t");
    const [area, name] = {
      game: ["localStorage", address],
      last: ["localStorage", `last:${address}`],
      sharing: ["sessionStorage", "sharing"],
      records: ["localStorage", "records"],
      draft: ["sessionStorage", "draft:message"],
    }[kind];
    await tab.page.evaluate(
      ([area, key, value]) => window[area].setItem(key, value),
      [area, PREFIX + name, stored],
    );
    await tab.go(address);
    assert((await tab.text("main")).includes(shows), row);
    assert.equal(await tab.text(".notice"), "");
  }
});

const breakages = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [state, breakStorage] of Object.entries(breakages)) {
  scenario(`with storage ${state}, play goes on with one quiet notice`, async (tab) => {
    await tab.page.addInitScript(breakStorage);
    await tab.go("#/lock");
    await tab.answer(10, 20);
    await tab.follow("Cipher");
    await tab.follow("Lock");
    await tab.answer(30);
    assert.match(await tab.text("#transcript"), /Lock opens/);
    assert.match(await tab.text(".notice"), /blocked or full/);
    assert.equal(await tab.refusal(), "");
  });
}

for (const [state, save] of Object.entries({ corrupt: "\u0000{%", newer: "v=3&roll=7" })) {
  scenario(`a ${state} save is set aside and never overwritten`, async (tab) => {
    const keys = [`${PREFIX}#/guess?mode=hints`, `${PREFIX}records`];
    await tab.secrets(5);
    await tab.go("#/");
    await tab.page.evaluate(
      ([keys, save]) => keys.map((key) => localStorage.setItem(key, save)),
      [keys, save],
    );
    await tab.follow("Guess");
    await tab.until(".notice", "set aside");
    await tab.answer(5);
    await tab.reload();
    assert.match(await tab.text("#transcript"), /RIGHT!/);
    assert.deepEqual([(await tab.figures())[0], await tab.text(".notice")], ["1", ""]);
    const stored = await tab.stored();
    assert.deepEqual(
      keys.map((key) => stored[key]),
      [save, save],
    );
  });
}

scenario("full storage is reported after an earlier notice, even a dismissed one", async (tab) => {
  await tab.go("#/");
  await tab.page.evaluate((key) => localStorage.setItem(key, "{"), `${PREFIX}records`);
  await tab.follow("Guess");
  await tab.until(".notice", "set aside");
  await tab.click("OK");
  await tab.page.evaluate(breakages.full);
  await tab.click("5");
  await tab.until(".notice", "blocked or full");
});

scenario("storage in which no key is free does not stop the game", async (tab) => {
  await tab.page.addInitScript(() => {
    Storage.prototype.getItem = () => "{";
  });
  await tab.go("#/lock");
  await tab.answer(10, 20, 30);
  assert.match(await tab.text("#transcript"), /Lock opens/);
  await tab.until(".notice", "blocked or full");
});

scenario("the header and the cards lead back to where each page was left", async (tab) => {
  await tab.go("#/escape-room?mode=quiz");
  await tab.answer("Ada");
  await tab.follow("Rocket");
  await tab.fill("#size", "7");
  await tab.follow("Cipher");
  await tab.fill("#message", "Zuyt|s%Kzsp");
  await tab.fill("#key", "9");
  await tab.click("Crack");
  await tab.follow("Escape");
  assert.match(await tab.text("#transcript"), /Ada/);
  await tab.follow("Cipher");
  assert.equal(await tab.text("#result"), "Uptown Funk");

  const later = await tab.another();
  await later.go("#/");
  assert.deepEqual(await later.page.locator("nav .under-way").allTextContents(), ["Escape"]);
  assert.equal(await later.page.locator(".badge:visible").count(), 1);
  await later.navigate(() => later.page.click(".card.under-way"));
  assert.equal(await later.hash(), "#/escape-room?mode=quiz");
  await later.follow("Rocket");
  assert.equal(await later.value("#size"), "7");
});

scenario(
  "a message that came by link is there on coming back, and spares the draft",
  async (tab) => {
    await tab.go("#/cipher");
    await tab.fill("#message", "mine");
    await tab.go("#/cipher?mode=decrypt&key=mystery&message=Zuyt%7Cs%25Kzsp");
    await tab.click("Crack");
    await tab.follow("Lock");
    await tab.follow("Cipher");
    assert.equal(await tab.text("#result"), "Uptown Funk");
    await tab.go("#/cipher");
    assert.equal(await tab.value("#message"), "mine");
  },
);

scenario("starting over in the middle of a round ends the streak", async (tab) => {
  await tab.secrets(5, 5);
  await tab.go("#/guess");
  await tab.answer(5);
  await tab.pause();
  await tab.answer("", 1);
  assert.deepEqual(await tab.figures(), ["1", "1"]);
  await tab.click("Start over");
  await tab.click("Yes, discard this game");
  assert.deepEqual(await tab.figures(), ["1", "0"]);
});

scenario("a game under way in another mode is marked", async (tab) => {
  await tab.go("#/guess?mode=tournament");
  await tab.answer(1);
  await tab.follow("Hints");
  assert.deepEqual(await tab.page.locator(".under-way").allTextContents(), ["Guess", "Tournament"]);
});
