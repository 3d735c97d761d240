// The computer players' thread. It loads the page's own module, and answers one request at a time.

/** @type {Promise<{ __answer(request: string): string | undefined }> | undefined} */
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
  postMessage(await loading.then((module) => module.__answer(data.request)).catch(() => null));
});
