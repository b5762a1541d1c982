import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const SECRETS = [5, 1, 4, 2, 10, 8, 3, 9, 6, 7];
const TOURNAMENT = read("cases/transcripts/guess-tournament.txt");

scenario("a round is played by tapping, typing, or both", async (tab) => {
  await tab.secrets(5);
  await tab.go("#/guess");
  await tab.answer("４", 11);
  assert.match(await tab.refusal(), /from 1 to 10/);
  await tab.click("7");
  assert.deepEqual(await tab.page.locator(".number-line [aria-disabled=true]").allTextContents(), [
    "4 hot",
    "7 warm",
  ]);
  assert.match(await tab.text(".tries"), /1 try left/);
  await tab.click("5");
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/guess-hints-won.txt"));
  assert.doesNotMatch(await tab.text(".board"), /left|Press Enter/);
  await tab.pause();
  await tab.click("Play again");
  assert.match(await tab.text("#transcript"), /Enter a guess:\n$/);
});

scenario("the classic game gives no hints", async (tab) => {
  await tab.secrets(7);
  await tab.go("#/guess?mode=classic");
  await tab.answer(1, 5, 9);
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/guess-classic-lost.txt"));
});

scenario("a tournament needs no click, and its challenge has the same secrets", async (tab) => {
  await tab.secrets(...SECRETS);
  await tab.go("#/guess?mode=tournament");
  await tab.answer(...TOURNAMENT.match(/^\d+$/gm));
  assert.equal(await tab.text("#transcript"), TOURNAMENT);
  assert.equal(await tab.count(".scoreboard .won"), 7);
  assert.deepEqual(
    [await tab.text(".score"), await tab.text(".headline")],
    ["7/10", "You won 7 of 10 "],
  );
  const link = await tab.copy("Copy challenge link");
  assert.equal(
    await tab.copy("Copy result"),
    `Locks & Rockets: 7/10, amateur\n✅❌✅✅❌✅✅❌✅✅\n${link}`,
  );

  const friend = await tab.friend();
  await friend.go("", link);
  await friend.answer(...SECRETS);
  assert.match(await friend.text("#transcript"), /Your rating: hacker/);
});

scenario("the coach shows what is possible, then a better guess", async (tab) => {
  await tab.secrets(5);
  await tab.go("#/guess");
  await tab.click("Coach");
  assert.match(await tab.text(".coach"), /wins 9 rounds in 10/);
  await tab.reload();
  await tab.click("4");
  assert.match(await tab.text(".coach"), /can still be: 3, 5\./);
  assert.equal(await tab.count(".ruled-out"), 7);
  await tab.click("3");
  await tab.click("9");
  assert.match(await tab.text(".coach"), /By try 3, the secret could only be 5, and you guessed 9/);
});

scenario("a double click or a held Enter spends one try", async (tab) => {
  const guesses = async () => (await tab.text("#transcript")).match(/^\d+$/gm);
  await tab.secrets(5, 5, 5);
  await tab.go("#/guess?mode=tournament");
  await tab.button("5").dblclick();
  await tab.fill("#answer", "1");
  await tab.button("Enter").dblclick();
  await tab.fill("#answer", "2");
  for (let repeat = 0; repeat < 5; repeat++) await tab.page.keyboard.down("Enter");
  await tab.page.keyboard.up("Enter");
  await tab.drawn();
  assert.deepEqual([await guesses(), await tab.refusal()], [["5", "1", "2"], ""]);
});

scenario("without crypto it says so, and uses no other source", async (tab) => {
  await tab.page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new Error("unavailable");
    };
  });
  await tab.go("#/guess");
  assert.match(await tab.refused(), /no secure random numbers/);
  assert.equal(await tab.count("#answer"), 0);
});

scenario("Enter starts the next game, but not as a bounce of the last guess", async (tab) => {
  await tab.secrets(5);
  await tab.page.clock.setFixedTime(1_000_000);
  await tab.go("#/guess");
  await tab.answer(5, "");
  assert.match(await tab.text("#transcript"), /RIGHT!/);
  await tab.page.clock.setFixedTime(1_001_000);
  await tab.answer("");
  assert.match(await tab.text("#transcript"), /Enter a guess:\n$/);
});

scenario("each round of a tournament has its moment, and the next needs no click", async (tab) => {
  await tab.secrets(...SECRETS);
  await tab.go("#/guess?mode=tournament");
  assert.match(await tab.text(".legend"), /hot1 away.*warm2 away.*cold3 or more away/);
  await tab.click("5");
  assert.match(await tab.text(".moment.won"), /^5Round 1 won!.*Round 2: 3 tries left/);
  await tab.click("5");
  assert.match(await tab.text(".moment"), /^\?Round 2/);
  await tab.answer(6, 7);
  assert.match(await tab.text(".moment.lost"), /^1Round 2 lost/);
});
