import assert from "node:assert/strict";
import axe from "axe-core";
import { escapeRooms, upload } from "./classes.mjs";
import { keyOf, openLock, setCourse } from "./launch.mjs";
import { read, scenario, VALUES } from "./support.mjs";

/** Each address, and the steps to every state of it that looks different. */
const TOURS = {
  "#/": [],
  "#/nowhere": [],
  "#/daily": [
    async (tab) => tab.answer(await keyOf(tab)),
    (tab) => tab.answer(99, 20, 30, 10),
    (tab) => tab.answer(99, 99).then(() => openLock(tab)),
    setCourse,
    (tab) => tab.follow("Locks & Rockets"),
  ],
  "#/daily?date=9999-01-01": [],
  "#/escape-room": [(tab) => tab.answer("A1", "x".repeat(200), ...VALUES), (tab) => tab.recall()],
  "#/escape-room?mode=quiz": [
    (tab) => tab.answer("A1", "B2", 3, ...VALUES).then(() => tab.recall()),
    (tab) => tab.answer("fizz 13 buzz 6 9 12 15 18 fizzbuzz 3", "0:0:45"),
  ],
  "#/lock": [(tab) => tab.answer(999, 20, 999, 10, 999, "x"), (tab) => tab.answer(0, 10, 20, 30)],
  "#/guess?mode=tournament": [
    (tab) => tab.answer(1, 9, 9, 9, 2, 3).then(() => tab.click("Coach")),
    (tab) => tab.click("Start over"),
  ],
  "#/guess": [
    (tab) => tab.answer(9, 9, 9),
    (tab) =>
      tab
        .pause()
        .then(() => tab.answer(""))
        .then(() => tab.page.click(".last-game summary")),
  ],
  "#/guess?secrets=1-100&tries=unlimited&hints=higher-lower&title=Lab": [
    (tab) => tab.answer(50, 1),
  ],
  "#/guess?mode=tournament&secrets=0-20&rounds=20&hot=2&warm=9": [(tab) => tab.answer(20, 0, 20)],
  "#/escape-room?mode=quiz&values=9&pattern=50": [(tab) => tab.answer("A1", "B2", 3, ...VALUES)],
  "#/task": [
    (tab) => tab.page.selectOption("#exercise", "guess-tournament"),
    (tab) => tab.fill("#tries", "99"),
  ],
  "#/task?exercise=rocket-cipher": [],
  "#/cipher?mode=decrypt&key=mystery&message=Zuyt": [],
  "#/guess?challenge=1-3add172e9880": [
    (tab) => tab.follow("Leave it"),
    (tab) => tab.follow("Locks & Rockets"),
  ],
  "#/rocket": [
    (tab) => tab.click("Label the parts"),
    (tab) => tab.page.press(".console summary", "Enter"),
    (tab) => tab.click("booster").then(() => tab.click("Show the formulas")),
  ],
  "#/cipher": [
    (tab) => tab.fill("#message", "Zuyt|s%Kzsp%é".repeat(9)).then(() => tab.page.click("#crack")),
  ],
  "#/check": ["rocket-off-by-one", "tournament-typos"].map(
    (name) => (tab) => tab.fill("#run", read(`cases/runs/${name}.txt`)).then(tab.verdict),
  ),
  "#/test": [
    (tab) => tab.click("Try an example with a fault").then(() => tab.until(".failed", "Line 7")),
    async (tab) => {
      await tab.fill("#source", read("solutions/escape-room/Handout.java").replace("/ 6;", "/ 5;"));
      await tab.page.click("#start");
      await tab.answer("A1");
      await tab.until("[data-puzzle]", "Memory bank");
    },
    (tab) => tab.click("Show me").then(() => tab.page.waitForSelector("#stepper[data-line]")),
    (tab) => tab.fill("#source", "class").then(() => tab.until("#verdict", "Before this edit")),
    (tab) => tab.click("Earlier versions"),
    (tab) => tab.fill("#source", read("solutions/lock-exact/Handout.java")).then(tab.verdict),
  ],
  "#/class": [
    async (tab) => {
      await tab.page.setInputFiles("#submissions", escapeRooms(4));
      await tab.page.waitForSelector('#marks[aria-busy="false"] tbody tr');
    },
    async (tab) => {
      await tab.page.setInputFiles("#submissions", upload("s1_a.java", Buffer.from("class A {}")));
      await tab.page.waitForSelector("#add-to-class");
    },
    (tab) => tab.click("Add to this class"),
    (tab) => tab.click("student1x"),
    (tab) => tab.click("Try a repair"),
  ],
};

