// The browser tests' helpers. Their path is computed, so that tsc does not follow it into untyped code.

/** @param {string} name */
const load = (name) => import(`../../tests/e2e/support/${name}.js`);

export const { Game, NAMES, played, PREFIX, saveOf } = await load("games");
export const { make, menu, press, sit, SIZES, stock, storedGame, takeTurn } = await load("table");
export const { host, invitation, join, playTurn, reach, turnComes } = await load("apart");
export const { standIn } = await load("relays");

/**
 * A whole game between Easy computers, for the jobs that need many different ones.
 * @param {string} name
 * @param {number} players
 * @param {string} seed
 */
export function selfPlayed(name, players, seed) {
  const game = new Game({ game: name, players, seed, names: NAMES.slice(0, players) });
  while (game.turn() !== null) game.play(game.suggest({ level: "easy", seed: `${seed} ${game.moves().length}` }));
  return game;
}
