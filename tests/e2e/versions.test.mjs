// A teacher's own version: set on the task sheet, played, written and marked.
import assert from "node:assert/strict";
import { feedback, mark, marked, solution, TWENTY_IN_FIVE, upload, zip } from "./classes.mjs";
import { overSittings, read, scenario } from "./support.mjs";

const LAST_YEARS = solution("guess-hints/Handout");
const TITLE = '<img src=x onerror="alert(1)"> Lab 3 & `more`';
const CLASSIC = "secrets=1-100&tries=unlimited&hints=higher-lower";

const canvas = (...programs) =>
  upload(
    "submissions.zip",
    zip(
      Object.fromEntries(programs.map((text, at) => [`s${at}x_${at + 1}_9${at}_Game.java`, text])),
    ),
  );
const tested = async (tab) => [
  (await tab.verdict())[0],
  await tab.page.getAttribute("#verdict", "data-points"),
  await tab.page.getAttribute("#verdict", "data-out-of"),
];

overSittings(
  "a lab is set, played, written and marked by its links",
  async (tab) => {
    await tab.go("#/");
    await tab.navigate(() => tab.page.getByRole("link", { name: "Teachers" }).click());
    await tab.fill("#title", TITLE);
    await tab.fill("#secrets", "1 to 20");
    await tab.fill("#tries", "5");
    await tab.fill("#points-hints", "4");
    await tab.sees("#task", "from 1 to 20, and the player has five tries");
  },
  async (tab) => {
    await tab.go("#/task");
    assert.equal(await tab.text("h1"), TITLE);
    assert.match(await tab.text("#task"), /by its distance \(4 points\)/);
    const [write, marking] = await Promise.all(
      ["#write-link", "#mark-link"].map((link) => tab.page.getAttribute(link, "href")),
    );
    await tab.follow("Play it");
    await tab.sees("h1", TITLE);
    assert.match(await tab.text("#transcript"), /from 1 to 20\.\n.* in five tries/);
    await tab.reload();
    await tab.follow("Write this one yourself, or test your program");
    assert.equal(await tab.hash(), write);
    await tab.fill("#source", TWENTY_IN_FIVE);
    assert.deepEqual(await tested(tab), ["passes", "10", "10"]);

    await tab.go(marking);
    const rows = await mark(tab, canvas(TWENTY_IN_FIVE, TWENTY_IN_FIVE, LAST_YEARS));
    assert.deepEqual(rows.slice(1), ["s0x passes 10", "s1x passes 10"]);
    assert.match(rows[0], /s2x fails/);
  },
  async (tab) => {
    await tab.go("#/class");
    assert((await marked(tab)).includes("s0x passes 10"));
    const text = (await feedback(tab))["s2x_3_92_feedback.txt"];
    assert.match(text, /other numbers: secrets from 1 to 10 and three tries/);
    assert(text.includes(TITLE));
  },
);

