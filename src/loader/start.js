// Unpacks the WebAssembly that scripts/build put into the page while it arrives, and starts it.
import start from "wasm-glue";
import { LzmaDecoder } from "./lzma.js";

/** @param {string} message */
function stop(message) {
  document.body.dataset.state = "crashed";
  document.getElementById("crash-message").textContent = message;
}

/** Resolves when more of the page has been parsed. */
function moreOfThePage() {
  if (document.readyState !== "loading") throw new Error("The file is incomplete.");
  return new Promise((resolve) => {
    document.addEventListener("readystatechange", resolve, { once: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(document.body, { childList: true });
  });
}

/** The pieces are attributes, because an element appears only once its whole tag has arrived. */
async function unpack() {
  const pieces = document.getElementsByTagName("data");
  const decoder = new LzmaDecoder(Number(document.currentScript.dataset.bytes));
  for (let isLast = false; !isLast; ) {
    while (pieces.length === 0) await moreOfThePage();
    isLast = pieces[0].id === "last-piece";
    decoder.feed(atob(pieces[0].value), isLast);
    pieces[0].remove();
  }
  return decoder.output;
}

// The reload is wired here because after a panic no Rust can be trusted to run.
document.getElementById("reload").addEventListener("click", () => {
  history.replaceState(null, "", "#/");
  location.reload();
});

if (typeof WebAssembly === "object") {
  unpack()
    .then((wasm) => start({ module_or_path: wasm }))
    .catch((error) => stop(`The page could not start. ${error.message}`));
} else {
  stop("These games need WebAssembly. Turn it on, or use another browser.");
}
