// Games made in Node, by the same module as the page's, and the saves that put them on the table.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

import { Game } from "../../js/module.js";

export { Game };

export const PREFIX = "blox-battle-line/";
export const NAMES = ["Ann", "Mei", "Omar", "Zoë"];

const recordOf = (game, players) => readFileSync(new URL(`../records/${game}-${players}.txt`, import.meta.url), "utf8");

const withNames = (record, names) =>
  Game.load(record.replace(/^names .*$/m, () => `names ${names.map((name) => JSON.stringify(name)).join(" ")}`));

/**
 * A committed game after some of its moves; with `Infinity`, at its end. It stops at the start of a turn.
 * With `options` it is a fresh deal.
 */
export function played(game, players, moves = 0, { options, names = NAMES } = {}) {
  if (options) return new Game({ game, players, seed: "table", options, names: names.slice(0, players) });
  const whole = withNames(recordOf(game, players), names.slice(0, players));
  for (let count = moves; count < whole.moves().length; count++) {
    const point = whole.at(count);
    if ((point.view().step ?? "play") === "play") return point;
  }
  return whole;
}

/** The committed game's next move, as long as `game` follows it. After that any move will do. */
export function nextMove(game) {
  const whole = Game.load(recordOf(game.view().game, game.view().players));
  const count = game.moves().length;
  const follows = count < whole.moves().length && isDeepStrictEqual(whole.at(count).position(), game.position());
  return follows ? whole.moves()[count] : game.suggest({ level: "easy", seed: String(count) });
}

/** A game from a position for two, unless it says otherwise, with the usual names. */
export function positioned(position) {
  const game = Game.fromPosition({ players: 2, ...position }, "table");
  return withNames(game.save(), NAMES.slice(0, game.view().players));
}

/** A save in the stored format. People play every seat, unless `terms` says otherwise. */
export function saveOf(game, terms = {}, id = "test") {
  const seats = game.view().names;
  return {
    version: 1,
    id,
    updated: 1798000000000,
    over: game.turn() === null,
    record: game.save(),
    terms: {
      computers: seats.map(() => null),
      aids: { hints: true, odds: false, unseen: true },
      openHands: false,
      firstChair: 0,
      apart: null,
      notes: [],
      orders: seats.map(() => ({ byValue: false, dragged: [] })),
      helped: false,
      ...terms,
    },
  };
}
