// Loads the module that Trunk names in this script's data attributes (see Trunk.toml), and starts the page.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves a message in place of the page, whose state cannot be trusted any more.
 * @param {unknown} error
 */
function fail(error) {
  for (const id of ["loading", "bars", "home", "table", "dialog", "notices"]) byId(id)?.remove();
  if (byId("failure").hidden) byId("cause").textContent = String(error);
  byId("failure").hidden = false;
  byId("reload").onclick = () => location.reload();
}

/**
 * A panic is a trap, and an exception that flew through the module leaves it just as stuck. Other errors,
 * such as an extension's, are not ours.
 * @param {unknown} error
 */
function failIfOurs(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  if (isTrap || (error instanceof Error && /wasm-function|\[wasm code]/.test(error.stack ?? ""))) fail(error);
}

async function start() {
  const { js = "", wasm = "" } = byId("boot").dataset;
  if (!("roundRect" in CanvasRenderingContext2D.prototype && "OffscreenCanvas" in window && "showModal" in byId("dialog"))) {
    throw new Error("this browser is too old");
  }
  addEventListener("error", (event) => failIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
  const module = await import(new URL(js, document.baseURI).href);
  await module.default({ module_or_path: new URL(wasm, document.baseURI) });
  byId("loading").className = "done";
  module.__startPage();
}

// The game works without offline.js, so its failure is not the page's.
await start().then(() => import("./offline.js").catch(console.warn), fail);