async function audit(tab, where) {
  const { violations } = await tab.page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    where,
  );
  const overflow = await tab.page.$eval("html", (html) => html.scrollWidth - html.clientWidth);
  assert.equal(overflow, 0, where);
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [320, 1280]) {
    scenario(
      `axe finds nothing and no page scrolls sideways: ${colorScheme}, ${width} px`,
      async (tab) => {
        await tab.loadDice();
        await tab.page.addInitScript(axe.source);
        for (const [address, steps] of Object.entries(TOURS)) {
          await tab.go(address);
          await audit(tab, address);
          for (const step of steps) {
            await step(tab);
            await audit(tab, `${address} ${step}`);
          }
        }
      },
      { colorScheme, viewport: { width, height: 800 } },
    );
  }
}

scenario("a game can be reached and played by keyboard alone, and is announced", async (tab) => {
  const tabTo = async (text, key = "Tab") => {
    for (let presses = 0; presses < 30; presses++) {
      await tab.page.keyboard.press(key);
      if ((await tab.page.evaluate(() => document.activeElement.textContent)) === text) return;
    }
    assert.fail(`${text} cannot be reached`);
  };
  await tab.secrets(5);
  await tab.go("#/");
  await tabTo("Guess");
  await tab.navigate(() => tab.page.keyboard.press("Enter"));
  await tabTo("7", "Shift+Tab");
  await tab.page.keyboard.press("Space");
  await tab.drawn();
  assert.equal(
    await tab.text(".news[role=status]"),
    "7 is warm: 2 away from the secret. You have 2 tries left.",
  );
});

scenario("Escape disarms a confirmation", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(7);
  await tab.click("Start over");
  assert.equal(await tab.count(".danger"), 1);
  await tab.page.keyboard.press("Escape");
  await tab.drawn();
  assert.deepEqual([await tab.count(".danger"), await tab.button("Start over").count()], [0, 1]);
});

scenario("a repeated refusal is announced again", async (tab) => {
  const isRepeated = async (step) => {
    await step();
    const first = await tab.page.waitForSelector("[role=alert] > *");
    await step();
    await tab.page.waitForFunction((old) => !old.isConnected, first);
    assert.notEqual(await tab.refusal(), "");
  };
  await tab.go("#/guess");
  await isRepeated(() => tab.page.keyboard.press("Enter"));
  await tab.go("#/lock");
  await isRepeated(() => tab.click("Set"));
  await tab.go("#/cipher");
  await isRepeated(() => tab.click("Crack"));
  await tab.go("#/check");
  await isRepeated(() => tab.openFile("a.rtf", Buffer.from("{\\rtf1")));
});

scenario(
  "a phone can tap, type a minus sign, and is not autocorrected",
  async (tab) => {
    await tab.secrets(5);
    await tab.go("#/guess");
    await tab.button("5").tap();
    await tab.drawn();
    assert.match(await tab.text("#transcript"), /RIGHT!/);
    await tab.go("#/escape-room");
    await tab.answer("Ada", "King");
    assert.equal(await tab.page.getAttribute("#answer", "inputmode"), "text");
    for (const address of ["#/lock", "#/rocket", "#/cipher", "#/check"]) {
      await tab.go(address);
      const unguarded =
        ":is([type=text], textarea):not([spellcheck=false][autocorrect=off][autocapitalize=off])";
      assert.equal(await tab.count(unguarded), 0, address);
    }
  },
  { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
);

scenario("a page's heading takes the focus, but not from a field that was quicker", async (tab) => {
  await tab.go("#/check");
  assert.equal(await tab.count("h1:focus"), 1);
  await tab.page.addInitScript(() => {
    // As on a slow machine, where Yew shows a page some time before it runs its effects.
    let now = Date.now();
    Date.now = () => (now += 20);
    const enter = () => document.querySelector("#run")?.focus();
    new MutationObserver((_, observer) => {
      enter();
      if (document.activeElement?.id === "run") observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await tab.reload();
  assert.equal(await tab.count("#run:focus"), 1);
});
