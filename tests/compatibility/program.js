// Uses the JavaScript API of the first release. Its argument is the folder of the package.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { default: init, Game } = await import(pathToFileURL(resolve(folder, "blox_battle_line.js")).href);
await init({ module_or_path: await readFile(resolve(folder, "blox_battle_line_bg.wasm")) });

const seed = "first release";

/** Prints these fields of a value, since a later release may add others. */
function print(value, keys) {
  console.log(JSON.stringify(keys.split(" ").map((key) => value[key])));
}

/** Plays a whole game. The moves are sorted, since their order may change. */
function play(game) {
  while (game.turn() !== null) {
    const moves = game.legalMoves().sort();
    const move = moves[(game.moves().length * 7) % moves.length];
    const preview = game.preview(move);
    game.play(move.toUpperCase());
    assert.deepEqual(preview.result, game.result());
  }
  print(game.result(), "winners reason");
  console.log(game.moves().length, game.events(0).length, game.events(null, 10).length);
  assert.deepEqual(Game.load(game.save()).position(), game.position());
}

function lookBack(game) {
  const early = game.at(6);
  for (const level of ["easy", "medium", "hard"]) {
    assert.ok(early.legalMoves().includes(early.suggest({ level, iterations: 10, millis: 1000, seed })));
  }
  assert.ok(early.analyse({ iterations: 10, seed })[0].chance <= 1);
  print(early.view(1), "game players names seat turn hand step decks hands towers figures scores deckSize");
  print(early.preview(early.legalMoves().sort()[0]), "move cards joker points phase lastRound claims result");
  print(early.events(0)[0], "move type seat cards card flag to");
  assert.deepEqual(Game.fromPosition(early.position(), seed).position(), early.position());
  early.stop();
  assert.ok(early.undo());
  early.resign(1);
  console.log(early.save());
  early.free();
}

for (const setup of [
  { game: "battle-line", players: 2, names: ["Ann", "小明"], options: null },
  { game: "battle-line", players: 3, options: { handSize: 7, claim: "turn-start", terrain: undefined } },
  { game: "blox", players: 2 },
  { game: "blox", players: 4, options: { demolish: "up-to" } },
]) {
  const game = new Game({ ...setup, seed });
  play(game);
  lookBack(game);
}

const flags = [{ sides: [["r8", "r9"], ["b1"]] }];
const line = Game.fromPosition({ game: "battle-line", players: 2, flags, hands: [["R10", "fog"]] }, seed);
for (const event of line.play("play r10 1")) print(event, "move type seat card flag");
print(line.view().flags[0].sides[0], "cards formation best");
print(line.position(), "step hands troopDeck tacticDeck");

const pieces = { figures: { e5: 0 }, towers: { E6: "kw" } };
const blox = Game.fromPosition({ game: "blox", players: 3, ...pieces, hands: [null, "kkgwr"] }, seed);
print(blox.position(), "hands deck towers figures phase");

for (const call of [
  () => new Game({ game: "blox", players: 5 }),
  () => new Game({ game: "blox", players: 2, options: { handSize: 7 } }),
  () => new Game({ game: "blox", players: 2, options: [] }),
  () => Game.fromPosition({ game: "battle-line", players: 2, hands: [["r1"], ["r1"]] }),
  () => Game.fromPosition({ game: "battle-line", players: 2, flags: [[]] }),
  () => blox.play("pass"),
  () => blox.play("move e5 e7"),
  () => line.play("play fog 2"),
  () => blox.view(1.5),
  () => blox.suggest({}),
  () => blox.analyse({ level: "hard" }),
  () => Game.load(blox.save().replace("players 3", "players 9")),
  () => Game.load(" ".repeat(1_000_001)),
  () => Game.load("blox-battle-line 999"),
]) {
  assert.throws(call, (error) => {
    print(error, "name code rule field line");
    return error instanceof Error;
  });
}
