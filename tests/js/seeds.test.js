// The twin of tests/records/seeds.rs: a seed gives the same whole game in WebAssembly as natively.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Game } from "./module.js";

test("each pinned seed gives its deal, and its game", () => {
  const pins = JSON.parse(readFileSync("tests/records/seeds.json", "utf8"));
  assert.ok(pins.length > 0);
  for (const pin of pins) {
    const game = new Game(pin.setup);
    const dealt = game.position().hands;
    let moves = 0;
    for (; game.result() === null; moves++) {
      const legal = game.legalMoves().sort();
      game.play(legal[(moves * 7919) % legal.length]);
    }
    const left = game.position().hands;
    assert.deepEqual({ setup: pin.setup, dealt, moves, left, result: game.result() }, pin);
  }
});
