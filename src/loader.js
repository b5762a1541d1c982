// Starts the release's two WebAssembly modules, which scripts/bundle.rs puts further down the file.
// The games start as soon as theirs has arrived, and the checker's is unpacked only when it is used.

/** @param {"stopped" | "incomplete"} state @param {string} message */
function report(state, message) {
  document.body.dataset.state = state;
  document.getElementById("trouble-message").textContent = message;
}

/**
 * Resolves with the base64 of a `data` element. It is an attribute, so the element exists only once
 * all of it has arrived. Rejects if the file ends first.
 * @param {string} id @returns {Promise<string>}
 */
function arrival(id) {
  return new Promise((resolve, reject) => {
    const look = () => {
      const element = document.getElementById(id);
      if (!element && document.readyState === "loading") return;
      observer.disconnect();
      if (element) resolve(element.value);
      else reject(new Error("The download broke off."));
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look, { once: true });
  });
}

/** Its source is also copied into the worker, so it uses nothing else from this file. */
async function startModule(/** @type {string} */ base64) {
  const binary = atob(base64);
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  const wasm = new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(wasm, { headers }) });
}

document.getElementById("reload").addEventListener("click", () => location.reload());

const [pageModule, workerModule] = [arrival("page-module"), arrival("worker-module")];

pageModule
  .then((base64) => {
    if (typeof WebAssembly === "object") return startModule(base64);
    throw new Error("These games need WebAssembly. Turn it on, or use another browser.");
  })
  .catch((error) => report("stopped", `The page could not start. ${error.message}`));

Promise.allSettled([pageModule, workerModule]).then(([page, worker]) => {
  if (page.status === "fulfilled" && worker.status === "rejected") {
    report("incomplete", "The download broke off. The games work, but the checker needs a reload.");
  }
});

/** @type {string | undefined} */
let workerUrl;
globalThis.workerAddress = async () => {
  const start = `(${startModule})("${await workerModule}").catch(reportError);`;
  const glue = document.getElementById("worker-glue").textContent;
  workerUrl ??= URL.createObjectURL(new Blob([glue, start], { type: "text/javascript" }));
  return workerUrl;
};
