import assert from "node:assert/strict";
import { PREFIX, read, scenario } from "./support.mjs";

const figures = (tab) => tab.page.locator(".figure .value").allTextContents();

scenario("a game survives a reload, another page and another mode", async (tab) => {
  await tab.go("#/guess?mode=tournament");
  await tab.answer(4, 7);
  const run = await tab.text("#transcript");
  await tab.reload();
  for (const name of ["Rocket", "Guess", "Tournament"]) await tab.follow(name);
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
  await other.until(".figure >> nth=0", "1");
  await other.answer(1);
  await tab.until(".figure >> nth=0", "2");
  await tab.go("#/");
  assert.deepEqual(await figures(tab), ["2", "2", "2", "–", "–", "–"]);
  await tab.click("Clear records");
  await tab.click("Yes, clear them");
  await tab.reload();
  assert.deepEqual(await figures(tab), Array(6).fill("–"));
});

scenario("everything that version 1 stored opens", async (tab) => {
  await tab.go("#/");
  for (const row of read("formats/v1.tsv").trim().split("\n").slice(1)) {
    const [kind, address, stored, shows] = row.split("\t");
    const [area, name] = {
      game: ["localStorage", address],
      records: ["localStorage", "records"],
      draft: ["sessionStorage", "draft:message"],
    }[kind];
    await tab.page.evaluate(
      ([area, key, value]) => window[area].setItem(key, value),
      [area, PREFIX + name, stored],
    );
    await tab.navigate(() => tab.page.evaluate((hash) => location.assign(hash), address));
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

for (const [state, save] of Object.entries({ corrupt: "\u0000{%", newer: "v=2&roll=7&wins=9" })) {
  scenario(`a ${state} save is set aside and never overwritten`, async (tab) => {
    const keys = [`${PREFIX}#/guess?mode=hints`, `${PREFIX}records`];
    await tab.secrets(5);
    await tab.go("#/");
    await tab.page.evaluate(
      ([keys, save]) => keys.map((key) => localStorage.setItem(key, save)),
      [keys, save],
    );
    await tab.follow("Guess");
    assert.match(await tab.text(".notice"), /set aside/);
    await tab.answer(5);
    await tab.reload();
    assert.match(await tab.text("#transcript"), /RIGHT!/);
    assert.deepEqual([(await figures(tab))[0], await tab.text(".notice")], ["1", ""]);
    const stored = await tab.stored();
    assert.deepEqual(
      keys.map((key) => stored[key]),
      [save, save],
    );
  });
}
