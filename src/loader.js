// Starts the release's two WebAssembly modules, which scripts/bundle.rs puts further down the file.
// The games' is compiled while it arrives, and the tools' is unpacked only when it is used.

/** Chromium fires no event when a connection breaks, so this long without a new piece counts too. */
const PATIENCE = 6000;
/** In milliseconds. A link that is held for longer is not being clicked. */
const LONGEST_CLICK = 3000;

/** @param {"stopped" | "incomplete"} state @param {string} message */
function report(state, message) {
  document.body.dataset.state = state;
  document.getElementById("trouble-message").textContent = message;
}

function reportBrokenDownload() {
  // A page that has crashed or could not start has worse news on show.
  if (document.body.dataset.state) return;
  const consequence = document.getElementById("page-module")
    ? "The games work, but the checker needs the rest."
    : "Check your connection.";
  report("incomplete", `The download broke off. ${consequence}`);
}

/** Reports a download that ends early or stalls, and takes that back if more arrives after all. */
function watchDownload() {
  let timer;
  const look = () => {
    clearTimeout(timer);
    if (document.body.dataset.state === "incomplete") {
      delete document.body.dataset.state;
      document.getElementById("trouble-message").textContent = "";
    }
    if (document.getElementById("tools-module")) return;
    timer = setTimeout(reportBrokenDownload, document.readyState === "loading" ? PATIENCE : 0);
  };
  new MutationObserver(look).observe(document.body, { childList: true });
  document.addEventListener("readystatechange", look);
  look();
}

/** @param {string} base64 @returns {Uint8Array} */
function decode(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * A module's gzipped bytes, as they arrive. Its pieces are `data` elements, and its id marks the end.
 * @param {string} id @returns {ReadableStream<Uint8Array>}
 */
function arrival(id) {
  const pieces = document.getElementsByClassName(id);
  let taken = 0;
  return new ReadableStream({
    start(stream) {
      const take = () => {
        while (taken < pieces.length) stream.enqueue(decode(pieces[taken++].value));
        if (!document.getElementById(id)) return;
        observer.disconnect();
        stream.close();
      };
      const observer = new MutationObserver(take);
      observer.observe(document.body, { childList: true });
      take();
    },
  });
}

/** @param {string} id @returns {Promise<WebAssembly.Module>} */
async function compile(id) {
  if (typeof WebAssembly !== "object") {
    throw new Error("These games need WebAssembly. Turn it on, or use another browser.");
  }
  const wasm = arrival(id).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

/** The HTML holds the home page. At any other address, that gives way to the loading message. */
function leaveHomeIfAway() {
  if (!/^#?\/*(\?|$)/.test(location.hash)) document.querySelector("#app > .home")?.remove();
}

/** Puts the live page in place of the one that the HTML holds. */
async function startGames() {
  const parsing = new MutationObserver(leaveHomeIfAway);
  parsing.observe(document.body, { childList: true, subtree: true });
  addEventListener("hashchange", leaveHomeIfAway);
  const module = await compile("page-module");
  parsing.disconnect();
  // A click is lost if its link is replaced while the button is down.
  const deadline = Date.now() + LONGEST_CLICK;
  while (document.querySelector("#app a:active") && Date.now() < deadline)
    await new Promise(requestAnimationFrame);
  const links = () => [...document.querySelectorAll("#app a")];
  const focused = links().indexOf(document.activeElement);
  await page_bindings({ module_or_path: module });
  if (document.activeElement === document.body) links()[focused]?.focus({ preventScroll: true });
}

/** @param {Error} error */
function reportNoStart(error) {
  report("stopped", `The page could not start. ${error.message}`);
}

/** Workers share the page's compiled module, so what one has warmed up is warm for all. */
function offerWorkers(/** @type {WebAssembly.Module} */ module) {
  const glue = document.getElementById("tools-glue").textContent;
  const start = `addEventListener(
    "message",
    ({ data }) => tools_bindings({ module_or_path: data }).catch(reportError),
    { once: true },
  );`;
  const url = URL.createObjectURL(new Blob([glue, start], { type: "text/javascript" }));
  globalThis.startWorker = () => {
    const worker = new Worker(url);
    worker.postMessage(module);
    return worker;
  };
}

/** @type {Promise<void> | undefined} */
let toolsStarted;
globalThis.startTools = () => {
  toolsStarted ??= compile("tools-module")
    .then((module) => {
      offerWorkers(module);
      return tools_bindings({ module_or_path: module });
    })
    .catch(reportNoStart);
  return toolsStarted;
};

document.getElementById("reload").addEventListener("click", () => location.reload());
watchDownload();
startGames().catch(reportNoStart);
