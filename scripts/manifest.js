// Reads `cargo metadata`, and prints the package.json of pkg/.

import { json } from "node:stream/consumers";

const metadata = /** @type {{ packages: Record<string, string>[] }} */ (await json(process.stdin));
const { name, version, description, license } =
  metadata.packages.find((crate) => crate.name === "blox-battle-line") ?? {};

const manifest = {
  name,
  version,
  description,
  license,
  type: "module",
  main: "blox_battle_line.js",
  types: "blox_battle_line.d.ts",
  engines: { node: ">=20.6" },
};
console.log(JSON.stringify(manifest, null, 2));
