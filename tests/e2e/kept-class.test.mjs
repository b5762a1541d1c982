// A class and the teacher's work on it outlast the tab and the browser.
import assert from "node:assert/strict";
import { serve } from "./browser.mjs";
import { download, feedback, mark, marked, saved, solution, upload } from "./classes.mjs";
import { overSittings, PREFIX, read, scenario } from "./support.mjs";

const LOCK = solution("lock-exact/Handout");
const row = (name) => `[data-student="${name}"]`;

/** Waits until a tab that is closed would not warn. */
const isSafe = (tab) =>
  tab.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function comment(tab, name, given, text) {
  await tab.fill(`${row(name)} .given`, given);
  await tab.fill(`${row(name)} .comment`, text);
  await isSafe(tab);
}

async function add(tab, files, answer = "#add-to-class") {
  await tab.page.setInputFiles("#submissions", files);
  await tab.page.click(answer);
  return marked(tab);
}

for (const { platform, student, changed, late, column, cells, names } of [
  {
    platform: "canvas",
    student: "müllerørnzoë",
    changed: "müllerørnzoë_4102_990001_Lock-1.java",
    late: "worknone_LATE_4105_990002_Lock.java",
    column: "Lock (9001)",
    cells: [/4101,.*,9.50,100,/, /4102,.*,9.50,75,/, /4105,,,,,100\r?\n/],
    names: ["müllerørnzoë_4102_990001_feedback.txt", "worknone_4105_990002_feedback.txt"],
  },
  {
    platform: "moodle",
    student: "Zoë Müller-Ørn",
    changed: "Zoe\u0308 Mu\u0308ller-Ørn_502_assignsubmission_file_Lock.java",
    late: "No Work_505_assignsubmission_file_Lock.java",
    column: "Grade",
    cells: [/501,.*,100,100.00,/, /502,.*,75,100.00,.*,-,Check the order/, /505,.*,100,100.00,/],
    names: [
      "Zoë Müller-Ørn_502_assignsubmission_file_feedback.txt",
      "No Work_505_assignsubmission_file_feedback.txt",
    ],
  },
]) {
  overSittings(
    `a ${platform} class is marked, reopened, added to and given back`,
    async (tab) => {
      await tab.go("#/class");
      await mark(tab, download(`${platform}-plain.zip`));
      await tab.sees("#forget-class");
      await tab.fill("#out-of", "20");
      await comment(tab, student, "15", "Check the order");
    },
    async (tab) => {
      await tab.go("#/class");
      assert((await marked(tab)).includes(`${student} fails 15`));
      assert.deepEqual(tab.page.workers(), []);

      await add(tab, upload(late, Buffer.from(LOCK)));
      assert((await add(tab, upload(changed, Buffer.from(LOCK)))).includes(`${student} passes 15`));
      await tab.until(row(student), "look again");
      const gradebook = download(`${platform}-plain.csv`);
      if (platform === "canvas")
        gradebook.buffer = Buffer.from(`${gradebook.buffer}"Work, None",4105,,,,,\n`);
      await tab.page.setInputFiles("#gradebook", gradebook);
      await tab.page.selectOption("#gradebook-column", column);
      const filled = (await saved(tab, "#download-gradebook")).toString();
      for (const cell of cells) assert.match(filled, cell);
      const files = await feedback(tab);
      assert.match(files[names[0]], /Mark: 15 of 20, set by the teacher\nComment: Check the order/);
      assert.match(files[names[1]], /Mark: 20 of 20\n/);
      await tab.page.click("#forget-class");
      await tab.click("Yes, erase it");
      await isSafe(tab);
    },
    async (tab) => {
      await tab.go("#/class");
      await tab.page.waitForSelector('#marks[aria-busy="false"]', { state: "attached" });
      assert.equal(await tab.count("#marks tbody tr"), 0);
    },
  );
}

scenario("neither a reload nor another exercise's link changes a mark", async (tab) => {
  await tab.go("#/class?exercise=lock-tolerant");
  await mark(tab, download("reload-exercise.zip"));
  await comment(tab, "dee", "2", "On paper");
  const rows = ["dee unclear 2", "ana fails 4", "ben fails 4", "cyd passes 7"];
  await tab.reload();
  assert.deepEqual(await marked(tab), rows);
  await tab.go("#/class?exercise=lock-exact");
  assert.deepEqual(await marked(tab), rows);
  await tab.sees("#exercise-question", "This link is for “Lock, exact”");

  await tab.fill("#out-of", "14");
  const fresh = await add(tab, download("reload-exercise.zip"), "#new-class");
  assert.deepEqual(fresh.slice(0, 3), ["dee unclear ", "cyd fails 4", "ana passes 7"]);
  assert.equal(await tab.value(`${row("dee")} .comment`), "");
});

scenario("another build of the page marks a kept class again", async (tab) => {
  const page = read("../dist/index.html");
  const newer = page.replace('name="build" content="', "$&newer");
  const { origin } = await serve({ "/": page, "/newer": newer });
  await tab.go("#/class", `${origin}/`);
  const rows = await mark(tab, download("moodle-plain.zip"));
  await isSafe(tab);
  await tab.go("#/class", `${origin}/newer`);
  assert.deepEqual(await marked(tab), rows);
  assert.notDeepEqual(tab.page.workers(), []);
});

