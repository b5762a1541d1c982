import assert from "node:assert/strict";
import { QUIZ_PATTERN, read, scenario, VALUES } from "./support.mjs";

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
  assert.match(await tab.text(".news"), /You escaped! .* The master code is 0, and zero is even/);
  assert.doesNotMatch(await tab.text(".news"), /handout/);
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
  await tab.cell(7).click({ clickCount: 3 });
  await tab.cell(14).dblclick();
  await tab.click("Enter");
  assert.match(await tab.text(".news"), /17 has the digit 7/);
  await tab.reload();
  await tab.cell(17).click();
  assert.equal(await tab.value("#answer"), "FIZZ 17, BUZZ 14, FIZZBUZZ 7");
  await tab.click("Enter");

  await hides(/00:45|Midnight/);
  await tab.answer("00:00:45");
  await tab.click("Midnight escape!");
  await hides(/= 28/);
  await tab.answer(28);
  assert.match(await tab.text(".news"), /55 out of 100/);
  assert.equal(await tab.text(".score"), "55/100");
  assert.deepEqual(await tab.figures(), ["55"]);
  assert.doesNotMatch(await tab.text(".puzzle >> nth=0"), /✓/);
});

scenario("a second miss in the quiz gives the answer", async (tab) => {
  await tab.go("#/escape-room?mode=quiz");
  await tab.answer("Ada", "King", 8, 9);
  assert.match(await tab.text(".news"), /3 \+ 4\. The answer is: 7/);
});

scenario("a memory miss in the quiz is explained", async (tab) => {
  await tab.loadDice(2);
  await tab.go("#/escape-room?mode=quiz");
  await tab.answer("A1", "B2", 3, ...VALUES, 12);
  assert.match(await tab.text(".news"), /Value 3 was 67, not 12\. .* 25 points/);
});

scenario("after a click or a Space on a cell, Enter sends the pattern", async (tab) => {
  const clicks = { 13: 1, 6: 2, 9: 2, 12: 2, 15: 2, 18: 2, 3: 3 };
  for (const mark of [(cell) => cell.click(), (cell) => cell.press("Space")]) {
    await tab.go("#/escape-room?mode=quiz");
    await tab.reachPattern();
    for (const [number, times] of Object.entries(clicks)) {
      for (let time = 0; time < times; time++) await mark(tab.cell(number));
    }
    await tab.page.keyboard.press("Enter");
    await tab.until(".puzzle:has(.pattern)", "30 of 30");
    await tab.answer("0:0:45");
    assert.match(await tab.text("#transcript"), /00:00:45/);
    await tab.page.evaluate(() => localStorage.clear());
  }
});

scenario("a pattern that cannot be read costs no points and wipes no marks", async (tab) => {
  await tab.go("#/escape-room?mode=quiz");
  await tab.reachPattern();
  await tab.cell(13).click();
  await tab.page.keyboard.press("ControlOrMeta+a");
  await tab.page.keyboard.type("buzz 6 banana\n");
  assert.match(await tab.refused(), /“BANANA”.*like this: FIZZ 13/);
  assert.deepEqual(await tab.page.locator(".pattern :is(.fizz, .buzz)").allTextContents(), [
    "13 FIZZ",
  ]);
  await tab.answer("FIZZ BUZZ 3, fizz 13, buzz 6 9 12 15 18");
  assert.match(await tab.text(".puzzle:has(.pattern)"), /30 of 30/);
});

scenario("unsent marks outlive their tab", async (tab) => {
  await tab.go("#/escape-room?mode=quiz");
  await tab.reachPattern();
  await tab.cell(2).click();
  await tab.cell(3).click();
  await tab.page.keyboard.type(", buzz 6");
  const later = await tab.another();
  await tab.page.close();
  await later.go("#/escape-room?mode=quiz");
  assert.deepEqual(
    [await later.text(".buzz"), await later.value("#answer")],
    ["6 BUZZ", "FIZZ 2 3, buzz 6"],
  );
});

scenario("the last game is hidden while a value is to be recalled", async (tab) => {
  await tab.go("#/escape-room");
  await tab.answer("Ada", "King", ...VALUES);
  await tab.recall();
  await tab.pause();
  await tab.answer("", "Ada", "King", ...VALUES);
  assert.doesNotMatch(await tab.text(".columns"), /67|89/);
});

const DOUBLES = {
  click: (tab) => tab.button("Enter").dblclick(),
  Enter: (tab) => tab.page.keyboard.type("\n\n"),
};

for (const [name, sendTwice] of Object.entries(DOUBLES)) {
  scenario(`a double ${name} on a wrong answer is one miss`, async (tab) => {
    // The clock stands still, so the second press comes at once however slow the machine is.
    await tab.page.clock.setFixedTime(Date.now());
    const missesOnce = async (working) => {
      await sendTwice(tab);
      await tab.sees(".news", working);
      assert.doesNotMatch(await tab.text(".news"), /The answer is/);
    };
    await tab.go("#/escape-room?mode=quiz");
    await tab.answer("A1", "B2");
    await tab.page.keyboard.type("4");
    await missesOnce("adds up each digit");
    await tab.answer(3, ...VALUES);
    await tab.recall();
    await tab.cell(13).click();
    await missesOnce("3 has the digit 3");
    await tab.cell(12).click();
    await tab.click("Enter");
    await tab.sees(".news", "The answer is");
  });
}

for (const sign of ["", "-"]) {
  scenario(`the quiz does not round ${sign}59.998 up and then want it cut`, async (tab) => {
    await tab.loadDice();
    await tab.go("#/escape-room?mode=quiz");
    const values = [60, 60, 60, 60, 60, 59.99, 60].map((value) => sign + value);
    await tab.answer("A1", "B2", 3, ...values, QUIZ_PATTERN);
    await tab.sees(".news", `your average, ${sign}59.99…`);
    await tab.answer(`${sign}0:0:59`, sign ? "time" : "midnight");
    await tab.sees(".news", `first digit of the average (${sign}59.99…)`);
    await tab.answer(3 * 5 * 5);
    await tab.sees(".news", "100 out of 100");
    assert((await tab.text("#transcript")).includes(`Average: ${sign}60.00`));
  });
}

scenario("two tabs mark the same cells, and neither offers them as the time", async (tab) => {
  const other = await tab.another();
  await tab.go("#/escape-room?mode=quiz");
  await tab.reachPattern();
  await tab.cell(13).click();
  await other.go("#/escape-room?mode=quiz");
  await other.cell(6).dblclick();
  await tab.sees(".pattern .buzz", "6 BUZZ");
  await tab.cell(9).dblclick();
  await other.sees(".pattern .buzz", "9 BUZZ");
  for (const each of [tab, other]) assert.equal(await each.value("#answer"), "FIZZ 13, BUZZ 6 9");

  await tab.answer(QUIZ_PATTERN);
  await other.sees("[for=answer]", "The time");
  assert.equal(await other.value("#answer"), "");
});

scenario("a half-typed answer lasts until its question is answered, in any tab", async (tab) => {
  const other = await tab.another();
  await tab.go("#/escape-room");
  await tab.page.keyboard.type("Ad");
  await tab.reload();
  assert.equal(await tab.value("#answer"), "Ad");
  await tab.follow("Rocket");
  await other.go("#/escape-room");
  await other.answer("Ada");
  await tab.follow("Escape");
  await tab.sees("[for=answer]", "last name");
  assert.equal(await tab.value("#answer"), "");
});
