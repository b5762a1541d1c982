// Marking a class at #/class.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "./browser.mjs";
import {
  download,
  escapeRooms,
  feedback,
  mark,
  marked,
  saved,
  solution,
  upload,
  zip,
} from "./classes.mjs";
import { read, scenario } from "./support.mjs";

const ROOM = solution("escape-room/Handout");
const GAME = solution("guess-hints/Handout");
const CANVAS = upload(
  "submissions.zip",
  zip({
    "onestudent_11_950_EscapeRoom-1.java": ROOM,
    "twostudent_LATE_12_902_Room.java": ROOM.replace("sum / 6", "(int) sum / 6"),
    "threestudent_13_903_project.zip": zip({
      "lab/src/Game.java": GAME.replace("Handout", "Game"),
      "lab/src/Room.java": solution("escape-room/Methods"),
      "lab/out/Room.class": "\0",
    }),
    "fourstudent_14_904_essay.pdf": "%PDF-",
    "fivestudent_15_905_Room.java": ROOM.replace("int key = 0;", "int key = 0"),
    "sixstudent_16_906_Room.java": ROOM.replace("class Handout", "class Handout extends Object"),
    "sevenstudent_17_907_Room.java": ROOM.replace("firstDigit /= 10;", ""),
  }),
);
const MOODLE = upload(
  "course.zip",
  zip({
    "Élève Un_21_assignsubmission_file/Game.java": GAME,
    "=Student <b>Two_22_assignsubmission_file/Main.java": GAME.replace("* 10) + 1", "* 10)"),
    "Student Three_23_assignsubmission_file_/Main.java": solution("guess-hints/PlayAgain"),
    "__MACOSX/._Game.java": "\0",
  }),
);

scenario("a Canvas zip is marked, and nobody is dropped", async (tab) => {
  await tab.go("#/class");
  assert.deepEqual(await mark(tab, CANVAS), [
    "fourstudent unclear ",
    "sixstudent unclear ",
    "fivestudent fails 0",
    "threestudent passes 100",
    "sevenstudent fails 90",
    "twostudent fails 95",
    "onestudent passes 100",
  ]);
  const row = (name) => tab.text(`[data-student=${name}student]`);
  assert.match(await row("four"), /No Java.*essay.pdf/);
  assert.match(await row("six"), /inheritance/);
  assert.match(await row("five"), /Line 13 does not compile/);
  assert.match(await row("three"), /Of 2 programs, .*Room.java was tested/);
  assert.match(await row("seven"), /an endless loop/);
  assert.match(await row("two"), /1 mistake/);
  assert.doesNotMatch(await tab.text("#marks"), /fails/);
  assert.match(await tab.text(".chart"), /average is right, with two decimals1 of 7/);

  const [heading, ...rows] = (await saved(tab, "#download-marks")).toString().split("\r\n");
  assert.match(heading, /^\ufeffStudent,ID,Name cipher,Memory bank,.*,Mark,Out of,Verdict/);
  assert.match(rows.join("\n"), /^twostudent,12,15,20,30,20,10,95,100,fails,.*late/m);
  assert.match(rows.join("\n"), /^fourstudent,14,,,,,,,100,unclear/m);
  const files = await feedback(tab);
  assert.equal(Object.keys(files).length, 7);
  assert.match(files["twostudent_12_902_feedback.txt"], /Mark: 95 of 100.*integer division/s);
});

scenario("a Moodle zip is marked, and names stay text everywhere", async (tab) => {
  await tab.go("#/class");
  assert.deepEqual(await mark(tab, MOODLE), [
    "=Student <b>Two fails 6",
    "Élève Un passes 7",
    "Student Three passes 7",
  ]);
  await tab.until("[role=status]", "3 of 3 students tested as: Guessing, with hints");
  assert.match((await saved(tab, "#download-marks")).toString(), /^"?'=Student <b>Two"?,22,0,/m);
  const files = await feedback(tab);
  assert.match(files["Élève Un_21_assignsubmission_file_feedback.txt"], /Every rule holds/);
  assert.doesNotMatch(Object.keys(files).join(), /[<>/]/);

  const worksheet = (one, two) =>
    [
      "\ufeffIdentifiant;Nom complet;Statut;Note;Note maximale;Modifiable",
      `Participant 21;Élève Un;Remis;${one};20,00;Oui`,
      `Participant 22;Two;Remis;${two};20,00;Oui`,
      "Participant 99;Absent;;;20,00;Oui\r\n",
    ].join("\r\n");
  await tab.fill("#out-of", "20");
  await tab.page.setInputFiles("#gradebook", upload("notes.csv", Buffer.from(worksheet("", ""))));
  assert.equal((await saved(tab, "#download-gradebook")).toString(), worksheet("20", "17,14"));
  await tab.until("[role=status]", "Student Three");
});

