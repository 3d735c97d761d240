// dist/ on a server that compresses, and a Chromium that passes for a tablet.

import { once } from "node:events";

import { chromium } from "@playwright/test";

import { findChromium } from "../../scripts/chromium.js";
import { fileServer } from "../../scripts/file-server.js";
import { SIZES } from "./support.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Server } from "node:http" */

export const FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
export const GAMES = ["blox", "battle-line"];

export class Site {
  static async open() {
    const server = fileServer("dist", { cacheControl: "max-age=600", gzip: true }).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new Site(server, await chromium.launch({ executablePath: findChromium(), args: FLAGS }));
  }

  /**
   * @param {Server} server
   * @param {Browser} browser
   */
  constructor(server, browser) {
    this.server = server;
    this.browser = browser;
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  }

  /** A page with empty storage, in a context of its own. */
  async tablet() {
    const device = { viewport: SIZES.tablet, deviceScaleFactor: Number(process.env.PIXEL_RATIO ?? 2), hasTouch: true };
    const context = await this.browser.newContext({ ...device, baseURL: this.url, serviceWorkers: "block" });
    return context.newPage();
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}

/** @param {Page} page */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Touches a target. A locator's checks would run in the page, and be measured with it.
 * @param {Page} page
 * @param {string} id
 */
export async function touch(page, id) {
  const find = (/** @type {string} */ id) =>
    document.querySelector(`#${id}:not([data-guarded])`)?.getBoundingClientRect().toJSON();
  for (let tries = 0; tries < 600; tries++) {
    const box = await page.evaluate(find, id);
    if (box) return page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(50);
  }
  throw new Error(`#${id} cannot be tapped`);
}
