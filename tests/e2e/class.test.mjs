// Marking a class at #/class.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { serve } from "./browser.mjs";
import { escapeRooms, solution, upload, zip } from "./classes.mjs";
import { PREFIX, read, scenario } from "./support.mjs";

const ROOM = solution("escape-room/Handout");
const GAME = solution("guess-hints/Handout");
const CANVAS = upload(
  "submissions.zip",
  zip({
    "onestudent_11_901_EscapeRoom.java": ROOM.replace("sum / 6", "sum / 5"),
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

async function marked(tab) {
  await tab.drawn();
  await tab.page.waitForSelector('#marks[aria-busy="false"] tbody tr', { timeout: 100_000 });
  return tab.page.$$eval("#marks tbody tr", (rows) =>
    rows.map(({ dataset }) => `${dataset.student} ${dataset.verdict} ${dataset.points}`),
  );
}

const mark = (tab, files) => tab.page.setInputFiles("#submissions", files).then(() => marked(tab));

async function download(tab, selector) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click(selector)]);
  return readFileSync(await file.path());
}

async function feedback(tab) {
  const files = Object.entries(unzipSync(await download(tab, "#download-feedback")));
  return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
}

scenario("a Canvas zip is marked, and nobody is dropped", async (tab) => {
  await tab.go("#/class");
  assert.deepEqual(await mark(tab, CANVAS), [
    "fourstudent unclear ",
    "sixstudent unclear ",
    "fivestudent fails 0",
    "onestudent passes 100",
    "threestudent passes 100",
    "sevenstudent fails 90",
    "twostudent fails 95",
  ]);
  const row = (name) => tab.text(`[data-student=${name}student]`);
  assert.match(await row("four"), /No Java.*essay.pdf/);
  assert.match(await row("six"), /inheritance/);
  assert.match(await row("five"), /Line 13 does not compile/);
  assert.match(await row("three"), /Of 2 programs, .*Room.java was tested/);
  assert.match(await row("seven"), /an endless loop/);
  assert.match(await tab.text(".chart"), /average is right, with two decimals1 of 7/);

  const [heading, ...rows] = (await download(tab, "#download-marks")).toString().split("\r\n");
  assert.match(heading, /^\ufeffStudent,ID,Name cipher,Memory bank,.*,Mark,Out of,Verdict/);
  assert.match(rows.join("\n"), /^twostudent,12,15,20,30,20,10,95,100,fails,.*late/m);
  assert.match(rows.join("\n"), /^fourstudent,14,,,,,,,100,unclear/m);
  const files = await feedback(tab);
  assert.equal(Object.keys(files).length, 7);
  assert.match(files["twostudent_12_feedback.txt"], /Mark: 95 of 100.*integer division/s);
});

scenario("a Moodle zip is marked, and names stay text everywhere", async (tab) => {
  await tab.go("#/class");
  assert.deepEqual(await mark(tab, MOODLE), [
    "=Student <b>Two fails 6",
    "Élève Un passes 7",
    "Student Three passes 7",
  ]);
  await tab.until("[role=status]", "3 of 3 students tested as: Guessing, with hints");
  assert.match((await download(tab, "#download-marks")).toString(), /^"?'=Student <b>Two"?,22,0,/m);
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
  assert.equal((await download(tab, "#download-gradebook")).toString(), worksheet("20", "17,14"));
  await tab.until("[role=status]", "Student Three");
});

scenario("a Canvas gradebook is filled in, in the column that the teacher chooses", async (tab) => {
  await tab.go("#/class?exercise=escape-room");
  await mark(tab, CANVAS);
  const gradebook = (two) =>
    `Student,ID,Section,Lab (1),Quiz (2)\n"Student, Two",12,A,3,${two}\n"Student, Four",14,A,2,1\n`;
  await tab.page.setInputFiles("#gradebook", upload("grades.csv", Buffer.from(gradebook("0"))));
  await tab.page.selectOption("#gradebook-column", { label: "Quiz (2)" });
  assert.equal((await download(tab, "#download-gradebook")).toString(), gradebook("95"));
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
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 13");
  await tab.click("Clear my marks and comments");
  await tab.click("Yes, clear them");
  assert.equal((await marked(tab))[0], "=Student <b>Two fails 6");
  await tab.click("Clear the class");
  await tab.click("Yes, clear it all");
  await tab.reload();
  assert.equal(await tab.count("#marks tbody tr"), 0);
});

scenario("a class that version 1 of its format stored opens whole", async (tab) => {
  const stored = read("formats/class-v1.tsv").trim().split("\n").slice(1);
  await tab.go("#/");
  for (const [key, value] of stored.map((row) => row.split("\t"))) {
    await tab.page.evaluate((pair) => sessionStorage.setItem(...pair), [PREFIX + key, value]);
  }
  await tab.go("#/class");
  assert.deepEqual(await marked(tab), ["Student One unclear 4.5"]);
  assert.match(
    (await download(tab, "#download-marks")).toString(),
    /Student One,7,4.5,5,.*late.*,Seen & fine/,
  );
});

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
  await tab.page.setInputFiles("#submissions", escapeRooms(90));
  await tab.page.waitForSelector('#marks[aria-busy="true"] tbody tr');
  await tab.click("Cancel");
  assert.equal((await marked(tab)).length, 90);
  assert.match(await tab.text("#marks tbody tr"), /cancelled/);
  await tab.click("Mark the rest");
  assert.equal((await marked(tab)).filter((row) => row.endsWith("passes 100")).length, 45);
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

  await tab.click("Clear the class");
  await tab.click("Yes, clear it all");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  assert.deepEqual(await marked(tab), rows);
});
