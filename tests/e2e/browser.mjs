// Chromium, and a server like GitHub Pages, for the end-to-end tests and the benchmark.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-quic", "--disable-sync"],
  });

/** Serves each page gzipped under its path, on loopback. @param {Record<string, Buffer | string>} pages */
export async function serve(pages) {
  const bodies = new Map(Object.entries(pages).map(([path, page]) => [path, gzipSync(page)]));
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const body = bodies.get(request.url);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}