scenario("a Canvas gradebook is filled in, in the column that the teacher chooses", async (tab) => {
  await tab.go("#/class?exercise=escape-room");
  await mark(tab, CANVAS);
  const gradebook = (two) =>
    `Student,ID,Section,Lab (1),Quiz (2)\n"Student, Two",12,A,3,${two}\n"Student, Four",14,A,2,1\n`;
  await tab.page.setInputFiles("#gradebook", upload("grades.csv", Buffer.from(gradebook("0"))));
  assert.equal(await tab.value("#gradebook-column"), "");
  await tab.page.selectOption("#gradebook-column", { label: "Quiz (2)" });
  await tab.until("#gradebook-preview", "no mark yet: “Student, Four”");
  await tab.until("[data-student=twostudent] th", "Student, Two");
  assert.equal((await saved(tab, "#download-gradebook")).toString(), gradebook("95"));
  await tab.fill("[data-student=fourstudent] .given", "40");
  await tab.until("#gradebook-preview", "go into the gradebook: 2");
});

scenario("by keyboard, marks are sorted, opened and changed, and the changes last", async (tab) => {
  await tab.go("#/class");
  await mark(tab, MOODLE);
  await tab.button("Student").press("Enter");
  await tab.button("Student").press("Enter");
  assert.match((await marked(tab))[0], /^Student Three/);
  await tab.button("=Student <b>Two").press("Enter");
  assert.match(await tab.text("dialog .offending"), /Math.random/);
  await tab.page.keyboard.press("Escape");
  await tab.page.waitForSelector("dialog", { state: "detached" });
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.type("8");
  assert.match(await tab.refused(), /from 0 to 7/);
  await tab.page.click("#download-marks");
  await tab.until("#exports-refusal", "The mark of =Student <b>Two");
  await tab.page.fill('[aria-label="Mark of =Student <b>Two"]', "6,5");
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.type("Nearly & well done");

  await tab.reload();
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 6.5");
  assert.match(
    Object.values(await feedback(tab)).join(),
    /6.5 of 7, set by the teacher\nComment: Nearly & well done/,
  );
  await tab.fill("#out-of", "14");
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 6.5");
  await tab.click("No, scale them");
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 13");
  await tab.click("Clear my marks and comments");
  await tab.click("Yes, clear them");
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 12");
  await tab.click("Forget this class");
  await tab.click("Yes, erase it");
  assert.equal(await tab.count("#marks tbody tr"), 0);
});

scenario("where the exercise is in doubt, the teacher is asked", async (tab) => {
  await tab.go("#/class");
  const [exact, tolerant] = ["exact", "tolerant"].map((name) => solution(`lock-${name}/Handout`));
  const split = upload("a.zip", zip({ "one_1_1_A.java": exact, "two_2_2_A.java": tolerant }));
  assert.deepEqual(await mark(tab, split), ["one unclear ", "two unclear "]);
  await tab.sees("#exercise-question", "No marks are given until you say");
  await tab.click("Mark as “Lock, within ±3”");
  assert.deepEqual(await marked(tab), ["one fails 4", "two passes 7"]);
  assert.equal(await tab.count("#exercise-question"), 0);
});

scenario("files in an unknown layout are regrouped before a mark leaves", async (tab) => {
  await tab.go("#/class");
  const lock = solution("lock-exact/Handout");
  const files = {
    "x1_a.java": lock.replace('"Lock opens"', "Words.OPENS"),
    "x1_b.java": 'class Words { static String OPENS = "Lock opens"; }',
    "x2_a.java": lock,
  };
  await mark(tab, upload("odd.zip", zip(files)));
  await tab.page.click("#download-marks");
  await tab.until("#exports-refusal", "whose files are whose");
  for (const file of ["x1_a.java", "x1_b.java"]) {
    await tab.page.getByLabel(file).fill("Student One");
    await tab.page.keyboard.press("Enter");
  }
  await tab.page.click("#confirm-grouping");
  assert.deepEqual(await marked(tab), ["Student One passes 7", "x2_a passes 7"]);
  await tab.click("Change whose files are whose");
  await tab.sees("#grouping-title");
  await tab.page.click("#confirm-grouping");
  await tab.click("x2_a");
  await tab.click("Remove from the class");
  await tab.click("Yes, with its mark");
  assert.deepEqual(await marked(tab), ["Student One passes 7"]);
  assert.match((await saved(tab, "#download-marks")).toString(), /Student One,,(1,){7}7,7,/);
});

scenario("a file that came by email replaces a known student's work", async (tab) => {
  await tab.go("#/class?exercise=lock-exact");
  await mark(tab, upload("a.zip", zip({ "onestudent_1_11_Lock.java": "class Lock {" })));
  const emailed = upload("Student One.java", Buffer.from(solution("lock-exact/Handout")));
  await tab.page.setInputFiles("#submissions", emailed);
  await tab.click("Add to this class");
  await tab.click("Replace the work of onestudent (1)");
  assert.deepEqual(await marked(tab), ["onestudent passes 7"]);
});

