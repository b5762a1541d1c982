// Downloads of a class and the steps of marking it, for the tests and the benchmark.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";

export const solution = (name) =>
  readFileSync(new URL(`../solutions/${name}.java`, import.meta.url), "utf8");

/** @param {Record<string, string | Buffer>} files */
export function zip(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export const upload = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

const ROOM = solution("escape-room/Handout");
const ROOMS = [
  ROOM,
  ROOM.replace("sum / 6", "(int) sum / 6"),
  solution("escape-room/Methods"),
  ROOM.replace("key > 1 &&", "key != 1 &&"),
  solution("escape-room/OwnWords"),
  ROOM.replace("* 6) + 1", "* 5) + 1"),
];

/** The handout's game with hints, rewritten for 1 to 20 and five tries. */
export const TWENTY_IN_FIVE = solution("guess-hints/Handout")
  .replace("* 10)", "* 20)")
  .replace("1 to 10", "1 to 20")
  .replace("three", "five")
  .replace("<= 3", "<= 5")
  .replace("== 3", "== 5");

/** A Canvas zip of escape rooms, half of them faulty. */
export function escapeRooms(count) {
  const file = (_, index) => [
    `student${index}x_${1000 + index}_${5000 + index}_EscapeRoom.java`,
    `// ${index}\n${ROOMS[index % ROOMS.length]}`,
  ];
  return upload("submissions.zip", zip(Object.fromEntries(Array.from({ length: count }, file))));
}

/** A file of tests/cases/downloads. */
export const download = (name) =>
  upload(name, readFileSync(new URL(`../cases/downloads/${name}`, import.meta.url)));

export async function marked(tab) {
  await tab.drawn();
  await tab.page.waitForSelector('#marks[aria-busy="false"] tbody tr', { timeout: 100_000 });
  return tab.page.$$eval("#marks tbody tr", (rows) =>
    rows.map(({ dataset }) => `${dataset.student} ${dataset.verdict} ${dataset.points}`),
  );
}

export const mark = (tab, files) =>
  tab.page.setInputFiles("#submissions", files).then(() => marked(tab));

export async function saved(tab, selector) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click(selector)]);
  return readFileSync(await file.path());
}

export async function feedback(tab) {
  const files = Object.entries(unzipSync(await saved(tab, "#download-feedback")));
  return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
}
