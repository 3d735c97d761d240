import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "./folders.js";
import { Game } from "./module.js";

/** `bot` is a file, or the source of its function. */
function ladder(t, bot, ...options) {
  const folder = temporaryFolder(t);
  const [file, out] = [bot.endsWith(".js") ? bot : join(folder, "own.mjs"), join(folder, "game.txt")];
  if (file !== bot) writeFileSync(file, `export default ${bot}`);
  const run = spawnSync(process.execPath, ["scripts/ladder.js", file, "--games", "12", "--out", out, ...options], { encoding: "utf8" });
  return { ...run, text: () => readFileSync(out, "utf8"), game: () => Game.load(readFileSync(out, "utf8")) };
}

for (const game of ["battle-line", "blox"]) {
  test(`the example bot is placed on the ladder of ${game}, and leaves a whole game`, (t) => {
    const run = ladder(t, "examples/bot.js", "--game", game);
    assert.match(run.stdout, /examples\/bot.js is (about level \d \(\d\.\d ± \d\.\d\)|below level 1)\./);
    assert.equal(run.game().turn(), null);
    assert.match(run.text(), /^table \{"computers":.*"autoplay":true\}\n/);
  });
}

test("a bot gets only its view and its moves, and one that throws or cheats is told where", (t) => {
  const curious = ladder(t, "(...given) => { throw new Error(JSON.stringify([given.length, Object.keys(given[0]), given[0].view.seat])) }");
  assert.match(curious.stderr, /the bot threw at move 1: Error: \[1,\["view","moves"\],0\]/);
  const cheat = ladder(t, '({ moves }) => (moves[0].startsWith("draw") ? (moves.push("scout"), "scout") : moves[0])');
  assert.match(cheat.stderr, /the bot chose 'scout' at move 2, which is not a legal move/);
  assert.deepEqual([cheat.status, cheat.game().moves().length], [1, 1]);
  assert.match(ladder(t, "7").stderr, /has no function as its default export/);
});
