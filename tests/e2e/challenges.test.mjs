// A challenge is the game that its sender meant, and is not lost on the way.
import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const EXACT_LOCK = read("formats/challenge-v2.tsv").match(/^(\S+)\texact\t5-16-30$/m)[1];
const OLD_LOCK = "#/lock?challenge=1-06ca316f1e0a&mode=tolerant";
const TOURNAMENT = "#/guess?challenge=1-3add172e9880&mode=tournament";

async function typeCombination(tab, text) {
  await tab.page.click("#combination");
  await tab.page.keyboard.type(text);
}

for (const [button, address] of [
  ["Copy challenge link", EXACT_LOCK],
  ["Copy link", "#/lock?mode=exact&combination=5-16-30"],
]) {
  scenario(`${button} sends a combination that was typed and not set`, async (tab) => {
    await tab.go("#/lock");
    await typeCombination(tab, "5-16-30");
    await tab.follow("Exact");
    assert.equal(new URL(await tab.copy(button)).hash, address);
    await tab.sees(".plate", "5-16-30");
    assert.equal(await tab.value("#combination"), "");
  });
}

scenario(
  "a combination that cannot be read is refused in sight, and no other is sent",
  async (tab) => {
    await tab.go("#/lock");
    await tab.page.evaluate(() => navigator.clipboard.writeText("kept"));
    await typeCombination(tab, "5-16");
    await tab.click("Copy challenge link");
    await tab.sees("#combination-refusal", "No link was copied.");
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "kept");
  },
  { viewport: { width: 320, height: 454 } },
);

scenario("a lock's challenge cannot be cut or edited into an easier one", async (tab) => {
  await tab.go(EXACT_LOCK.slice(0, -1));
  await tab.sees("[role=alert]", "cut off");
  await tab.go(`${EXACT_LOCK}&mode=stepwise`);
  await tab.answer(6, 16, 30);
  await tab.sees(".news", "at least one number is off");
});

scenario("a lock's challenge can be given up only after a whole attempt", async (tab) => {
  await tab.go(EXACT_LOCK);
  await tab.answer(1, 2);
  assert(await tab.button("Give up").isDisabled());
  await tab.answer(3);
  await tab.click("Give up");
  await tab.click("Yes, show the numbers");
  await tab.sees(".plate", "5-16-30");
});

scenario("numbers that a link of version 1 has shown set no record in a new one", async (tab) => {
  await tab.go(OLD_LOCK);
  const newLink = await tab.copy("Copy challenge link");
  const friend = await tab.friend();
  await friend.go(OLD_LOCK);
  await friend.click("Give up");
  await friend.click("Yes, show the numbers");
  const numbers = (await friend.text(".plate")).split("-");
  await friend.go("", newLink);
  await friend.answer(...numbers);
  assert.deepEqual([await friend.text(".headline"), await friend.figures()], ["It opens! ", []]);
});

for (const [address, mode, game] of [
  [EXACT_LOCK, "Exact", "lock"],
  [OLD_LOCK, "Tolerant", "lock"],
  [TOURNAMENT, "Tournament", "tournament"],
]) {
  scenario(`${address} is left only on purpose, and is remembered`, async (tab) => {
    const back = `Back to your ${game} challenge`;
    await tab.go(address);
    await tab.answer(9);
    const run = await tab.text("#transcript");
    assert.deepEqual(await tab.page.locator(".modes a").allTextContents(), [mode, "Leave it"]);
    await tab.page.getByRole("link", { name: mode }).click();
    assert.equal(await tab.hash(), address);

    await tab.follow("Leave it");
    await tab.follow(back);
    await tab.follow("Leave it");
    await tab.follow("Locks & Rockets");
    await tab.navigate(() => tab.page.click(".card.under-way"));
    assert.equal(await tab.text("#transcript"), run);

    await tab.follow("Leave it");
    await tab.answer(9);
    await tab.follow("Locks & Rockets");
    await tab.sees(".challenges", back);
    await tab.follow(back);
    assert.equal(await tab.text("#transcript"), run);
  });
}

scenario("a finished challenge is no longer offered", async (tab) => {
  await tab.go(EXACT_LOCK);
  await tab.answer(5, 16, 30);
  await tab.follow("Locks & Rockets");
  assert.equal(await tab.count(".challenges a, .under-way"), 0);
});

scenario("“Game under way” leads to that game", async (tab) => {
  for (const elsewhere of ["Exact", "Use a known lock"]) {
    await tab.go("#/lock?combination=mystery");
    await tab.answer(777);
    await tab.follow(elsewhere);
    await tab.follow("Locks & Rockets");
    await tab.navigate(() => tab.page.click(".card.under-way"));
    await tab.sees(".tumblers", "777");
  }
});
