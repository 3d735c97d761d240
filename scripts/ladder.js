// Plays a bot against the levels that do not search, says which it is nearest to, and writes one of its games.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect, parseArgs } from "node:util";

import init, { Game } from "../pkg/blox_battle_line.js";

/** @typedef {(turn: { view: unknown, moves: string[] }) => unknown} Bot */
/** @typedef {{ level: number, share: number }} Result The bot's share of the win. */

const USAGE = "usage: scripts/ladder BOT.js [--game battle-line|blox] [--games 300] [--out FILE]";
const LEVELS = /** @type {const} */ ([1, 2, 3, 4, 5, 6]);
/** Each level wins about seven games in ten against the one below. */
const LOG_ODDS_OF_A_LEVEL = Math.log(7 / 3);
/** The fall in log-likelihood that bounds a 95% interval. */
const INTERVAL = 1.92;
const BAR_WIDTH = 30;

/**
 * @param {Bot} bot
 * @param {Game} game
 * @param {number} seat
 */
async function playBotMove(bot, game, seat) {
  const moves = game.legalMoves();
  const place = `move ${game.moves().length + 1}`;
  let move;
  try {
    move = await bot({ view: game.view(seat), moves: [...moves] });
  } catch (error) {
    throw new Error(`the bot threw at ${place}: ${inspect(error)}`);
  }
  const legal = moves.find((it) => it === move);
  if (!legal) throw new Error(`the bot chose ${inspect(move)} at ${place}, which is not a legal move, such as "${moves[0]}"`);
  game.play(legal);
}

/**
 * The level at which the results are likeliest, and how far off that may be.
 * @param {Result[]} results
 */
function estimate(results) {
  const fits = Array.from({ length: 141 }, (_, step) => {
    const level = step / 10 - 3;
    const terms = results.map((result) => {
      const chance = 1 / (1 + Math.exp((result.level - level) * LOG_ODDS_OF_A_LEVEL));
      return result.share * Math.log(chance) + (1 - result.share) * Math.log(1 - chance);
    });
    return { level, fit: terms.reduce((sum, term) => sum + term) };
  });
  const best = fits.reduce((one, other) => (other.fit > one.fit ? other : one));
  const likely = fits.filter(({ fit }) => fit > best.fit - INTERVAL);
  return { level: best.level, margin: (likely[likely.length - 1].level - likely[0].level) / 2 };
}

/** @param {Result[]} results */
function verdict(results) {
  const { level, margin } = estimate(results);
  if (level < 0.5) return "below level 1";
  if (level > 6.5) return "above level 6";
  return `about level ${Math.round(level)} (${level.toFixed(1)} ± ${margin.toFixed(1)})`;
}

/** @param {number} share */
function showProgress(share) {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");
  process.stderr.write(`\r${bar} ${Math.round(share * 100)}%${share === 1 ? "\n" : ""}`);
}

async function main() {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      game: { type: "string", default: "battle-line" },
      games: { type: "string", default: "300" },
      out: { type: "string", default: "bot-game.txt" },
    },
  });
  const [kind, games] = [/** @type {"blox"} */ (options.game), Number(options.games)];
  if (positionals.length !== 1 || !Number.isInteger(games) || games < LEVELS.length) throw new Error(USAGE);
  const { default: bot } = await import(pathToFileURL(resolve(positionals[0])).href);
  if (typeof bot !== "function") throw new Error(`${positionals[0]} has no function as its default export`);
  await init({ module_or_path: readFileSync(new URL("../pkg/blox_battle_line_bg.wasm", import.meta.url)) });

  const /** @type {Result[]} */ results = [];
  /** The bot's win against the highest level, or else its first game; or the game in which it failed. */
  let kept = { rank: -1, record: "" };
  try {
    for (let number = 0; number < games; number++) {
      const [level, seat] = [LEVELS[number % LEVELS.length], Math.floor(number / LEVELS.length) % 2];
      const names = [basename(positionals[0], ".js").slice(0, 20), "Computer"];
      const game = new Game({ game: kind, players: 2, seed: `ladder ${number}`, names: seat === 0 ? names : names.reverse() });
      // The page reads the title: see docs/saves.md.
      const title = { computers: seat === 0 ? [null, level] : [level, null], helped: true, autoplay: true };
      const record = () => `table ${JSON.stringify(title)}\n${game.save()}`;
      while (game.turn() !== null) {
        if (game.turn() !== seat) game.play(game.suggest({ level, seed: `${number} ${game.moves().length}` }));
        else await playBotMove(bot, game, seat).catch((error) => ((kept.record = record()), Promise.reject(error)));
      }
      const winners = game.result()?.winners ?? [];
      const share = winners.includes(seat) ? 1 / winners.length : 0;
      results.push({ level, share });
      if (share * level > kept.rank) kept = { rank: share * level, record: record() };
      showProgress(results.length / games);
    }
  } finally {
    if (kept.record) writeFileSync(options.out, kept.record);
  }
  for (const level of LEVELS) {
    const own = results.filter((result) => result.level === level);
    console.log(`against level ${level}: ${own.reduce((sum, { share }) => sum + share, 0)} of ${own.length}`);
  }
  console.log(`${positionals[0]} is ${verdict(results)}. Import ${options.out} into the page to watch one of its games.`);
}

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
