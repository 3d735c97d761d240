// The computer players' thread. It loads the page's own module, and answers one question at a time.

/** @type {Promise<{ __answer(question: unknown): unknown }> | undefined} */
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
  const answer = await loading.then((module) => module.__answer(data.question)).catch(() => null);
  postMessage({ ticket: data.ticket, answer });
});
