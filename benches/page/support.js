// The browser tests' helpers. Their path is computed, so that tsc does not follow it into untyped code.

/** @param {string} name */
const load = (name) => import(`../../tests/e2e/support/${name}.js`);

export const { played, PREFIX, saveOf } = await load("games");
export const { make, sit, SIZES, stock, storedGame, takeTurn } = await load("table");
