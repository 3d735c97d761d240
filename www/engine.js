// Loads the engine: the second module, with the computer players. It is compiled once, for all workers.

/** @typedef {{ default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>, __answer(assignment: string): string | undefined, __curve(operation: Uint8Array): Uint8Array | undefined }} Glue */

/**
 * @typedef {object} Engine
 * @property {() => Worker} startWorker
 * @property {(assignment: string) => Promise<string | undefined>} answerHere For when a worker has failed.
 * @property {Glue["__curve"]} curve The sealed deal's arithmetic, which is quick enough for the page's own thread.
 */

/**
 * @param {(name: string) => URL} addressOf
 * @returns {Promise<Engine>}
 */
export async function loadEngine(addressOf) {
  const js = addressOf("blox_battle_line.js").href;
  const [glue, module] = await Promise.all([
    /** @type {Promise<Glue>} */ (import(js)),
    fetch(addressOf("blox_battle_line_bg.wasm")).then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
  ]);
  await glue.default({ module_or_path: module });
  return {
    curve: glue.__curve,
    startWorker() {
      const worker = new Worker(addressOf("worker.js"), { type: "module" });
      worker.postMessage({ js, module });
      return worker;
    },
    answerHere: async (assignment) => glue.__answer(assignment),
  };
}
