// Puts a page's styles, loader and WebAssembly into its HTML, under a policy that allows nothing else.
// Usage: node scripts/bundle.mjs TEMPLATE BOUND OUTPUT, where BOUND.js is wasm-bindgen's glue.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { LzmaDecoder } from "../src/loader/lzma.js";
import { withShortImports } from "./short-imports.mjs";

const PIECE_BYTES = 12_000;
const LZMA_HEADER_BYTES = 13;

const [template, bound, output] = process.argv.slice(2);

/** @param {string} file @param {import("esbuild").BuildOptions} [options] */
function minified(file, options) {
  const settings = {
    entryPoints: [file],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
  };
  return buildSync({ ...settings, ...options }).outputFiles[0].text.trim();
}

/** Compressed before it is encoded, because base64 hides repetition from a server's gzip. */
function packed(wasm) {
  const lzma = execFileSync("xz", ["--format=lzma", "--lzma1=preset=9e,lc=3,lp=0,pb=0"], {
    input: wasm,
  });
  const decoder = new LzmaDecoder(wasm.length);
  let pieces = "";
  for (let at = LZMA_HEADER_BYTES; at < lzma.length; at += PIECE_BYTES) {
    const piece = lzma.subarray(at, at + PIECE_BYTES);
    const isLast = at + PIECE_BYTES >= lzma.length;
    decoder.feed(piece.toString("latin1"), isLast);
    pieces += `<data ${isLast ? 'id="last-piece" ' : ""}value="${piece.toString("base64")}"></data>`;
  }
  assert(wasm.equals(decoder.output), "The loader cannot unpack what xz wrote.");
  return pieces;
}

const [script, wasm] = withShortImports(
  minified("src/loader/start.js", { alias: { "wasm-glue": `${bound}.js` } }),
  readFileSync(`${bound}_bg.wasm`),
);
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = readFileSync(template, "utf8")
  .replace(/\n\s+/g, "\n")
  .replace(
    '<meta charset="utf-8">',
    `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  )
  .replace(/<link rel="stylesheet" href="(.+)">/, (_, file) => `<style>${minified(file)}</style>`)
  .replace(
    /<script .*<\/script>/,
    () => `<script data-bytes="${wasm.length}">${script}</script>${packed(wasm)}`,
  );

mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`${output}: ${gzipSync(page).length} bytes gzipped`);
