// The module that scripts/build wrote to pkg/, loaded, and what the tests of it share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import init, { Game } from "../../pkg/blox_battle_line.js";

await init({ module_or_path: readFileSync("pkg/blox_battle_line_bg.wasm") });

export { Game };

/** A repeatable picker of list items. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Plays random moves, and yields each before it is played. They are sorted, since their order may change. */
export function* randomPlay(game, pick) {
  while (game.result() === null) {
    const move = pick(game.legalMoves().sort());
    yield move;
    game.play(move);
  }
}

export function finished(setup) {
  const game = new Game(setup);
  Array.from(randomPlay(game, picker(1)));
  return game;
}

/** Asserts that `call` throws a GameError with this code and message, and returns it. */
export function refused(call, code, message) {
  let thrown;
  assert.throws(call, (error) => (thrown = error) instanceof Error, String(call));
  assert.deepEqual([thrown.name, thrown.code], ["GameError", code], `${call}: ${thrown}`);
  assert.match(thrown.message, message);
  assert.ok(thrown.message.length < 500, `${call}: the message is ${thrown.message.length} characters long`);
  return thrown;
}