scenario("the form names a bad value, and gives no link until it is mended", async (tab) => {
  await tab.go("#/task");
  await tab.page.click("#higher-or-lower");
  await tab.until("#task", "too high");
  assert.equal(await tab.hash(), `#/task?exercise=guess-hints&${CLASSIC}`);
  assert.equal(await tab.text("#luck"), "");
  await tab.fill("#tries", "5");
  await tab.sees("#luck", "only 31 of the 100 secrets");
  await tab.fill("#tries", "50");
  assert.match(await tab.refused(), /“50” is out of range/);
  assert.equal(await tab.count("#write-link"), 0);
  await tab.fill("#tries", "7");
  const text = await tab.copy("Copy as text");
  assert.match(
    text,
    /^Guessing game with hints\n.*seven tries.*\n {4}too low\n.*class GuessingGame/s,
  );
  assert.match(text, /\nWrite it: file:.*#\/test\?exercise=guess-hints&secrets=1-100&tries=7/);

  for (const page of ["task", "test", "class", "check"]) {
    await tab.go(`#/${page}?exercise=lock-exact&tolerance=5`);
    await tab.sees("[role=alert]", "“tolerance” is refused");
  }
});

scenario("each sheet prints on a page or two, without its form", async (tab) => {
  for (const query of [
    "escape-room&values=9&pattern=50",
    "guess-tournament&tries=20&rounds=20",
    "rocket-cipher",
  ]) {
    await tab.go(`#/task?exercise=${query}`);
    const pages = (await tab.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert(pages <= 2, `${query}: ${pages}`);
  }
  await tab.page.emulateMedia({ media: "print" });
  assert(await tab.page.isHidden("#own-version"));
});

scenario(
  "a wide range narrows, is saved apart and sets no record",
  async (tab) => {
    await tab.secrets(62);
    await tab.go(`#/guess?${CLASSIC}`);
    const slider = tab.page.getByRole("slider");
    const ends = () => tab.page.locator(".wide-line .number").allTextContents();
    await tab.answer(50, 75);
    assert.deepEqual(await ends(), ["51", "74"]);
    await tab.sees(".wide-line li", "75 too high");
    await tab.sees("#answer");
    await tab.click("Coach");
    assert.match(await tab.text(".coach"), /51 to 74/);

    await tab.follow("Leave the lab");
    assert.doesNotMatch(await tab.text("#transcript"), /too low/);
    await tab.go(`#/guess?${CLASSIC}`);
    await slider.press("ArrowLeft");
    await tab.drawn();
    assert.equal(await tab.value("#answer"), "61");
    await slider.tap();
    await slider.fill("62");
    await tab.click("Enter");
    await tab.sees(".news", "You win!");
    assert(!Object.keys(await tab.stored()).some((key) => key.endsWith("records")));
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true },
);

scenario("a version's challenge gives a friend the same game", async (tab) => {
  await tab.secrets(7, 900);
  await tab.go("#/guess?mode=tournament&secrets=1-1000&rounds=2");
  const [link, friend] = [await tab.copy("Copy challenge link"), await tab.friend()];
  await friend.go("", link);
  await friend.answer(7, 1, 1, 1);
  assert.match(await friend.text("#transcript"), /won 1 out of 2 rounds.*professional/s);
});

scenario("last year's solution is told so, and is offered its own numbers", async (tab) => {
  await tab.go("#/test?exercise=guess-hints&secrets=1-20&tries=5");
  await tab.fill("#source", LAST_YEARS);
  assert.equal((await tab.verdict())[0], "fails");
  await tab.sees("#other-numbers", "secrets from 1 to 10 and three tries");
  await tab.click("Test by the program's numbers");
  assert.deepEqual(await tested(tab), ["passes", "7", "7"]);
  await tab.sees("#set-aside", "not the task that you opened");
  const later = await tab.another();
  await later.go("#/");
  await later.follow("Test");
  assert.match(await later.hash(), /secrets=1-20&tries=5/);
  await tab.click("Go back to that task");
  assert.equal((await tab.verdict())[0], "fails");
});

scenario("where most of a class has other numbers, no mark counts until one says", async (tab) => {
  await tab.go("#/class?exercise=guess-hints");
  await mark(tab, canvas(TWENTY_IN_FIVE, TWENTY_IN_FIVE, LAST_YEARS));
  await tab.sees("#numbers-question", "secrets from 1 to 20 and five tries");
  await tab.page.click("#download-marks");
  assert.match(await tab.refused(), /which numbers you set/);
  await tab.page.getByRole("button", { name: "Mark as" }).click();
  assert.deepEqual((await marked(tab)).filter((row) => row.includes("passes")).length, 2);

  await tab.page.selectOption("#exercise", "guess-hints");
  await tab.page.click("#keep-numbers");
  await marked(tab);
  await tab.reload();
  assert((await marked(tab)).includes("s2x passes 7"));
  assert.equal(await tab.count("#numbers-question"), 0);
});

scenario("a saved class of a version opens as that version", async (tab) => {
  await tab.go("#/class");
  await mark(tab, upload("class.json", Buffer.from(read("formats/class-v2-version.json"))));
  await tab.reload();
  await tab.until(".progress", "Lab 3 (a tolerance of ±5, the combination 5-16-30, out of 10)");
  assert.equal(await tab.value(".given"), "9");
  await tab.page.selectOption("#exercise", "lock-exact");
  await tab.until(".progress", "Lock, exact");
  await tab.page.selectOption("#exercise", { index: 8 });
  await tab.until(".progress", "Lab 3");
  await tab.follow("Task sheet");
  assert.equal(await tab.text("h1"), "Lab 3");
});

scenario("a pasted run is not judged by numbers that it was not written for", async (tab) => {
  await tab.go("#/check?exercise=lock-tolerant&tolerance=5");
  await tab.fill("#run", read("cases/transcripts/lock.txt"));
  assert.deepEqual(await tab.verdict(), ["unclear", ""]);
  await tab.sees("#verdict", "only by the handouts' numbers");
  await tab.page.selectOption("#exercise", "lock-tolerant");
  assert.deepEqual(await tab.verdict(), ["follows", ""]);
});
