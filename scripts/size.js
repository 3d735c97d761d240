// Prints the gzipped size of what the start screen waits for, and of the engine, and fails if either is over its budget.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** This loads in about five seconds at 1.6 Mbit/s. What would outgrow it must load after the start screen. */
const START_BUDGET = 950_000;
/** The engine, with its trained weights, should arrive within the first turn. */
const ENGINE_BUDGET = 650_000;
const ENGINE = /^(blox_battle_line(\.js|_bg\.wasm)|engine\.js|worker\.js)$/;
/** What nothing on the start screen waits for. Any other file counts, so that a new one cannot be forgotten. */
const LATER = /^(learn|fonts)\/|^(relays\.js|relays\.txt|offline\.js|sw\.js|preview\.jpg)$|^icons\/.*\.png$/;
/** A visit fetches one language's words. The largest are counted. */
const WORDS = /^words\//;

/** @typedef {{ name: string, size: number }} File */

/** @param {string} folder */
const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => ({
      name: name.replaceAll(sep, "/"),
      size: gzipSync(readFileSync(join(folder, name))).length,
    }))
    .sort((a, b) => b.size - a.size);

/** @param {File[]} files */
const total = (files) => files.reduce((sum, { size }) => sum + size, 0);

/**
 * @param {number} bytes
 * @param {string} what
 */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

/**
 * @param {File[]} files
 * @param {number} budget
 * @param {string} what
 */
function check(files, budget, what) {
  for (const { name, size } of files) print(size, `  ${name}`);
  print(total(files), `${what}, of ${budget / 1000} KB allowed`);
  if (total(files) > budget) {
    console.error(`error: that is ${total(files) - budget} bytes too many`);
    process.exitCode = 1;
  }
}

const files = filesOf(process.argv[2] ?? "dist");
const words = files.find(({ name }) => WORDS.test(name));
const start = files.filter((file) => file === words || ![ENGINE, LATER, WORDS].some((it) => it.test(file.name)));
const engine = files.filter(({ name }) => ENGINE.test(name));

check(start, START_BUDGET, "before the start screen");
check(engine, ENGINE_BUDGET, "for the engine, after it");
print(total(files) - total(start) - total(engine), "more for fonts, rules, lessons, campaigns, other languages, play apart and pictures");
