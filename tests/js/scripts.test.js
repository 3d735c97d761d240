import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fileServer } from "../../scripts/file-server.js";
import { temporaryFolder } from "./folders.js";

// One above the port of the browser tests, if that is set.
const port = process.env.PORT ? Number(process.env.PORT) + 1 : 0;

test("the file server serves its folder under the base, and nothing else", async (t) => {
  const folder = temporaryFolder(t);
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "site/index.html"), "home");
  writeFileSync(join(folder, "beside.txt"), "not part of the site");
  writeFileSync(join(folder, "site/game.wasm"), "w".repeat(5000));
  const options = { base: "/games/", cacheControl: "max-age=600", gzip: true };
  const server = fileServer(join(folder, "site"), options).listen(port, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}${path}`);

  assert.equal(await (await get("/games/?x=1")).text(), "home");
  assert.match((await get("/games")).url, /\/games\/$/);
  const { headers } = await get("/games/game.wasm");
  assert.equal(headers.get("content-type"), "application/wasm");
  assert.equal(headers.get("cache-control"), "max-age=600");
  assert.ok(headers.has("content-encoding"));
  for (const path of ["/", "/index.html", "/games/missing.js", "/games/..%2fbeside.txt", "/games/%"]) {
    assert.equal((await get(path)).status, 404, path);
  }
});

test("the size check counts any new file and one language, and fails over either budget", (t) => {
  const folder = temporaryFolder(t);
  const check = () => spawnSync(process.execPath, ["scripts/size.js", folder]).status;
  const add = (name, bytes) => writeFileSync(join(folder, name), randomBytes(bytes));
  for (const name of ["learn", "words"]) mkdirSync(join(folder, name));
  for (const name of ["learn/rules.html", "words/en.txt", "words/zh.txt"]) add(name, 100_000);
  add("page.wasm", 849_000);
  add("blox_battle_line_bg.wasm", 649_000);
  assert.equal(check(), 0);
  add("worker.js", 2_000);
  assert.equal(check(), 1);
  add("worker.js", 0);
  add("new.css", 2_000);
  assert.equal(check(), 1);
});

test("a stamp gives the preview card the site's address, with or without its last slash", (t) => {
  const folder = temporaryFolder(t);
  for (const name of ["index.html", "sw.js"]) cpSync(join("dist", name), join(folder, name));
  for (const address of ["https://example.org/old/", "https://example.org/games"]) {
    assert.equal(spawnSync(process.execPath, ["scripts/stamp.js", folder, address]).status, 0);
  }
  const page = readFileSync(join(folder, "index.html"), "utf8");
  assert.match(page, /"og:url" content="https:\/\/example.org\/games\/"/);
  assert.match(page, /"og:image" content="https:\/\/example.org\/games\/preview.jpg"/);
});
