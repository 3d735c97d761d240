// Prints the gzipped size of what a first game downloads, and fails if it has grown past the ceiling.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";

const TARGET = 750_000;
/** The target is missed, as docs/performance.md explains. This stops growth, the weights aside: lower it as the site shrinks. */
const CEILING = 1_245_000;
/** The computer players' trained weights are inside the module, and may take this much of it. */
const WEIGHTS_BUDGET = 250_000;
/** A first game does not wait for the rules, the lessons, live play, the fonts' licences or a home screen's icons. */
const ON_DEMAND = [/^learn\//, /^(live\.js|relays\.txt)$/, /-licence\.txt$/, /(^|\/)(apple-touch-icon|icon-)[^/]*\.png$/];

/** @param {string} folder */
const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => ({
      name: name.replaceAll(sep, "/"),
      size: gzipSync(readFileSync(join(folder, name))).length,
    }))
    .sort((a, b) => b.size - a.size);

/** @param {{ size: number }[]} files */
const total = (files) => files.reduce((sum, { size }) => sum + size, 0);

/**
 * @param {number} bytes
 * @param {string} what
 */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

/**
 * @param {number} bytes
 * @param {number} budget
 * @param {string} what
 */
function check(bytes, budget, what) {
  print(bytes, `${what}, of ${budget / 1000} KB allowed`);
  if (bytes > budget) {
    console.error(`error: that is ${bytes - budget} bytes too many`);
    process.exitCode = 1;
  }
}

const files = filesOf(process.argv[2] ?? "dist");
const needed = files.filter(({ name }) => !ON_DEMAND.some((pattern) => pattern.test(name)));
const weights = total(filesOf("src/ai").filter(({ name }) => name.endsWith(".bin")));

for (const { name, size } of needed) print(size, name);
print(total(needed), "gzipped for a first game");
if (total(needed) > TARGET) print(total(needed) - TARGET, `of that is over the target of ${TARGET / 1000} KB`);
check(weights, WEIGHTS_BUDGET, "of the whole for trained weights");
check(total(needed) - weights, CEILING, "for all else");
print(total(files) - total(needed), "more for the rules, lessons, live play and icons");
