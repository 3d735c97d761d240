// Bundles www/relays/ and its libraries into the relays.js of the site that Trunk is building.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

const LIBRARIES = ["@noble/ciphers", "@noble/curves", "@noble/hashes", "uqr"];

// Their licences ask to be kept with every copy.
const licences = LIBRARIES.map((name) => `${name}\n\n${readFileSync(join("node_modules", name, "LICENSE"), "utf8")}`);

await build({
  entryPoints: ["www/relays/main.js"],
  outfile: join(process.env.TRUNK_STAGING_DIR ?? "dist", "relays.js"),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  footer: { js: `/*\n${licences.join("\n")}*/` },
});
