// Times Hard in the built package: `scripts/build && node examples/pace.js`.
// Turns are timed in CPU time. `millis` is a limit on the clock, so its overrun needs a quiet machine.
import { readFileSync } from "node:fs";

import init, { Game } from "../pkg/blox_battle_line.js";

const GAMES = 2;
const MILLIS = 50;

await init({ module_or_path: readFileSync(new URL("../pkg/blox_battle_line_bg.wasm", import.meta.url)) });

function cpuMillis() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, ninth, longest] = [0.5, 0.9, 1].map((part) => sorted[Math.ceil(part * sorted.length) - 1]);
  return `median ${median.toFixed(1)}, ninth decile ${ninth.toFixed(1)}, longest ${longest.toFixed(1)} ms`;
}

for (const [name, players] of [["battle-line", 2], ["blox", 2], ["blox", 4]]) {
  const [turns, capped] = [[], []];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new Game({ game: name, players, seed: `${seed}` });
    while (game.turn() !== null) {
      const level = game.turn() === 0 ? "hard" : "medium";
      if (level === "hard") {
        const began = performance.now();
        game.suggest({ level, millis: MILLIS, iterations: 1e6 });
        capped.push(performance.now() - began);
      }
      const [seat, began] = [game.turn(), cpuMillis()];
      while (game.turn() === seat) game.play(game.suggest({ level, seed: `${game.moves().length}` }));
      if (level === "hard") turns.push(cpuMillis() - began);
    }
  }
  console.log(`${name} for ${players}\n  a turn: ${summary(turns)}\n  a move with millis ${MILLIS}: ${summary(capped)}`);
}
