// Starts the release's three WebAssembly modules, which scripts/bundle.rs puts further down the file.
// The games start as soon as theirs has arrived, and the others are unpacked only when they are used.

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
    if (document.getElementById("worker-module")) return;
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

/** Its source is also copied into the worker, so it uses nothing else from this file. */
async function startModule(/** @type {Function} */ bindings, /** @type {string} */ base64) {
  const binary = atob(base64);
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  const wasm = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  await bindings({ module_or_path: new Response(wasm, { headers }) });
}

document.getElementById("reload").addEventListener("click", () => location.reload());
watchDownload();

const [pageModule, toolsModule, workerModule] = ["page", "tools", "worker"].map((name) =>
  arrival(`${name}-module`),
);

/** @param {Error} error */
function reportNoStart(error) {
  report("stopped", `The page could not start. ${error.message}`);
}

pageModule
  .then((base64) => {
    if (typeof WebAssembly === "object") return startModule(page_bindings, base64);
    throw new Error("These games need WebAssembly. Turn it on, or use another browser.");
  })
  .catch(reportNoStart);

/** @type {Promise<void> | undefined} */
let toolsStarted;
globalThis.startTools = () => {
  toolsStarted ??= toolsModule
    .then((base64) => startModule(tools_bindings, base64))
    .catch(reportNoStart);
  return toolsStarted;
};

/** @type {string | undefined} */
let workerUrl;
globalThis.workerAddress = async () => {
  const start = `(${startModule})(worker_bindings, "${await workerModule}").catch(reportError);`;
  const glue = document.getElementById("worker-glue").textContent;
  workerUrl ??= URL.createObjectURL(new Blob([glue, start], { type: "text/javascript" }));
  return workerUrl;
};
