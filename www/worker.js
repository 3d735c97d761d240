// A thread of the computer players. It loads the page's own module, and carries out one assignment at a time.

/** @type {Promise<{ __answer(assignment: string): string | undefined }> | undefined} */
let loading;

/** @param {{ js: string, wasm: string }} paths */
async function load({ js, wasm }) {
  const module = await import(new URL(js, location.href).href);
  await module.default({ module_or_path: new URL(wasm, location.href) });
  return module;
}

addEventListener("message", async ({ data }) => {
  loading ??= load(data);
  // With no answer, the page thinks for itself.
  postMessage(await loading.then((module) => module.__answer(data.assignment)).catch(() => null));
});
