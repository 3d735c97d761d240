import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";

import { fileServer } from "../../scripts/file-server.js";
import { played } from "./support/games.js";
import { make, sit, storedGame } from "./support/table.js";

/** A module worker like the page's own, which reports the builds that its parts came from. */
const probe = (build) => `onmessage = async ({ data: { js, wasm } }) => {
  const module = await import(js);
  await module.default({ module_or_path: wasm });
  postMessage(["${build}", module.build, await (await fetch("learn/build.txt")).text()]);
};`;

/** Copies dist/ to `folder` as a build of its own, whose files say which build they are. */
function makeBuild(folder, build) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync("dist", folder, { recursive: true });
  const at = (name) => join(folder, name);
  let page = fs.readFileSync(at("index.html"), "utf8");
  for (const name of fs.readdirSync(folder).filter((name) => name.startsWith("page-"))) {
    const renamed = name.replace("-", `-${build}`);
    fs.renameSync(at(name), at(renamed));
    page = page.replaceAll(name, renamed);
    if (name.endsWith(".js")) fs.appendFileSync(at(renamed), `\nexport const build = "${build}";`);
  }
  fs.writeFileSync(at("index.html"), page.replace("<html", `<html data-build="${build}"`));
  fs.appendFileSync(at("boot.js"), `\nwindow.booted = "${build}";`);
  fs.writeFileSync(at("probe.js"), probe(build));
  fs.writeFileSync(at("learn/build.txt"), build);
  execFileSync(process.execPath, ["scripts/stamp.js", folder]);
}

const test = base.extend({
  /** A host like GitHub Pages, with build A published. */
  site: async ({ context }, use) => {
    const root = fs.mkdtempSync(join(tmpdir(), "blox-offline-"));
    const folder = join(root, "games");
    makeBuild(folder, "A");
    const server = fileServer(root, { cacheControl: "max-age=600" });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
    await context.addInitScript(() => addEventListener("updateready", () => (window.offered = true)));
    await use({
      url: `http://127.0.0.1:${port}/games/`,
      folder,
      publish: (build) => makeBuild(folder, build),
      /** The browser's own offline switch would leave the HTTP cache to answer. */
      async unplug(page) {
        await stop();
        await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      },
      plugIn: () => once(server.listen(port, "127.0.0.1"), "listening"),
    });
    await stop();
    fs.rmSync(root, { recursive: true });
  },
});

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => window.booted && navigator.serviceWorker.controller);
}

/** The builds that the page, its loader, a new worker, its module and the lessons come from, once each. */
async function builds(page) {
  await page.waitForFunction(() => window.booted);
  return page.evaluate(async () => {
    const { js, wasm } = document.getElementById("boot").dataset;
    const worker = new Worker("probe.js", { type: "module" });
    worker.postMessage({ js: new URL(js, location).href, wasm: new URL(wasm, location).href });
    const parts = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(["no worker"]);
    });
    worker.terminate();
    return [...new Set([document.documentElement.dataset.build, window.booted, ...parts])];
  });
}

const offered = (page) => page.evaluate(() => window.offered === true);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isControlled = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);

async function expectOffer(page) {
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.waitForFunction(() => window.offered);
}

async function accept(page) {
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => dispatchEvent(new Event("updateaccepted")));
  await reloaded;
}

