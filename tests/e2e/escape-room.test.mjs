import assert from "node:assert/strict";
import { read, scenario, VALUES } from "./support.mjs";

scenario("the handout's run opens all five locks and explains its code of 0", async (tab) => {
  await tab.loadDice(2);
  await tab.go("#/escape-room");
  await tab.answer(" Alex3 ", "Code7");
  assert.deepEqual(await tab.page.locator(".letters .lit").allTextContents(), ["3", "7"]);
  assert.equal(await tab.count(".bolt.open"), 1);
  await tab.answer(...VALUES, "67.0");
  const run = read("cases/transcripts/escape-room.txt");
  assert.equal(await tab.text("#transcript"), run);
  assert.equal(await tab.copy("Copy"), run);
  assert.equal(await tab.download("Download"), run);
  assert.equal(await tab.count(".doorway.open .bolt.open"), 5);
  assert.match(await tab.text(".news"), /zero is even/);
});

scenario(
  "values are hidden during the question, a miss starts again, and an odd code stays shut",
  async (tab) => {
    await tab.loadDice(1, 5);
    await tab.go("#/escape-room");
    await tab.answer("John2", "Smith9", 10, 11, 12, 13, 14, 15, 12, 10, 11, 12, 13, 14, 15);
    assert.doesNotMatch(await tab.text(".columns"), /1[02-5]/);
    await tab.answer(15);
    assert.equal(
      await tab.text("#transcript"),
      read("cases/transcripts/escape-room-retry-denied.txt"),
    );
    assert.deepEqual([await tab.count(".bolt.open"), await tab.count(".doorway.open")], [4, 0]);
  },
);

scenario("an accent typed as two characters counts as one", async (tab) => {
  await tab.go("#/escape-room");
  await tab.answer("Zoe\u0308", "Núñez");
  assert.match(await tab.text("#transcript"), /generated: 8\n/);
});

scenario("the quiz shows no answer early, explains a miss and scores", async (tab) => {
  const hides = async (answer) => assert.doesNotMatch(await tab.text(".columns"), answer);
  await tab.go("#/escape-room?mode=quiz");
  await tab.answer("A43", "B");
  await hides(/7/);
  await tab.answer(43);
  assert.match(await tab.text(".news"), /4 \+ 3/);
  await hides(/7/);
  await tab.answer(7, ...VALUES);
  await tab.recall();

  assert.doesNotMatch((await tab.text(".pattern")) + (await tab.text("#transcript")), /UZZ|IZZ/);
  const cell = (number) => tab.page.locator(".pattern button").nth(number - 1);
  await cell(7).click({ clickCount: 3 });
  await cell(14).dblclick();
  await tab.click("Enter");
  assert.match(await tab.text(".news"), /17 has the digit 7/);
  await tab.reload();
  await cell(17).click();
  assert.equal(await tab.value("#answer"), "FIZZ 17, BUZZ 14, FIZZBUZZ 7");
  await tab.click("Enter");

  await hides(/00:45|Midnight/);
  await tab.answer("00:00:45");
  await tab.click("Midnight escape!");
  await hides(/= 28/);
  await tab.answer(28);
  assert.match(await tab.text(".news"), /55 out of 100/);
  assert.equal(await tab.text(".figure .value"), "55");
});

scenario("a second miss in the quiz gives the answer", async (tab) => {
  await tab.go("#/escape-room?mode=quiz");
  await tab.answer("Ada", "King", 8, 9);
  assert.match(await tab.text(".news"), /3 \+ 4\. The answer is: 7/);
});
