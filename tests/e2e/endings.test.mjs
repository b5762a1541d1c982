// What happens at the end of every game.
import assert from "node:assert/strict";
import { scenario, VALUES } from "./support.mjs";

/** With dice that always show their lowest face: each game's answers, and how it then ends. */
const GAMES = {
  "#/escape-room": [["A1", "B2", ...VALUES, 45], "won", "You escaped!"],
  "#/escape-room?mode=quiz": [
    ["A2", "B9", 11, 1, 1, 1, 1, 1, 1, 1, "buzz 11", "0:0:1", "midnight", 1],
    "over",
    "Quiz finished",
  ],
  "#/escape-room?mode=play": [["A2", "B9", 1, 1, 1, 1, 1, 1, 1], "lost", "Access denied"],
  "#/lock": [[10, 20, 30], "won", "It opens!"],
  "#/lock?combination=mystery": [[0, 0, 0], "won", "It opens!"],
  "#/guess?mode=classic": [[9, 9, 9], "lost", "Out of tries"],
  "#/guess?mode=tournament": [Array(10).fill(1), "won", "You won 10 of 10"],
};

for (const [address, [answers, outcome, headline]] of Object.entries(GAMES)) {
  scenario(`${address} ends in a state of its own, and loses nothing after it`, async (tab) => {
    await tab.loadDice();
    await tab.go(address);
    const start = await tab.text("#transcript");
    await tab.answer(...answers);
    const run = await tab.text("#transcript");
    assert.equal(await tab.text(`.over.${outcome} .headline`), `${headline} `);
    assert((await tab.page.locator("#answer").boundingBox()).width < 10);

    await tab.pause();
    await tab.answer(7);
    assert.equal(await tab.text("#transcript"), run, "A stray guess starts nothing.");
    await tab.sees(".headline");

    await tab.page.keyboard.type("8");
    await tab.click("Play again");
    const state = async () => [
      await tab.text("#transcript"),
      await tab.value("#answer"),
      await tab.refusal(),
    ];
    assert.deepEqual(await state(), [start, "", ""]);

    await tab.answer(...answers);
    await tab.pause();
    await tab.page.keyboard.press("Enter");
    await tab.reload();
    assert.deepEqual(await state(), [start, "", ""]);
    await tab.page.click(`.last-game summary:has-text("${headline}")`);
    assert.equal(await tab.page.innerText(".last-game pre"), run);
  });
}

scenario("the last tournament keeps its result and its challenge link", async (tab) => {
  await tab.loadDice();
  await tab.go("#/guess?mode=tournament");
  await tab.answer(...Array(10).fill(1));
  const result = await tab.copy("Copy result");
  await tab.pause();
  await tab.answer("");
  await tab.page.click(".last-game summary");
  assert.equal(await tab.copy("Copy result"), result);
});

scenario("after a click on a button, typing goes on in the field", async (tab) => {
  await tab.secrets(5);
  await tab.go("#/guess");
  await tab.click("Coach");
  await tab.click("4");
  await tab.answer(5);
  assert.match(await tab.text("#transcript"), /RIGHT!/);
});
