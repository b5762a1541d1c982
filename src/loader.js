// Unpacks the WebAssembly that scripts/build put into the page, and starts it.
import start from "wasm-glue";

/** @param {string} message */
function stop(message) {
  document.body.dataset.state = "crashed";
  document.getElementById("crash-message").textContent = message;
}

function unpack() {
  const text = atob(document.getElementById("wasm").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const wasm = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}

// The reload is wired here because after a panic no Rust can be trusted to run.
document.getElementById("reload").addEventListener("click", () => {
  history.replaceState(null, "", "#/");
  location.reload();
});

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  start({ module_or_path: unpack() }).catch((error) => stop(`The page could not start. ${error}`));
} else {
  stop("These games need WebAssembly. Turn it on, or use a browser from mid-2023 or later.");
}
