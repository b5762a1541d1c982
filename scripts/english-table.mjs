// Counts pairs of characters in English text and prints the table that Crack scores with.
// Usage: node scripts/english-table.mjs FILE... > src/logic/cipher/english.txt
import { readFileSync } from "node:fs";

// The same classes, in the same order, as in src/logic/cipher/crack.rs. The last holds the rest.
const classes = [..."abcdefghijklmnopqrstuvwxyz", " ", "0123456789", ".,", "!?:;", "'\"-()", ""];

/** @param {string} character */
const classOf = (character) =>
  classes.findIndex((members) => members === "" || members.includes(character));

// Every count starts at 1, so that a pair which never occurred is unlikely but not impossible.
const counts = classes.map(() => classes.map(() => 1));
for (const file of process.argv.slice(2)) {
  // In a fortune file, "%" parts the entries and "--" begins an attribution.
  const prose = readFileSync(file, "utf8").replace(/^(%|\s*--.*)$/gm, "");
  const text = prose.toLowerCase().replace(/\s+/g, " ");
  for (let at = 1; at < text.length; at++) counts[classOf(text[at - 1])][classOf(text[at])]++;
}

for (const row of counts) {
  const total = row.reduce((sum, count) => sum + count);
  const quarterBits = row.map((count) => Math.round(4 * Math.log2(total / count)));
  console.log(String.fromCharCode(...quarterBits.map((cost) => 48 + cost)));
}