scenario("what is typed as the page is left is kept too", async (tab) => {
  await tab.go("#/class");
  await mark(tab, download("moodle-plain.zip"));
  await isSafe(tab);
  await tab.page.evaluate(() => {
    // As on a slow disk, no write ends in time.
    IDBObjectStore.prototype.put = () => new EventTarget();
  });
  await tab.fill(`${row("Ada Alder")} .comment`, "At the last moment");
  await tab.reload();
  await marked(tab);
  assert.equal(await tab.value(`${row("Ada Alder")} .comment`), "At the last moment");
  assert.doesNotMatch(JSON.stringify(await tab.stored()), /last moment/);
});

scenario("two tabs keep each other's marks", async (tab) => {
  await tab.go("#/class");
  await mark(tab, download("moodle-plain.zip"));
  await isSafe(tab);
  const other = await tab.another();
  await other.go("#/class");
  await marked(other);
  await Promise.all([
    comment(tab, "Ada Alder", "1", "Here"),
    comment(other, "李 明", "2", "There"),
  ]);
  for (const each of [tab, other]) {
    await each.page.waitForSelector(`${row("Ada Alder")}[data-points="1"]`);
    await each.page.waitForSelector(`${row("李 明")}[data-points="2"]`);
  }
});

scenario(
  "where it cannot be stored, the page warns, and a file takes the class on",
  async (tab) => {
    await tab.page.addInitScript(() => delete window.indexedDB);
    await tab.go("#/class");
    await mark(tab, download("moodle-plain.zip"));
    await tab.fill(`${row("Ada Alder")} .given`, "5");
    await tab.follow("Rocket");
    await tab.navigate(() => tab.page.goBack());
    const rows = await marked(tab);
    await tab.sees(".keeping", "the class is not kept");
    const file = upload("class.json", await saved(tab, "#save-class"));
    const [warning] = await Promise.all([
      tab.page.waitForEvent("dialog"),
      tab.page.close({ runBeforeUnload: true }),
    ]);
    assert.equal(warning.type(), "beforeunload");
    await warning.dismiss();

    const friend = await tab.friend();
    await friend.go("#/class");
    assert.deepEqual(await mark(friend, file), rows);
    assert(rows.includes("Ada Alder passes 5"));
  },
);

scenario("a class that version 1 stored in the tab opens whole, and is then kept", async (tab) => {
  const stored = read("formats/class-v1.tsv").trim().split("\n").slice(1);
  await tab.go("#/");
  for (const [key, value] of stored.map((row) => row.split("\t"))) {
    await tab.page.evaluate((pair) => sessionStorage.setItem(...pair), [PREFIX + key, value]);
  }
  await tab.go("#/class");
  assert.deepEqual(await marked(tab), ["Student One unclear 4.5"]);
  await isSafe(tab);
  const other = await tab.another();
  await other.go("#/class");
  await marked(other);
  const csv = (await saved(other, "#download-marks")).toString();
  assert.match(csv, /Student One,7,4.5,5,.*late.*,Seen & fine/);
});

async function assertIsVersion2(tab) {
  assert.deepEqual(await marked(tab), ["onestudent fails 8", "Student Two unclear "]);
  await tab.until(row("onestudent"), "look again");
  await tab.page.click("#confirm-grouping");
  assert.match((await saved(tab, "#download-marks")).toString(), /^One, Student;7;.*;8;10;/m);
  const [text] = Object.values(await feedback(tab));
  assert.match(text, /Mark: 8 of 10.*Comment: Two\nlines.*was: class A \{\n +now: class A \{\}/s);
}

scenario("a class's file of version 2 opens whole", async (tab) => {
  await tab.go("#/class");
  await tab.page.setInputFiles("#submissions", upload("notes.json", Buffer.from("{}")));
  await tab.until("#submissions-refusal", "is not a class that this page saved");
  const file = Buffer.from(read("formats/class-v2.json"));
  await tab.page.setInputFiles("#submissions", upload("class.json", file));
  await assertIsVersion2(tab);
});

/** Fills the database as version 2 has it: with the parts of its file, each as a record. */
async function store(tab, records) {
  await tab.go("#/");
  await tab.page.evaluate(
    ([name, records]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, 2);
        opening.onupgradeneeded = ({ target: { result } }) => {
          const store = result.createObjectStore("records");
          for (const [key, record] of records) store.put(record, key);
          result.createObjectStore("tests");
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [`${PREFIX}class`, records],
  );
  await tab.go("#/class");
}

scenario("a class's database of version 2 opens whole", async (tab) => {
  const [{ settings, rows }] = Object.values(JSON.parse(read("formats/class-v2.json")));
  const records = rows.flatMap(([submission, change], id) => [
    [`submission ${id}`, { Submission: [id, submission] }],
    [`change ${id}`, { Change: [id, change] }],
  ]);
  await store(tab, [["settings", { Settings: settings }], ...records]);
  await assertIsVersion2(tab);
});

scenario("a stored class that cannot be read stays until it is forgotten", async (tab) => {
  await store(tab, [["settings", "damaged"]]);
  await mark(tab, download("moodle-plain.zip"));
  await tab.sees(".keeping", "cannot be read");
  await tab.reload();
  await tab.sees(".keeping", "cannot be read");
  await tab.page.click("#forget-class");
  await tab.click("Yes, erase it");
  await mark(tab, download("moodle-plain.zip"));
  await tab.sees(".keeping", "This class is kept");
});
