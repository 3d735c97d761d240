// Loads the module that Trunk names in this script's data attributes (see Trunk.toml).

const { js, wasm } = document.getElementById("boot")?.dataset ?? {};
if (!js || !wasm) throw new Error("the page does not name its module");

const module = await import(new URL(js, document.baseURI).href);
await module.default({ module_or_path: new URL(wasm, document.baseURI) });
await import("./offline.js");
