// Starts the release's two WebAssembly modules, which scripts/bundle.rs puts further down the file.
// The games start as soon as theirs has arrived, and the tools' is unpacked only when it is used.

/** Chromium fires no event when a connection breaks, so this long without a new piece counts too. */
const PATIENCE = 6000;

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

/**
 * Resolves with a module's base64. Its pieces are `data` elements, and the one with its id is last.
 * @param {string} id @returns {Promise<string>}
 */
function arrival(id) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.getElementById(id)) return;
      observer.disconnect();
      resolve(Array.from(document.getElementsByClassName(id), (piece) => piece.value).join(""));
    });
    observer.observe(document.body, { childList: true });
  });
}

/** @param {string} base64 @returns {Promise<WebAssembly.Module>} */
function compile(base64) {
  const binary = atob(base64);
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  const wasm = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

document.getElementById("reload").addEventListener("click", () => location.reload());
watchDownload();

const [pageModule, toolsModule] = [arrival("page-module"), arrival("tools-module")];

/** @param {Error} error */
function reportNoStart(error) {
  report("stopped", `The page could not start. ${error.message}`);
}

pageModule
  .then((base64) => {
    if (typeof WebAssembly === "object") return compile(base64);
    throw new Error("These games need WebAssembly. Turn it on, or use another browser.");
  })
  .then((module) => page_bindings({ module_or_path: module }))
  .catch(reportNoStart);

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
  toolsStarted ??= toolsModule
    .then(compile)
    .then((module) => {
      offerWorkers(module);
      return tools_bindings({ module_or_path: module });
    })
    .catch(reportNoStart);
  return toolsStarted;
};
