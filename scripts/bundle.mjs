// Puts a page's styles, loader and WebAssembly into its HTML, under a policy that allows nothing else.
// Usage: node scripts/bundle.mjs TEMPLATE BOUND OUTPUT, where BOUND.js is wasm-bindgen's glue.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { buildSync } from "esbuild";

const [template, bound, output] = process.argv.slice(2);

/** @param {string} file @param {import("esbuild").BuildOptions} [options] */
function minified(file, options) {
  const settings = { entryPoints: [file], bundle: true, minify: true, write: false, charset: "utf8" };
  return buildSync({ ...settings, ...options }).outputFiles[0].text.trim();
}

const script = minified("src/loader.js", { alias: { "wasm-glue": `${bound}.js` } });
// Gzipped before it is encoded, because base64 hides repetition from a server's own gzip.
const wasm = await zopfli(readFileSync(`${bound}_bg.wasm`), { numiterations: 15 });
const hash = createHash("sha256").update(script).digest("base64");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = readFileSync(template, "utf8")
  .replace(/\n\s+/g, "\n")
  .replace('<meta charset="utf-8">', `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace(/<link rel="stylesheet" href="(.+)">/, (_, file) => `<style>${minified(file)}</style>`)
  .replace(/<script .*<\/script>/, () => {
    const base64 = Buffer.from(wasm).toString("base64");
    return `<script id="wasm" type="text/plain">${base64}</script><script>${script}</script>`;
  });

mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`${output}: ${gzipSync(page).length} bytes gzipped`);
