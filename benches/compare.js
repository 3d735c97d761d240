// Runs the builds that benches/compare made, and prints a line for each loop.

import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const LOOPS = { "battle-line-troops": 10_000, "battle-line-tactics": 10_000, "blox-2": 1000, "blox-4": 1000 };
const ROUNDS = 9;

const target = resolve(process.argv[2] ?? "target");
const program = `${target}/release/examples/engine-loop`;

/** @typedef {(name: string, games: number) => { moves: number, seconds: number }} Build */

/** @type {Build} */
function native(name, games) {
  const timed = 'TIMEFORMAT="%3U %3S"; { time "$@"; } 2>&1';
  const output = execFileSync("bash", ["-c", timed, "bash", program, name, String(games)], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  const [moves, user, system] = output.split(/\s+/).map(Number);
  return { moves, seconds: user + system };
}

const { play } = createRequire(import.meta.url)(`${target}/engine-loop/loop.js`);

/** @type {Build} */
function wasm(name, games) {
  const before = process.cpuUsage();
  const moves = play(name, games);
  const { user, system } = process.cpuUsage(before);
  return { moves, seconds: (user + system) / 1e6 };
}

/**
 * What callgrind counts for the whole program, or NaN without valgrind.
 * @param {string} name
 * @param {number} games
 */
function instructions(name, games) {
  const flags = ["--tool=callgrind", `--callgrind-out-file=${target}/engine-loop/callgrind.${name}`];
  const { stderr } = spawnSync("valgrind", [...flags, program, name, String(games)], { encoding: "utf8" });
  return Number(/Collected : (\d+)/.exec(stderr ?? "")?.[1]);
}

const builds = [native, wasm];
const rows = Object.entries(LOOPS).map(([name, games]) => {
  // The builds take turns, so that a busy spell of the machine slows them all.
  const rounds = Array.from({ length: ROUNDS }, () => builds.map((build) => build(name, games)));
  const { moves } = rounds[0][0];
  if (rounds.flat().some((run) => run.moves !== moves)) throw new Error(`the builds play ${name} differently`);
  const [seconds, inWasm] = builds.map((_, at) => Math.min(...rounds.map((round) => round[at].seconds)));
  const [unit, count] = name.startsWith("blox") ? ["turn", moves] : ["game", games];
  const row = {
    unit,
    instructions: Math.round(instructions(name, games) / count),
    "a second": Math.round(count / seconds),
    "wasm time": Number((inWasm / seconds).toFixed(2)),
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
