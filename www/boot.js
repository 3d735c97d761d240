// Loads the module that Trunk names in this script's data attributes (see Trunk.toml), and starts the page.

import { firstLanguage } from "./language.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves a message in place of the page, whose state cannot be trusted any more.
 * @param {unknown} error
 */
function fail(error) {
  for (const id of ["loading", "bars", "home", "table", "dialog", "notices"]) byId(id)?.remove();
  // The module listens for these on the window, and would only fail again.
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keydown", "fontloaded"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
  }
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

/**
 * Moves the progress bar as the module's bytes come in.
 * @param {Response} response
 */
async function showProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) bar.value += part.value.length;
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(new URL(address, document.baseURI));
  // If the download breaks off, loading the module says so.
  showProgress(response.clone()).catch(() => {});
  return response;
}

/**
 * Makes a loader of code that the first screen does not need. It loads this script's version. A browser remembers
 * a failure, so each try has its own addresses.
 * @param {(addressOf: (name: string) => URL) => Promise<unknown>} load
 */
function onDemand(load) {
  let failures = 0;
  /** @param {string} name */
  const addressOf = (name) => {
    const address = new URL(`${name}${new URL(import.meta.url).search}`, import.meta.url);
    if (failures > 0) address.searchParams.set("try", String(failures));
    return address;
  };
  return () =>
    load(addressOf).catch((error) => {
      failures++;
      throw error;
    });
}

const loadRelays = onDemand((addressOf) => import(addressOf("relays.js").href));
const loadEngine = onDemand(async (addressOf) => (await import(addressOf("engine.js").href)).loadEngine(addressOf));

async function start() {
  const { js = "", wasm = "" } = byId("boot").dataset;
  if (!("roundRect" in CanvasRenderingContext2D.prototype && "OffscreenCanvas" in window && "showModal" in byId("dialog"))) {
    throw new Error("this browser is too old");
  }
  addEventListener("error", (event) => failIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
  // www/watchdog.js looks for this. Only the script's last line leads here.
  document.documentElement.dataset.booted = "yes";
  const [module, response, language] = await Promise.all([
    import(new URL(js, document.baseURI).href),
    download(wasm),
    firstLanguage(JSON.parse(byId("languages").textContent ?? "")),
  ]);
  await module.default({ module_or_path: response });
  byId("loading").className = "done";
  module.__startPage(JSON.stringify(language), loadEngine, loadRelays);
  // Nothing waits for the fonts. A canvas does not ask for them, and must be told to paint again when they come.
  for (const font of document.fonts) font.load().then(() => dispatchEvent(new Event("fontloaded")), console.warn);
}

// The game works without offline.js, so its failure is not the page's.
await start().then(() => import("./offline.js").catch(console.warn), fail);
