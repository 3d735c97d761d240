// Prints the gzipped size of what a first game downloads, and fails if it is over the budget.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 350_000;
/** Fetched only by someone who opens the rules and lessons, or installs the site. */
const ON_DEMAND = [/^learn\//, /(^|\/)(apple-touch-icon|icon-)[^/]*\.png$/];

const folder = process.argv[2] ?? "dist";
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => ({
    name: name.replaceAll(sep, "/"),
    size: gzipSync(readFileSync(join(folder, name))).length,
  }))
  .sort((a, b) => b.size - a.size);

/**
 * @param {number} bytes
 * @param {string} what
 */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

let needed = 0;
let onDemand = 0;
for (const { name, size } of files) {
  if (ON_DEMAND.some((pattern) => pattern.test(name))) {
    onDemand += size;
  } else {
    needed += size;
    print(size, name);
  }
}
print(needed, `gzipped for a first game, of ${BUDGET / 1000} KB allowed`);
print(onDemand, "more on demand");
if (needed > BUDGET) {
  console.error(`error: a first game downloads ${needed - BUDGET} bytes too many`);
  process.exitCode = 1;
}
