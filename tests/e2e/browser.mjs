// Chromium, and a server like GitHub Pages, for the end-to-end tests and the benchmark.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const OPTIONS = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-sync"],
};

export const launch = () => chromium.launch(OPTIONS);

/** A browser that keeps its storage in this folder. */
export const launchWithProfile = (folder) => chromium.launchPersistentContext(folder, OPTIONS);

const TYPES = { css: "text/css", js: "text/javascript", wasm: "application/wasm" };

/**
 * Serves each page gzipped under its path, on loopback. A function answers for itself.
 * @param {Record<string, Buffer | string | ((response: import("node:http").ServerResponse) => void)>} pages
 */
export async function serve(pages) {
  const zipped = (page) => (typeof page === "function" ? page : gzipSync(page));
  const bodies = new Map(Object.entries(pages).map(([path, page]) => [path, zipped(page)]));
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const [path] = request.url.split("?");
    const body = bodies.get(path);
    if (!body) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[path.split(".").at(-1)] ?? "text/html");
    if (typeof body === "function") return body(response);
    response.setHeader("content-encoding", "gzip").end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}