scenario("the desk opens at the mark, and stays at one that is refused", async (tab) => {
  await tab.go("#/class");
  await mark(tab, CANVAS);
  await tab.fill("[data-student=fivestudent] .given", "1");
  await tab.click("sixstudent");
  const enter = async (text) => {
    await tab.page.keyboard.type(text);
    await tab.page.keyboard.press("Enter");
    await tab.drawn();
  };
  await enter("101");
  await tab.sees("#student-name", "sixstudent");
  await tab.page.keyboard.press("Backspace");
  await enter("");
  await enter("5");
  await tab.click("Close");
  const marks = await marked(tab);
  assert(marks.includes("fivestudent fails 5"), marks);
  assert.match(marks.join(), /sixstudent \w+ 10\b/);
});

scenario("at the desk, students are gone through by key, and a repair is tried", async (tab) => {
  await tab.go("#/class");
  await mark(tab, CANVAS);
  await tab.click("sixstudent");
  await tab.page.keyboard.press("Alt+ArrowDown");
  await tab.sees("#student-name", "fivestudent");
  await tab.sees(".desk :is(.offending, .desk-mark, .desk-comment)");
  await tab.click("Try a repair");
  await tab.fill("#repair", ROOM);
  await tab.sees("#repair-outcome", "would earn 100 of 100");
  await tab.fill(".desk-comment", "One semicolon.\nOtherwise right.");
  await tab.fill(".desk-mark", "90");
  await tab.page.keyboard.press("Enter");
  await tab.sees("#student-name", "threestudent");
  await tab.page.keyboard.press("Escape");
  await tab.until(".progress", "Seen: 3");
  assert((await marked(tab)).includes("fivestudent fails 90"));
  const text = (await feedback(tab))["fivestudent_15_905_feedback.txt"];
  assert.match(text, /Mark: 90 of 100.*One semicolon.\nOtherwise right.*does not compile/s);
  assert.match(text, /was: int key = 0\n +now: int key = 0;\n\nWith that repair: Every rule holds/);
});

scenario(
  "the CSV follows the browser's locale, the rounding and a total that is set late",
  async (tab) => {
    await tab.go("#/class");
    await mark(tab, download("moodle-plain.zip"));
    await tab.fill("[data-student='Ada Alder'] .given", "8,5");
    await tab.page.locator("#out-of").pressSequentially("10");
    const marks = async (separator) => {
      const rows = (await saved(tab, "#download-marks")).toString().split("\r\n").slice(1, 4);
      return rows.map((row) => row.split(separator)[9]);
    };
    assert.deepEqual(await marks(";"), ["8,5", "10", "8,57"]);
    await tab.page.selectOption("#rounding", "Halves");
    await tab.page.getByText("How the CSV is written").click();
    await tab.page.selectOption("#csv-separator", "Tab");
    await tab.page.selectOption("#csv-decimal-sign", "Point, as in 6.5");
    assert.deepEqual(await marks("\t"), ["8.5", "10", "8.5"]);
  },
  { locale: "de-DE" },
);

scenario("a bad download is refused by name, and the earlier table stays", async (tab) => {
  await tab.go("#/class");
  const rows = await mark(tab, MOODLE);
  await tab.page.setInputFiles("#submissions", upload("cut.zip", CANVAS.buffer.subarray(0, 900)));
  await tab.until("[role=alert]", "cut.zip");
  await tab.page.setInputFiles("#submissions", upload("stray.pdf", Buffer.from("%PDF-")));
  await tab.until("[role=alert]", "stray.pdf");
  await tab.page.setInputFiles("#submissions", escapeRooms(1001));
  await tab.until("[role=alert]", "1,000");
  assert.deepEqual(await marked(tab), rows);
});

scenario("marking can be cancelled, and taken up again", async (tab) => {
  await tab.go("#/class?exercise=escape-room");
  await tab.page.setInputFiles("#submissions", escapeRooms(240));
  await tab.page.waitForSelector("#marks [data-verdict=passes]");
  await tab.click("Cancel");
  assert.equal((await marked(tab)).length, 240);
  assert.match(await tab.text("#marks tbody tr"), /Not marked yet/);
  await tab.click("Mark the rest");
  assert.equal((await marked(tab)).filter((row) => row.endsWith("passes 100")).length, 120);
});

scenario("a folder is marked, whether it is chosen or dropped", async (tab) => {
  const folder = join(mkdtempSync(join(tmpdir(), "class-")), "Lab 3");
  for (const name of ["Student One", "Student Two"]) {
    mkdirSync(join(folder, name, "src"), { recursive: true });
    writeFileSync(join(folder, name, "src", "Game.java"), GAME);
  }
  const rows = ["Student One passes 7", "Student Two passes 7"];
  const { origin } = await serve({ "/": read("../dist/index.html") });
  await tab.go("#/class", `${origin}/`);
  await tab.page.setInputFiles("[webkitdirectory]", folder);
  assert.deepEqual(await marked(tab), rows);

  await tab.click("Forget this class");
  await tab.click("Yes, erase it");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  assert.deepEqual(await marked(tab), rows);
});
