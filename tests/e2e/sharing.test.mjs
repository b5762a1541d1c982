// Links and challenges: what the friend gets, and what counts as a record.
import assert from "node:assert/strict";
import { scenario } from "./support.mjs";

const SECRETS = [5, 1, 4, 2, 10, 8, 3, 9, 6, 7];
const CHALLENGE = "#/guess?challenge=1-3add172e9880&mode=tournament";

scenario("the cipher's link holds the encrypted text, with or without its key", async (tab) => {
  await tab.go("#/cipher?key=5");
  await tab.fill("#message", "Uptown Funk");
  const link = await tab.copy("Copy link");
  assert.match(link, /#\/cipher\?mode=decrypt&key=5&message=Zuyt%7Cs%25Kzsp$/);
  await tab.click("⇄ Swap");
  assert.equal(await tab.copy("Copy link"), link);
  await tab.page.getByLabel("Leave the key out").check();

  const friend = await tab.friend();
  await friend.go("", await tab.copy("Copy link"));
  assert.match(await friend.hash(), /key=mystery/);
  assert.deepEqual(
    [await friend.value("#key"), await friend.text("#result"), await friend.refusal()],
    ["", "", ""],
  );
  await friend.click("Crack");
  assert.equal(await friend.text("#result"), "Uptown Funk");
});

scenario("a link from release 1 still shows the message that it holds", async (tab) => {
  await tab.go("#/cipher?mode=encrypt&key=5&message=Uptown%20Funk");
  assert.deepEqual(
    [await tab.value("#message"), await tab.text("#result")],
    ["Uptown Funk", "Zuyt|s%Kzsp"],
  );
});

for (const [address, numbers, range, record] of [
  ["#/lock?mode=exact&combination=mystery", [37, 22, 18], "0 to 39", ["1"]],
  ["#/lock?mode=exact&combination=123-456-789", [123, 456, 789], "0 to 999", []],
]) {
  scenario(`${address} can be sent with its numbers hidden`, async (tab) => {
    await tab.loadDice(...numbers);
    await tab.go(address);
    const link = await tab.copy("Copy challenge link");
    const friend = await tab.friend();
    await friend.go("", link);
    assert(!`${link}${await friend.page.innerHTML("#app")}`.includes(numbers.join("-")));
    assert.match(await friend.text(".plate"), RegExp(`\\b${range}\\b`));
    await friend.answer(...numbers);
    assert.deepEqual(
      [await friend.text(".headline"), await friend.figures()],
      ["It opens! ", record],
    );

    await tab.go(`#/lock?mode=tolerant&combination=${numbers.join("-")}`);
    await friend.go("", await tab.copy("Copy challenge link"));
    await friend.answer(...numbers);
    assert.deepEqual(await friend.figures(), [], "Its numbers are known by now.");
    await tab.go("", link);
    await tab.answer(...numbers);
    assert.deepEqual(await tab.figures(), [], "It is the player's own.");
  });
}

scenario("a challenge counts once, and not after starting over", async (tab) => {
  await tab.go(CHALLENGE);
  await tab.answer(5, 1);
  await tab.click("Start over");
  await tab.click("Yes, discard this game");
  await tab.answer(...SECRETS);
  assert.deepEqual(await tab.figures(), ["2", "2"]);
  assert.match(await tab.text("main"), /sets no record/);
});

scenario("one's own challenge does not count, even if release 1 made its link", async (tab) => {
  await tab.secrets(...SECRETS);
  await tab.go("#/guess?mode=tournament");
  await tab.go(CHALLENGE);
  await tab.answer(...SECRETS);
  assert.deepEqual(await tab.figures(), []);
});

scenario("Play again after a challenge starts a new tournament", async (tab) => {
  await tab.loadDice();
  await tab.go("#/guess?mode=tournament");
  await tab.answer(...Array(10).fill(1));
  await tab.go(CHALLENGE);
  await tab.answer(...SECRETS);
  await tab.pause();
  await tab.navigate(() => tab.click("Play again"));
  assert.equal(await tab.hash(), "#/guess?mode=tournament");
  assert.match(await tab.text("#transcript"), /^round 1:\n\n(.*\n){2}Enter a guess:\n$/);
  const [challenge, own] = await tab.page.locator(".last-game pre").allTextContents();
  assert.deepEqual([challenge.match(/^\d+$/m)[0], own.match(/^\d+$/m)[0]], ["5", "1"]);
});

scenario("peeking at one's own lock through its challenge sets no record", async (tab) => {
  await tab.loadDice(37, 22, 18);
  await tab.go("#/lock?combination=mystery");
  await tab.go("", await tab.copy("Copy challenge link"));
  await tab.answer(0, 0, 0);
  await tab.click("Give up");
  await tab.click("Yes, show the numbers");
  await tab.go("#/lock?combination=mystery");
  await tab.answer(37, 22, 18);
  assert.deepEqual([await tab.text(".headline"), await tab.figures()], ["It opens! ", []]);
});
