// Games made in Node, by the same module as the page's, and the saves that put them on the table.

import { Game } from "../../js/module.js";

export { Game };

export const PREFIX = "blox-battle-line/";
export const NAMES = ["Ann", "Mei", "Omar", "Zoë"];

/** A game after some of Easy's moves; with `Infinity`, to its end. It stops at the start of a turn. */
export function played(game, players, moves = 0, { seed = "table", options, names = NAMES } = {}) {
  const dealt = new Game({ game, players, seed, options, names: names.slice(0, players) });
  for (let count = 0; dealt.turn() !== null; count++) {
    if (count >= moves && (dealt.view().step ?? "play") === "play") break;
    dealt.play(dealt.suggest({ level: "easy", seed: `${seed}${count}` }));
  }
  return dealt;
}

/** A game from a position for two, unless it says otherwise, with the usual names. */
export function positioned(position) {
  const game = Game.fromPosition({ players: 2, ...position }, "table");
  const names = NAMES.slice(0, game.view().players).map((name) => `"${name}"`);
  return Game.load(game.save().replace(/^names .*$/m, `names ${names.join(" ")}`));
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
