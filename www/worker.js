// A thread of the engine. Its first message is the compiled module, and each later one an assignment.

/** @type {Promise<import("./engine.js").Glue> | undefined} */
let loading;

/** @param {{ js: string, module: WebAssembly.Module }} engine */
async function load({ js, module }) {
  const glue = await import(js);
  await glue.default({ module_or_path: module });
  return glue;
}

addEventListener("message", async ({ data }) => {
  if (!loading) return void (loading = load(data));
  // With no answer, the page thinks for itself.
  postMessage(await loading.then((glue) => glue.__answer(data)).catch(() => null));
});