/** Looks for a new version, and gives the state in which its install ends. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

function watchErrors(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}

test("after one visit every file is there with no network", async ({ page, context, site }) => {
  const errors = watchErrors(page);
  await visit(page, site.url);
  await site.unplug(page);
  expect(await builds(page)).toEqual(["A"]);
  expect(await offered(page)).toBe(false);
  expect(errors).toEqual([]);
  await page.close();

  const later = await context.newPage();
  await visit(later, `${site.url}?from=chat`);
  expect(await builds(later)).toEqual(["A"]);
  const files = fs.readdirSync(site.folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  expect(files).toContain("learn/blox.zh-Hant.html");
  for (const name of files.filter((name) => name !== "sw.js")) {
    const size = await later.evaluate(async (name) => (await (await fetch(name)).blob()).size, name);
    expect(size, name).toBe(fs.statSync(join(site.folder, name)).size);
  }
});

test("a new version is offered, and takes over only when accepted", async ({ page, site }) => {
  await visit(page, site.url);
  site.publish("B");
  await expectOffer(page);
  expect(await builds(page)).toEqual(["A"]);

  await page.reload();
  await page.waitForFunction(() => window.offered);
  expect(await builds(page)).toEqual(["A"]);

  await accept(page);
  expect(await builds(page)).toEqual(["B"]);
  expect(await offered(page)).toBe(false);
});

test("a version that was fetched can be accepted with no network", async ({ page, site }) => {
  await visit(page, site.url);
  site.publish("B");
  await expectOffer(page);
  await site.unplug(page);
  await accept(page);
  expect(await builds(page)).toEqual(["B"]);
});

for (const network of ["online", "offline"]) {
  test(`a game goes on through an update, ${network}, with its computer and its rules`, async ({ page, site }) => {
    const game = played("battle-line", 2, 0);
    await sit(page, game, { url: site.url, terms: { computers: [null, "medium"] } });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await make(page, game, game.legalMoves()[0]);
    site.publish("B");
    await expectOffer(page);
    if (network === "offline") await site.unplug(page);
    await Promise.all([page.waitForEvent("load"), page.locator("#update").click()]);
    expect(await builds(page)).toEqual(["B"]);
    expect((await storedGame(page)).save()).toBe(game.save());

    await make(page, game, "draw troop");
    await expect(page.locator("#line")).toHaveText("Pick a card to play.", { timeout: 30_000 });
    expect(page.workers().map((worker) => worker.url().split("?")[0])).toEqual([`${site.url}worker.js`]);
    await page.locator("#tool-rules").click();
    await expect(page.locator("#aid")).toBeVisible();
  });
}

test("a version published while offline arrives with the network", async ({ page, site }) => {
  await visit(page, site.url);
  await site.unplug(page);
  site.publish("B");
  await page.reload();
  expect(await builds(page)).toEqual(["A"]);
  await site.plugIn();
  await expectOffer(page);
  await accept(page);
  expect(await builds(page)).toEqual(["B"]);
});

test("another tab keeps its version until it accepts too", async ({ page, context, site }) => {
  await visit(page, site.url);
  const other = await context.newPage();
  await visit(other, site.url);
  site.publish("B");
  await expectOffer(page);
  await accept(page);
  await site.unplug(page);
  expect(await builds(page)).toEqual(["B"]);
  expect(await builds(other)).toEqual(["A"]);
  expect(await offered(other)).toBe(true);
  await accept(other);
  expect(await builds(other)).toEqual(["B"]);
});

for (const [fault, spoil] of [
  ["an old file", (file) => fs.writeFileSync(file, "A")],
  ["a missing file", (file) => fs.rmSync(file)],
]) {
  test(`a version published with ${fault} waits until it is whole`, async ({ page, site }) => {
    await visit(page, site.url);
    const before = await cacheNames(page);
    site.publish("B");
    spoil(join(site.folder, "learn/build.txt"));
    expect(await tryUpdate(page)).toBe("redundant");
    expect(await offered(page)).toBe(false);
    expect(await cacheNames(page)).toEqual(before);
    expect(await builds(page)).toEqual(["A"]);

    site.publish("B");
    await expectOffer(page);
    await accept(page);
    expect(await builds(page)).toEqual(["B"]);
  });
}

test("a first visit that a new version overtakes gets none of its files", async ({ page, site }) => {
  await page.route("**/offline.js", (route) => {
    site.publish("B");
    return route.continue();
  });
  await visit(page, site.url);
  await page.unrouteAll();
  await page.waitForFunction(() => window.offered);
  expect(await builds(page)).toEqual(["A", "no worker"]);
  await accept(page);
  expect(await builds(page)).toEqual(["B"]);
});

test("old versions are deleted, and nobody else's caches", async ({ page, site }) => {
  await visit(page, site.url);
  const foreign = ["another-site", "blox-battle-line / 1", "blox-battle-line /games/fork/ 1"];
  const old = (await cacheNames(page)).find((name) => /^blox-battle-line \/games\/ \w{16}$/.test(name));
  expect(old).toBeDefined();
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  site.publish("B");
  await expectOffer(page);
  await accept(page);
  await expect.poll(() => cacheNames(page)).not.toContain(old);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(foreign));
});

test("a cache that something else deleted is filled again", async ({ page, site }) => {
  await visit(page, site.url);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await site.unplug(page);
  await page.reload();
  expect(await builds(page)).toEqual(["A"]);
});

function unstamp(folder) {
  fs.copyFileSync("www/sw.js", join(folder, "sw.js"));
  const page = join(folder, "index.html");
  fs.writeFileSync(page, fs.readFileSync(page, "utf8").replace(/(name="version" content=")\w+/, "$1"));
}

test("an unstamped build runs with no worker and no error", async ({ page, site }) => {
  unstamp(site.folder);
  const errors = watchErrors(page);
  await page.goto(site.url, { waitUntil: "networkidle" });
  expect(await builds(page)).toEqual(["A"]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(errors).toEqual([]);
});

test("an unstamped build removes the worker of a stamped one", async ({ page, site }) => {
  await visit(page, site.url);
  site.publish("B");
  unstamp(site.folder);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => cacheNames(page)).toEqual([]);
  await page.reload();
  expect(await isControlled(page)).toBe(false);
  await expect(page.locator("html")).toHaveAttribute("data-build", "B");
});

test("it runs with no service workers, as on plain http", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const errors = watchErrors(page);
  await page.goto(site.url, { waitUntil: "networkidle" });
  expect(await builds(page)).toEqual(["A"]);
  expect(errors).toEqual([]);
});

test("the manifest is valid, and its icons have the sizes that it gives", async ({ page, context, site }) => {
  await visit(page, site.url);
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { start_url, display, icons } = JSON.parse(data);
  expect([new URL(start_url, url).href, display]).toEqual([site.url, "standalone"]);
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const found = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(found, src).toBe(sizes);
  }
});
