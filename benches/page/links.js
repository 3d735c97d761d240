// The length of the links that the page makes of whole games.

import { spread } from "./figures.js";
import { PREFIX, saveOf, selfPlayed } from "./support.js";

/** @import { Page } from "@playwright/test" */

const TABLES = /** @type {const} */ ([
  ["blox", 2],
  ["blox", 3],
  ["blox", 4],
  ["battle-line", 2],
  ["battle-line", 3],
]);
const COUNT = 30;
/** Stands in for the site's address. */
const ADDRESS = "https://some-owner.github.io/blox-battle-line/";

/**
 * @param {Page} page
 * @param {string[]} ids The buttons that lead to the link.
 */
async function lengthOfLink(page, ids) {
  for (const id of ids) await page.locator(`#${id}`).dispatchEvent("click");
  const link = await page.locator("#link").inputValue();
  await page.locator("#dialog-close").dispatchEvent("click");
  const { search, hash } = new URL(link);
  return ADDRESS.length + search.length + hash.length;
}

/** @param {import("./site.js").Site} site */
export async function links(site) {
  const page = await site.tablet();
  await page.goto("./");
  for (const [name, players] of TABLES) {
    const records = [];
    for (let at = 0; at < COUNT; at++) {
      const save = saveOf(selfPlayed(name, players, `link${at}`));
      await page.evaluate(
        ([key, save]) => {
          localStorage.setItem(key + save.id, JSON.stringify(save));
          history.replaceState({ route: { game: { id: save.id } } }, "");
        },
        [`${PREFIX}game/`, save],
      );
      await page.reload();
      records.push(await lengthOfLink(page, ["tool-menu", "menu-export"]));
    }
    console.log(`  ${name} for ${players}: ${spread(records, "characters")}`);
  }
  await page.close();
}
